import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const page = new URL("../../../src/freecell/web/static/index.html", import.meta.url);

/** The addresses that a pattern finds in a file. */
function named(file, pattern) {
  const matches = readFileSync(new URL(file), "utf8").matchAll(pattern);
  return [...matches].map(([, address]) => new URL(address, file).href);
}

test("the page preloads exactly the modules that its first frame imports", () => {
  const [main] = named(page, /<script type="module" src="(.+?)"/g);
  const imported = new Set([main]);
  for (const module of imported) {
    for (const address of named(module, / from "(.+?)";/g)) imported.add(address);
  }
  assert.deepEqual(new Set([main, ...named(page, /"modulepreload" href="(.+?)"/g)]), imported);
});
