// Drags, taps and double-taps. A press means the card that the game has there, flying or not.

import { resized, table } from "../live.js";
import { session } from "../session.js";
import { arrange, hit, overlapped } from "../table/layout.js";
import { cardsFrom, placeOf, playFor, targetOf } from "../view.js";
import { held, pickUp, putDown, release, sendToBest } from "./hand.js";

/**
 * @typedef {import("../table/layout.js").Point} Point
 * @typedef {object} Press
 * @property {number} id
 * @property {Point} origin The table's corner on the screen.
 * @property {Point} start
 * @property {number} reach The farthest that the pointer has been from the start.
 * @property {ReturnType<typeof hit>} spot
 * @property {{cards: string[], grip: Point}} [drag] `grip` is the pointer's place on the card.
 */

const DOUBLE_TAP = 450;
const SLOP = { mouse: 4, finger: 9 };
/** A drag that goes no farther than this was meant as a tap. */
const SLIP = 16;
const LONGEST_HOVER = 250;

/** @type {Press | null} */
let press = null;
/** @type {{card: string, at: number} | null} The last tap, unless it made a move. */
let lastTap = null;

export function watchPointer() {
  const { root } = table;
  root.addEventListener("pointerdown", down);
  root.addEventListener("pointermove", move);
  root.addEventListener("pointerup", up);
  root.addEventListener("pointercancel", cancelDrag);
  root.addEventListener("contextmenu", (event) => event.preventDefault());
  // A second finger may land anywhere.
  addEventListener("pointerdown", (event) => press?.id === event.pointerId || cancelDrag());
  addEventListener("blur", cancelDrag);
  document.addEventListener("visibilitychange", cancelDrag);
  resized.on(cancelDrag);
  session.moved.on(() => {
    lastTap = null;
    if (press?.drag) cancelDrag();
  });
}

export function cancelDrag() {
  const dragged = press?.drag;
  press = null;
  if (!dragged) return;
  release();
  letGo();
}

/** @param {PointerEvent} event */
function down(event) {
  if (press) return cancelDrag();
  if (event.button !== 0 || !event.isPrimary || !table.board) return;
  const origin = table.root.getBoundingClientRect();
  const start = pointOf(event, origin);
  press = {
    id: event.pointerId,
    origin,
    start,
    reach: 0,
    spot: hit(table.frame, table.board, start),
  };
  table.root.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function move(event) {
  if (press?.id !== event.pointerId) return;
  const point = pointOf(event, press.origin);
  press.reach = Math.max(press.reach, Math.hypot(point.x - press.start.x, point.y - press.start.y));
  const slop = event.pointerType === "mouse" ? SLOP.mouse : SLOP.finger;
  if (!press.drag && press.reach > slop) beginDrag(press);
  if (press?.drag) table.carry(press.drag.cards, cornerAt(point, press.drag.grip));
}

/** @param {Press} pressed */
function beginDrag(pressed) {
  const card = pressed.spot?.card;
  const { board, frame } = table;
  if (!card || !board) return;
  if (session.view && !(card in session.view.lifts)) {
    if (held) return; // A tap on the held cards' destination that slid a little.
    press = null;
  } else {
    const { x, y } = arrange(frame, board).get(card) ?? pressed.start;
    const grip = { x: pressed.start.x - x, y: pressed.start.y - y };
    pressed.drag = { cards: cardsFrom(board, card), grip };
    table.mark("carried", pressed.drag.cards);
  }
  session.act((view) => (!pressed.drag || press === pressed) && pickUp(view, card));
}

/** @param {PointerEvent} event */
function up(event) {
  if (press?.id !== event.pointerId || !table.board) return;
  const { drag, spot, origin, reach } = press;
  press = null;
  if (!drag) return session.act((view) => tap(view, spot, event.timeStamp));
  const corner = cornerAt(pointOf(event, origin), drag.grip);
  const places = overlapped(table.frame, table.board, corner);
  const slipped = reach < SLIP && places[0] === spot?.place;
  // While the view is awaited the cards stay where they were dropped, but not for long.
  const hover = setTimeout(letGo, LONGEST_HOVER);
  session.act((view) => {
    clearTimeout(hover);
    try {
      if (slipped) {
        release();
        tap(view, spot, event.timeStamp);
      } else putDown(view, drag.cards[0], places);
    } finally {
      letGo();
    }
  });
}

/**
 * @param {import("../view.js").View} view
 * @param {Press["spot"]} spot
 * @param {number} at
 */
function tap(view, spot, at) {
  const { card, place } = spot ?? {};
  const again = card && lastTap?.card === card && at - lastTap.at < DOUBLE_TAP;
  lastTap = card && !again ? { card, at } : null;
  if (again) return sendToBest(view, card);
  if (held && place && place !== placeOf(view.board, held)) {
    const bareFelt = !card && view.board.piles[place].length > 0;
    if (!bareFelt || playFor(view, held, targetOf(place))) return putDown(view, held, [place]);
  }
  if (card && card !== held) pickUp(view, card);
  else release();
}

/** Whatever is in the air glides to where the game has it, unless a new drag has begun. */
function letGo() {
  if (press?.drag) return;
  table.mark("carried", []);
  if (table.board) table.show(table.board, {});
}

/** @type {(event: PointerEvent, origin: Point) => Point} */
const pointOf = (event, origin) => ({ x: event.clientX - origin.x, y: event.clientY - origin.y });

/** @type {(point: Point, grip: Point) => Point} */
const cornerAt = (point, grip) => ({ x: point.x - grip.x, y: point.y - grip.y });
