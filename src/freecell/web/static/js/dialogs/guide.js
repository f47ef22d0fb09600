// How to play, and Strategy. Their pictures are real positions, drawn by a real table.

import { ask } from "../api.js";
import { el } from "../dom.js";
import { Refusal } from "../refusal.js";
import { arrange } from "../table/layout.js";
import { Table } from "../table/table.js";
import { cardsFrom, findPlay, placeFor } from "../view.js";
import { Dialog } from "./dialog.js";
import { keyList } from "./keys.js";

/**
 * @param {string} page
 * @param {string} title
 */
export function showGuide(page, title) {
  const dialog = new Dialog(title, "guide").show();
  dialog.body.tabIndex = 0;
  dialog.body.focus();
  dialog.attempt(async () => {
    const response = await fetch(`guide/${page}.html`).catch(() => null);
    if (!response?.ok) throw new Refusal("this page cannot be fetched just now");
    dialog.body.innerHTML = await response.text();
    dialog.body.querySelector("[data-keys]")?.replaceWith(keyList());
    const pictures = [...dialog.body.querySelectorAll("figure")];
    await Promise.all(pictures.map((figure) => illustrate(figure, dialog.signal)));
  });
}

/**
 * A figure names a `deal` and its `moves`, and may show a card `held` or a move `advised`.
 * @param {HTMLElement} figure
 * @param {AbortSignal} signal
 */
async function illustrate(figure, signal) {
  const { deal, moves, held, advised } = figure.dataset;
  const felt = el("div", { class: "picture", "aria-hidden": "true" });
  figure.prepend(felt);
  /** @type {import("../view.js").View} */
  const view = await ask("view", { deal: Number(deal), moves }, signal);
  const table = new Table(felt);
  const draw = () => {
    const width = felt.clientWidth;
    table.resize({ width, height: Math.max(500, 0.92 * width) });
    const lowest = Math.max(...[...arrange(table.frame, view.board).values()].map(({ y }) => y));
    felt.style.height = `${lowest + 1.15 * table.frame.cardHeight}px`;
  };
  table.show(view.board);
  draw();
  addEventListener("resize", draw, { signal });
  if (advised) table.point({ advised: findPlay(view, advised) });
  if (held) {
    table.mark("held", cardsFrom(view.board, held));
    table.markEnds(
      "glowing",
      Object.keys(view.lifts[held].drops).map((to) => placeFor(to, held)),
    );
  }
}
