// The timing of what moves on the felt: a pure function from a change of board to each card's legs.

import { COLUMNS } from "../view.js";
import { arrange } from "./layout.js";

/**
 * @typedef {import("./sprite.js").Leg} Leg
 * @typedef {import("./sprite.js").Spot} Spot
 * @typedef {import("../view.js").Board} Board
 *
 * @typedef {object} Motion How a board came about.
 * @property {Board} [landed] The board before any card went home by itself.
 * @property {string[]} [swept] The cards that then did, in order.
 * @property {boolean} [dealt] Whether the cards are first gathered and dealt.
 */

const GLIDE = 210;
const GATHER = 240;
const DEAL_STEP = 9;
const HOMING = 280;
const LONGEST_SWEEP = 2200;

/**
 * When each of `count` swept cards sets off, counted from the move. A long sweep goes faster.
 * @param {number} count
 */
export function sweepTimes(count) {
  const step = Math.min(120, LONGEST_SWEEP / count);
  return Array.from({ length: count }, (_, n) => GLIDE + n * step);
}

/**
 * @param {import("./layout.js").Frame} frame
 * @param {Board} board
 * @param {Motion} motion
 * @param {(card: string) => Spot} spotOf Where a card is bound for now.
 * @returns {Map<string, Leg[]>} Only the cards that move.
 */
export function planFlights(frame, board, { landed = board, swept = [], dealt = false }, spotOf) {
  const [stops, ends] = [arrange(frame, landed), arrange(frame, board)];
  const times = sweepTimes(swept.length);
  const order = dealt ? dealingOrder(landed) : [];
  const dealing = dealt ? GATHER + order.length * DEAL_STEP : 0;
  const flights = new Map();
  for (const [card, end] of ends) {
    const turn = swept.indexOf(card);
    const to = turn < 0 ? end : (stops.get(card) ?? end);
    const from = spotOf(card);
    /** @type {Leg[]} */
    const legs = [];
    if (dealt) {
      const n = order.indexOf(card);
      legs.push({ to: deckSpot(frame, n), start: 0, duration: GATHER, lift: 52 - n });
      legs.push({ to, start: GATHER + n * DEAL_STEP, duration: GLIDE, lift: n });
    } else if (from.x !== to.x || from.y !== to.y || from.z !== to.z) {
      // A column that only spreads or closes up stays under the cards that travel.
      const travels = from.x !== to.x || from.z !== to.z;
      legs.push({ to, start: 0, duration: GLIDE, lift: to.z + (travels ? 0 : -99) });
    }
    if (turn >= 0)
      legs.push({ to: end, start: dealing + times[turn], duration: HOMING, lift: turn });
    if (legs.length) flights.set(card, legs);
  }
  return flights;
}

/** @param {Board} board Row by row, after any cards that are not in a column. */
function dealingOrder({ piles }) {
  const turns = Object.entries(piles).flatMap(([place, cards]) =>
    cards.map((card, row) => {
      const column = COLUMNS.indexOf(place);
      return { card, turn: column < 0 ? -1 : row * COLUMNS.length + column };
    }),
  );
  return turns.sort((a, b) => a.turn - b.turn).map(({ card }) => card);
}

/**
 * @param {import("./layout.js").Frame} frame
 * @param {number} n The card's turn to be dealt.
 */
export function deckSpot({ places, cardHeight }, n) {
  const { x, y, height } = places[4];
  return { x: (x + places[5].x) / 2, y: y + height - cardHeight, z: 60 - n };
}
