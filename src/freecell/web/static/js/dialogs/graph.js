// The review's graph: the shortest known win at each point of a game.

import { el, svg } from "../dom.js";
import { counted } from "../words.js";

/**
 * @typedef {object} Step A position, and the move that led to it.
 * @property {import("../store/records.js").Verdict} verdict
 * @property {number | null} length
 * @property {number | null} cost
 * @property {string | null} better
 *
 * @typedef {{steps: Step[], losing: number | null, costliest: number[]}} Review
 */

/** @param {Review} review It is drawn in percentages of whatever box it is put in. */
export function drawGraph({ steps, losing, costliest }) {
  const top = Math.max(1, ...steps.map(({ length }) => length ?? 0));
  const x = (/** @type {number} */ n) => (100 * n) / Math.max(1, steps.length - 1);
  const y = (/** @type {number} */ n) => 100 - (84 * (steps[n].length ?? 0)) / top;
  const known = [...steps.keys()].filter((n) => steps[n].length !== null);
  const line = known.map((n) => `${x(n)},${y(n)}`).join(" ");
  const end = known.at(-1) ?? 0;
  const lost = steps.findIndex(({ verdict }) => verdict === "impossible");
  const lostFrom = x(Math.max(0, lost - 1));
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    lost >= 0 && svg("rect", { class: "lost", x: lostFrom, width: 100 - lostFrom, height: 100 }),
    svg("line", { class: "rule", x2: 100, y1: 16, y2: 16 }),
    svg("polygon", { class: "area", points: `0,100 ${line} ${x(end)},100` }),
    svg("polyline", { class: "line", points: line }),
  );
  /** @type {(move: number, kind: string) => HTMLElement} At the point where it was chosen. */
  const marker = (move, kind) => {
    const dot = el("span", { class: `marker ${kind}` });
    Object.assign(dot.style, { left: `${x(move - 1)}%`, top: `${y(move - 1)}%` });
    return dot;
  };
  return [
    plot,
    el("span", { class: "scale" }, known.length ? counted(top, "move") : ""),
    ...costliest.map((move) => marker(move, "costly")),
    ...(losing ? [marker(losing, "losing")] : []),
  ];
}
