// The face of a card. It carries both a small and a large design; the stylesheet shows one.

import { el, svg } from "../dom.js";

/** @type {Record<string, string>} Each fills a square from -500 to 500. */
const SUIT_SHAPES = {
  C: "M30 150C35 385 85 400 130 500H-130C-85 400-35 385-30 150A10 10 0 0 0-50 150A210 210 0 1 1-124-51A10 10 0 0 0-110-65A230 230 0 1 1 110-65A10 10 0 0 0 124-51A210 210 0 1 1 50 150A10 10 0 0 0 30 150Z",
  D: "M-410 0Q-170-220 0-500Q170-220 410 0Q170 220 0 500Q-170 220-410 0Z",
  H: "M0-260C30-390 120-470 235-470C370-470 460-370 460-220C460 30 110 260 0 490C-110 260-460 30-460-220C-460-370-370-470-235-470C-120-470-30-390 0-260Z",
  S: "M0-500C110-280 430-110 430 135A195 185 0 0 1 45 180C45 385 95 410 145 500H-145C-95 410-45 385-45 180A195 185 0 0 1-430 135C-430-110-110-280 0-500Z",
};

/** @param {number[]} rows */
const sides = (...rows) => rows.flatMap((y) => [-1, 1].map((x) => [x, y]));
/** @param {number[]} rows */
const middle = (...rows) => rows.map((y) => [0, y]);

/** @type {Record<string, number[][]>} From -1 to 1, across and down. */
const PIPS = {
  2: middle(-0.8, 0.8),
  3: middle(-1, 0, 1),
  4: sides(-0.8, 0.8),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

/**
 * @param {string} suit
 * @param {string} name Its class.
 */
export function suitShape(suit, name) {
  const box = { class: name, viewBox: "-500 -500 1000 1000", "aria-hidden": "true" };
  return svg("svg", box, svg("path", { d: SUIT_SHAPES[suit] }));
}

/** @param {string} card */
export function cardFace(card) {
  const [rank, suit] = card;
  const index = [el("span", { class: "rank" }, rank.replace("T", "10")), suitShape(suit, "suit")];
  const face = el("div", { class: `card suit-${suit} rank-${rank}` }, ...index);
  if ("JQK".includes(rank)) {
    const court = el("div", { class: "court" });
    court.style.backgroundImage = `url(art/${card}.svg)`;
    face.append(court);
  } else {
    face.append(suitShape(suit, "pip"));
    if (rank in PIPS) face.append(pips(PIPS[rank], suit));
  }
  return face;
}

/**
 * @param {number[][]} spots
 * @param {string} suit
 */
function pips(spots, suit) {
  const size = spots.length > 8 ? 0.0215 : 0.025;
  const shapes = spots.map(([x, y]) => {
    const transform = `translate(${24 * x} ${36 * y}) scale(${y > 0 ? -size : size})`;
    return svg("path", { d: SUIT_SHAPES[suit], transform });
  });
  return svg(
    "svg",
    { class: "pips", viewBox: "-50 -55 100 110", "aria-hidden": "true" },
    ...shapes,
  );
}
