// The cards that the player has picked up. Drags, taps and keys all end here, so they agree.

import { Topic } from "../events.js";
import { table } from "../live.js";
import { clearNote, flash, say } from "../notes.js";
import { session } from "../session.js";
import { cardsFrom, placeFor, placeOf, playFor, targetOf } from "../view.js";
import { cardLabel, cardName, placeName } from "../words.js";

/** @typedef {import("../view.js").View} View */

/** @type {string | null} The first of the held cards. */
export let held = null;
/** The player has reached for a card. */
export const reached = new Topic();
export const refused = new Topic();

session.moved.on(release);

/**
 * @param {View} view
 * @param {string} card
 */
export function pickUp(view, card) {
  release();
  if (!canLift(view, card)) return;
  held = card;
  const cards = cardsFrom(view.board, card);
  const places = Object.keys(view.lifts[card].drops).map((target) => placeFor(target, card));
  table.mark("held", cards);
  table.markEnds("glowing", places);
  clearNote("flash");
  const where = places.length ? `Can go to ${places.map(placeName).join(", ")}` : "No place to go";
  say(`Holding ${cards.map(cardName).join(", ")}. ${where}`);
}

export function release() {
  held = null;
  table.mark("held", []);
  table.mark("glowing", []);
}

/**
 * Moves a card, with those on it, to the first of `places` that takes it, or says why none does.
 * @param {View} view
 * @param {string} card
 * @param {string[]} places
 */
export function putDown(view, card, places) {
  release();
  const [nearest] = places;
  if (!nearest || nearest === placeOf(view.board, card) || !canLift(view, card)) return;
  const play = places.map((place) => playFor(view, card, targetOf(place))).find(Boolean);
  if (play) session.play(play);
  else refuse(view, card, view.lifts[card].refusals[targetOf(nearest)]);
}

/**
 * @param {View} view
 * @param {string} card
 */
export function sendToBest(view, card) {
  release();
  if (!canLift(view, card)) return;
  const { best } = view.lifts[card];
  if (best) putDown(view, card, [best]);
  else refuse(view, card, `${cardLabel(card)} has nowhere to go`);
}

/**
 * @param {View} view
 * @param {string} card
 */
function canLift(view, card) {
  reached.emit();
  if (card in view.lifts) return true;
  const home = targetOf(placeOf(view.board, card)) === "h";
  if (view.status !== "won") refuse(view, card, home ? view.fixed.home : view.fixed.column);
  return false;
}

/**
 * @param {View} view
 * @param {string} card
 * @param {string} reason
 */
function refuse(view, card, reason) {
  table.shake(cardsFrom(view.board, card));
  refused.emit();
  flash(reason);
}
