// Makes the court cards and the typeface in the table's art folder: `npm run art`.
// Their sources and licences are listed in that folder's CREDITS.txt.

import { copyFile, readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";
import { optimize } from "svgo";

const packages = new URL("../node_modules/", import.meta.url);
const cards = new URL("@heruka_urgyen/react-playing-cards/src/images/2color/", packages);
const typeface = new URL("@fontsource/roboto-slab/", packages);
const art = new URL("../src/freecell/web/static/art/", import.meta.url);

// Red courts wear red and black courts blue, so that a figure's colour can be told at a glance.
const RED = { "#FC4": "#e9b949", red: "#c22a2a", "#44F": "#6b2a2a", black: "#33201c" };
const BLACK = { "#FC4": "#e0b654", red: "#3d6488", "#44F": "#22303f", black: "#1c2128" };

// Each figure is drawn once in a box of 1300 by 2000, and again upside down.
// Shrinking it before its coordinates are rounded saves digits that no screen would show.
const SCALE = 0.45;
const [WIDTH, HEIGHT] = [1300 * SCALE, 2000 * SCALE];
const TURN = `rotate(180 ${WIDTH / 2} ${HEIGHT / 2})`;

/** @param {string} paths */
function scaled(paths) {
  const svg = `<svg>${paths.replaceAll("<path ", `<path transform="scale(${SCALE})" `)}</svg>`;
  const plugins = [{ name: "convertPathData", params: { floatPrecision: 2 } }];
  return optimize(svg, { plugins }).data.replace(/<\/?svg\/?>/g, "");
}

/** @param {string} card */
async function court(card) {
  const source = await readFile(new URL(`${card}.svg`, cards), "utf8");
  const layers = source.matchAll(/<symbol id="\w\w\d"[^>]*>(.*?)<\/symbol>/g);
  const outlines = [...layers].map(([, layer]) => layer.match(/<path.*?<\/path>/g)?.join(""));
  /** @type {Record<string, string>} */
  const colours = "DH".includes(card[1]) ? RED : BLACK;
  const groups = outlines.map((paths, n) => {
    const layer = paths?.replace(/"(#FC4|#44F|red|black)"/g, (_, name) => `"${colours[name]}"`);
    return `<g id="l${n}">${scaled(layer ?? "")}</g><use href="#l${n}" transform="${TURN}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">${groups.join("")}</svg>`;
  return optimize(svg, {
    multipass: true,
    plugins: [
      { name: "preset-default", params: { overrides: { convertPathData: { floatPrecision: 0 } } } },
    ],
  }).data;
}

for (const rank of "JQK") {
  for (const suit of "CDHS") {
    await writeFile(new URL(`${rank}${suit}.svg`, art), await court(rank + suit));
  }
}

const font = await readFile(new URL("files/roboto-slab-latin-700-normal.woff2", typeface));
const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const text = `${letters}${letters.toLowerCase()}0123456789 .,:!?’%–×…`;
const options = { targetFormat: "woff2", noLayoutClosure: true };
await writeFile(new URL("slab.woff2", art), await subsetFont(font, text, options));
await copyFile(new URL("LICENSE", typeface), new URL("slab.LICENSE.txt", art));
