import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Refusal } from "../../../src/freecell/web/static/js/refusal.js";
import { MAX_LINK, readLink, writeLink } from "../../../src/freecell/web/static/js/store/links.js";
import {
  amended,
  annotated,
  MAX_MOVES,
  merge,
  newGame,
  readGame,
} from "../../../src/freecell/web/static/js/store/records.js";
import { readTransfer, writeTransfer } from "../../../src/freecell/web/static/js/store/transfer.js";
import { garble, seeded } from "./random.js";

const START = { deal: 617, board: null, cells: 4 };
const EXPORT = readFileSync(new URL("../saves/export-1.json", import.meta.url), "utf8");

/** Runs a reader on garbled copies of a text. It must both accept some and refuse some. */
function fuzz(text, reader) {
  const below = seeded(8);
  const outcomes = new Set();
  for (let n = 0; n < 5000; n++) {
    try {
      reader(garble(garble(text, below), below));
      outcomes.add("read");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcomes.add("refused");
    }
  }
  assert.equal(outcomes.size, 2);
}

test("links of version 1 keep their meaning", () => {
  assert.deepEqual(readLink("#deal=617"), { start: START });
  assert.deepEqual(readLink("#day=2028-02-29"), { day: "2028-02-29" });
  assert.deepEqual(readLink("#deal=6000000000&cells=3&moves=3a26vaah&time=95"), {
    start: { deal: 6e9, board: null, cells: 3 },
    score: { moves: "3a 26va ah", time: 95_000 },
  });
});

test("an address that names no game is not a link", () => {
  for (const hash of ["", "#", "#top", "#cells=3"]) assert.equal(readLink(hash), null);
});

test("deal numbers in links are read as people write them", () => {
  for (const number of ["11982", "%2311982", "11,982", "11%20982", "11982.", "11982)"]) {
    assert.equal(readLink(`#deal=${number}`).start.deal, 11982);
  }
  for (const number of ["", "0", "-1", "1.5", "1e3", "0x10", "1,2", "8589934592"]) {
    assert.throws(() => readLink(`#deal=${number}`), /deals are numbered/);
  }
});

test("a board's text comes back from a link unchanged", () => {
  const start = { deal: null, board: "Freecells: - 8H\n: A&S #=+% <b>", cells: 0 };
  assert.deepEqual(readLink(writeLink(start)), { start });
});

test("the longest game fits in a link, and a longer link is refused", () => {
  const score = { moves: Array(MAX_MOVES).fill("26v4").join(" "), time: 1000 };
  assert.deepEqual(readLink(writeLink(START, score)).score, score);
  assert.throws(() => readLink("#deal=1&".padEnd(MAX_LINK + 1, "x")), /at most 50,000/);
});

test("a garbled link is refused, or gives a game that can be saved", () => {
  for (const link of ["#deal=617&cells=3&moves=3a26v4ah&time=95", "#day=2027-01-05"]) {
    fuzz(link, (text) => {
      const { start = START, score, day = null } = readLink(text) ?? {};
      const game = newGame(start, { day, rival: score?.moves ? score : null });
      assert.doesNotThrow(() => readGame(game));
    });
  }
});

test("a garbled export is refused, or can be written and read again", () => {
  fuzz(EXPORT, (text) => {
    const transfer = readTransfer(text);
    assert.deepEqual(readTransfer(writeTransfer(transfer, {})), transfer);
  });
});

test("a save with any field of the wrong kind is refused, by the field's name", () => {
  const [game] = readTransfer(EXPORT).games;
  for (const key of Object.keys(game)) {
    for (const value of [undefined, [], {}, -1, 0.5]) {
      assert.throws(() => readGame({ ...game, [key]: value }), new RegExp(`damaged \\(${key}`));
    }
  }
  for (const value of [null, 7, "game", []]) assert.throws(() => readGame(value), Refusal);
  assert.throws(() => readGame({ ...game, moves: "1a ".repeat(MAX_MOVES).concat("1a") }), Refusal);
});

test("deeply nested JSON is refused", () => {
  const deep = "[".repeat(1e5) + "]".repeat(1e5);
  assert.throws(() => readTransfer(EXPORT.replace('"games":[', `"games":[${deep},`)), Refusal);
  assert.throws(() => readTransfer(EXPORT.replace('"win":{', `"win":{"x":${deep},`)), Refusal);
});

test("of two copies of a game the later stands, and no win is dropped", () => {
  const [won] = readTransfer(EXPORT).games;
  const later = amended(won, { moves: "1a", win: null });
  for (const merged of [merge(won, later), merge(later, won)]) {
    assert.deepEqual([merged.moves, merged.win], ["1a", won.win]);
  }
});

test("a note made in one tab does not oust a move made in another", () => {
  const game = newGame(START, { updated: Date.now() - 1000 });
  const moved = amended(game, { moves: "1a" });
  assert.equal(merge(moved, annotated(game, { par: 40 })).moves, "1a");
});
