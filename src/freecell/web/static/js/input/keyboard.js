// Playing by keyboard. The focus rests on a place, and in a column on some cards of its run.

import { describePlace, table } from "../live.js";
import { flash, say } from "../notes.js";
import { session } from "../session.js";
import { settings } from "../store/settings.js";
import { CELLS, COLUMNS, cardsFrom, FOUNDATIONS, placeOf } from "../view.js";
import { cardName, counted, placeName } from "../words.js";
import { held, pickUp, putDown, release } from "./hand.js";
import { cancelDrag } from "./pointer.js";

/** @typedef {import("../view.js").View} View */

/** The place with the focus. It moves at once, while what is done there may wait its turn. */
let cursor = COLUMNS[0];
/** How many cards are chosen at the end of that place. */
let depth = 1;

/** @param {Record<string, () => unknown>} commands The keys that do not handle cards. */
export function watchKeyboard(commands) {
  for (const [place, element] of table.places) {
    element.addEventListener("focus", () => arrive(place));
    // Enter, Space and assistive technology all click with no pointer.
    element.addEventListener("click", ({ detail }) => {
      if (detail) return;
      arrive(place);
      atCursor(enter);
    });
  }
  session.drawn.on(() => choose(1));
  session.moved.on(() => CELLS.indexOf(cursor) >= session.game.cells && arrive(COLUMNS[0]));

  /** @type {Record<string, () => unknown>} */
  const keys = {
    ...commands,
    ...Object.fromEntries(COLUMNS.map((column) => [column, () => pressColumn(column)])),
    0: () => session.act(takeNextCell),
    arrowleft: () => step(-1),
    arrowright: () => step(1),
    arrowup: () => focus(cursor) && atCursor((view, place) => deepen(view, place, 1)),
    arrowdown: () => focus(cursor) && atCursor((view, place) => deepen(view, place, -1)),
    c: () => atCursor((view, place) => sendLast(view, place, CELLS)),
    f: () => atCursor((view, place) => sendLast(view, place, FOUNDATIONS)),
    l: () => atCursor((view, place) => say(describePlace(place, view.board.piles[place]))),
    u: () => session.undo(),
    r: () => session.redo(),
    escape() {
      cancelDrag();
      session.act(putBack, false);
      commands.escape();
    },
  };

  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    let key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) key = key === "z" ? (event.shiftKey ? "r" : "u") : "";
    const unfocused = event.target === document.body && (key === "enter" || key === " ");
    const action = unfocused ? () => focus(cursor) && atCursor(enter) : keys[key];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || /^(u|r|arrow.*)$/.test(key)) action();
  });
}

/** @param {string} place */
function focus(place) {
  table.places.get(place)?.focus({ focusVisible: true });
  return true;
}

/** @param {string} place */
function arrive(place) {
  if (place === cursor) return;
  cursor = place;
  for (const [name, element] of table.places) element.tabIndex = name === place ? 0 : -1;
  session.act(() => choose(1), false);
}

/** @param {number} cards */
function choose(cards) {
  depth = cards;
  const chosen = table.board?.piles[cursor]?.slice(-depth) ?? [];
  table.mark("chosen", chosen, chosen.length ? [] : [cursor]);
}

/** @param {(view: View, place: string) => void} action */
function atCursor(action) {
  const place = cursor;
  session.act((view) => action(view, place));
}

/** @param {number} direction */
function step(direction) {
  const top = [CELLS.slice(0, session.game.cells), FOUNDATIONS];
  const ring = [...(settings.leftHanded ? top.reverse() : top).flat(), ...COLUMNS];
  focus(ring[(ring.indexOf(cursor) + direction + ring.length) % ring.length]);
}

/**
 * @param {View} view
 * @param {string} place
 * @param {number} change
 */
function deepen(view, place, change) {
  const run = runAt(view, place);
  if (!run.length) return;
  const holding = held !== null && run.includes(held);
  const now = held && holding ? cardsFrom(view.board, held).length : depth;
  choose(Math.max(1, Math.min(now + change, run.length)));
  const card = run[run.length - depth];
  if (holding) pickUp(view, card);
  else say(`${counted(depth, "card")}, from ${cardName(card)}`);
}

/**
 * @param {View} view
 * @param {string} place
 */
function enter(view, place) {
  if (held && placeOf(view.board, held) === place) putBack();
  else if (held) putDown(view, held, [place]);
  else take(view, place, view.board.piles[place].at(-depth));
}

/** @param {string} column */
function pressColumn(column) {
  focus(column);
  session.act((view) => {
    if (!held) return take(view, column, runAt(view, column)[0]);
    const source = placeOf(view.board, held);
    if (source === column) return putBack();
    const fits = column in view.lifts[held].drops;
    putDown(view, fits ? held : view.parts[source][column], [column]);
  });
}

/** @param {View} view Each press picks up the card in the next cell that has one. */
function takeNextCell(view) {
  const cards = CELLS.flatMap((cell) => view.board.piles[cell] ?? []);
  if (!cards.length) return flash("the free cells are empty");
  const card = cards[(cards.indexOf(held ?? "") + 1) % cards.length];
  focus(placeOf(view.board, card));
  pickUp(view, card);
}

/**
 * Sends the last held card, or else the focused one, to the first of `places` that takes it.
 * @param {View} view
 * @param {string} focused
 * @param {string[]} places
 */
function sendLast(view, focused, places) {
  const source = held ? placeOf(view.board, held) : focused;
  const card = view.board.piles[source].at(-1);
  const open = places.filter((place) => place in view.board.piles);
  const empty = open.filter((place) => !view.board.piles[place].length);
  if (!card || !(card in view.lifts)) return take(view, source, card);
  if (places === FOUNDATIONS || empty.length) return putDown(view, card, [empty[0] ?? open[0]]);
  release();
  flash("no free cell is empty");
}

/**
 * @param {View} view
 * @param {string} place
 * @param {string | undefined} card
 */
function take(view, place, card) {
  if (card) pickUp(view, card);
  else flash(`${placeName(place)} is empty`);
}

function putBack() {
  if (held) say("Put back");
  release();
}

/** @type {(view: View, place: string) => string[]} */
const runAt = (view, place) => view.board.piles[place].filter((card) => card in view.lifts);
