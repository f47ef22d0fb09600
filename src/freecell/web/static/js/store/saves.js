// The two games in hand: the deal in progress and the day's deal. They are written to local
// storage before a move is drawn, so that no reload can come too soon.

import { CELLS, COLUMNS, DECK, FOUNDATIONS } from "../view.js";
import { findGame, record } from "./history.js";
import { load, peek, store } from "./local.js";
import { merge, readGame } from "./records.js";

/**
 * @typedef {import("./records.js").Game} Game
 * @typedef {import("../view.js").Board} Board
 * @typedef {"deal" | "daily"} Slot
 */

/** @type {(game: Game) => Slot} */
export const slotOf = (game) => (game.day ? "daily" : "deal");

/** @param {Slot} slot */
export const inSlot = (slot) => load(slot, readGame);

export function gamesInHand() {
  return [inSlot("deal"), inSlot("daily")].filter((game) => game !== undefined);
}

/** @param {Game} game Takes its slot, from whichever game had it. */
export function save(game) {
  inSlot(slotOf(game)); // Sets aside whatever unreadable thing another tab has put there.
  store(slotOf(game), game);
  if (game.started !== null) record([game]);
}

/** @param {Game} game Leaves its slot alone if another game has it. */
export function update(game) {
  const held = inSlot(slotOf(game));
  if (held?.id === game.id) save(merge(held, game));
  else if (game.started !== null) record([game]);
}

/** @param {string} id The latest copy of a game, wherever it is kept. */
export async function latest(id) {
  const recorded = await findGame(id);
  const held = gamesInHand().find((game) => game.id === id);
  return held ? merge(recorded, held) : recorded;
}

/**
 * Keeps where the cards lie, so that the next visit can draw them before the package has started.
 * @param {Game} game
 * @param {Board} board
 */
export function keepPicture(game, board) {
  store("picture", { of: pictureKey(game), board });
}

/**
 * @param {Game} game
 * @returns {Board | undefined}
 */
export function pictureOf(game) {
  try {
    const { of, board } = JSON.parse(peek("picture") ?? "");
    const places = [...COLUMNS, ...CELLS.slice(0, game.cells), ...FOUNDATIONS];
    const piles = Object.fromEntries(places.map((place) => [place, [...board.piles[place]]]));
    const whole = Object.values(piles).flat().sort().join() === DECK.toSorted().join();
    return whole && of === pictureKey(game) ? { piles, ordered: [...board.ordered] } : undefined;
  } catch {
    return undefined; // It is only a picture: the package's answer takes its place.
  }
}

/** @param {Game} game */
function pictureKey({ id, moves }) {
  return `${id} ${moves.length} ${moves.slice(-30)}`;
}
