// Where everything lies: pure functions from a size and a board to rectangles, in pixels.

import { CELLS, COLUMNS, FOUNDATIONS } from "../view.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Rect
 * @typedef {import("../view.js").Board} Board
 *
 * @typedef {object} Frame
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} strip The height of a card's top edge, which holds its rank and suit.
 * @property {number} gap The space between columns.
 * @property {Rect} tray
 * @property {Record<string, Rect>} places A column's reaches down as far as its cards may.
 */

const WHOLE_CARDS = 14;
const NARROW = 500;
const SHORT = 500;

/**
 * @param {{width: number, height: number, leftHanded?: boolean}} size
 * @returns {Frame}
 */
export function frameFor({ width, height, leftHanded = false }) {
  const sideways = height < SHORT && width > 1.3 * height;
  const { card, gap, top, rim, spots } = (sideways ? beside : above)(width, height);
  const depth = height - top - Math.max(3, 0.07 * card.width);
  const left = (width - 8 * card.width - 7 * gap) / 2;
  const [cells, foundations] = leftHanded ? spots.toReversed() : spots;

  /** @type {Record<string, Rect>} */
  const places = {};
  for (const [index, cell] of CELLS.entries()) {
    places[cell] = rounded({ ...cells[index], ...card });
    places[FOUNDATIONS[index]] = rounded({ ...foundations[index], ...card });
  }
  for (const [index, column] of COLUMNS.entries()) {
    const x = left + index * (card.width + gap);
    places[column] = rounded({ x, y: top, width: card.width, height: Math.floor(depth) });
  }
  const roomy = Math.max(Math.min(0.5 * card.width, 14 + 0.17 * card.width), 0.36 * card.width);
  const [first, last] = [places.a, places.d];
  return {
    cardWidth: card.width,
    cardHeight: card.height,
    strip: Math.min(roomy, (Math.floor(depth) - card.height) / (WHOLE_CARDS - 1)),
    gap,
    places,
    tray: rounded({
      x: first.x - rim.x,
      y: first.y - rim.y,
      width: last.x - first.x + card.width + 2 * rim.x,
      height: last.y - first.y + card.height + 2 * rim.y,
    }),
  };
}

/**
 * Cells and foundations in a row above the columns. The divisors add up, in card widths, what
 * must fit: across, eight cards and their gaps; down, that row and a column of 14.
 * @param {number} width
 * @param {number} height
 */
function above(width, height) {
  const narrow = width < NARROW;
  const w = Math.floor(Math.min(width / (narrow ? 8.6 : 9.3), height / 6.8));
  const card = { width: w, height: Math.round(w * (narrow && height > 9 * w ? 1.5 : 1.4)) };
  const gap = Math.min((width - 8 * w) / 9.6, 0.24 * w);
  const left = (width - 8 * w - 7 * gap) / 2;
  const y = (height > 8 * w ? 0.28 : 0.18) * w;
  const row = COLUMNS.map((_, index) => ({ x: left + index * (w + gap), y }));
  const rim = { x: Math.min(0.7 * gap, 0.12 * w), y: (narrow ? 0.14 : 0.1) * w };
  const top = y + card.height + (height > 8 * w ? 0.42 : 0.28) * w;
  return { card, gap, top, rim, spots: [row.slice(0, 4), row.slice(4)] };
}

/**
 * Cells and foundations in strips beside the columns, which then have the whole height.
 * @param {number} width
 * @param {number} height
 */
function beside(width, height) {
  const w = Math.floor(Math.min(width / 11.3, height / 6.2));
  const card = { width: w, height: Math.round(1.4 * w) };
  const gap = Math.min((width - 10 * w) / 15, 0.2 * w);
  const rim = { x: Math.min(0.9 * gap, 0.12 * w), y: 0.08 * w };
  const inset = (width - 10 * w - 13 * gap) / 2;
  const top = 0.08 * w;
  const pitch = Math.min((height - card.height - 0.3 * w) / 3, card.height + 0.15 * w);
  const strip = (/** @type {number} */ x) => CELLS.map((_, n) => ({ x, y: 0.15 * w + n * pitch }));
  return { card, gap, top, rim, spots: [strip(inset), strip(width - inset - w)] };
}

/** @param {Rect} rect */
function rounded({ x, y, width, height }) {
  return {
    x: Math.round(x),
    y: Math.round(y),
    width: Math.round(width),
    height: Math.round(height),
  };
}

/**
 * Each card's top left corner, how many cards lie under it, and the share of its index that shows.
 * @param {Frame} frame
 * @param {Board} board
 * @returns {Map<string, Point & {z: number, shown: number}>}
 */
export function arrange(frame, { piles, ordered }) {
  const spots = new Map();
  for (const [place, cards] of Object.entries(piles)) {
    let { x, y } = frame.places[place];
    const steps = COLUMNS.includes(place) ? stepsFor(frame, cards, ordered) : [];
    for (const [z, card] of cards.entries()) {
      spots.set(card, { x, y, z, shown: Math.min(1, (steps[z] ?? frame.strip) / frame.strip) });
      y += steps[z] ?? 0;
    }
  }
  return spots;
}

/**
 * How much shows of each covered card in a column. If the ranks cannot all show, those in the
 * middle of a run give way, since its ends tell what they are.
 * @param {Frame} frame
 * @param {string[]} cards
 * @param {string[]} ordered
 */
function stepsFor({ places, cardWidth, cardHeight, strip }, cards, ordered) {
  const room = places[COLUMNS[0]].height - cardHeight;
  const covered = cards.slice(0, -1);
  // Where there is room, small cards spread out for a fingertip.
  const loose = Math.min(room / 11, 1.55 * strip, strip + 500 / cardWidth);
  const even = Math.min(room / covered.length, Math.max(strip, loose));
  if (even >= strip) return covered.map(() => Math.max(strip, Math.floor(even)));
  const inRun = covered.map(
    (card, n) => n > 0 && ordered.includes(card) && ordered.includes(cards[n + 1]),
  );
  const closing = inRun.filter(Boolean).length;
  const closed = (room - (covered.length - closing) * strip) / closing;
  // Only a pasted board can have so long a column with so little order in it.
  if (closed < strip / 4) return covered.map(() => even);
  return inRun.map((closes) => (closes ? closed : strip));
}

/**
 * The place at a point, with the uppermost card there. A gap belongs to its nearer side.
 * @param {Frame} frame
 * @param {Board} board
 * @param {Point} point
 * @returns {{place: string, card?: string} | undefined}
 */
export function hit(frame, board, { x, y }) {
  const reach = frame.gap / 2 + 1;
  const place = Object.keys(board.piles).find((name) => {
    const rect = frame.places[name];
    const across = x >= rect.x - reach && x <= rect.x + rect.width + reach;
    return across && y >= rect.y && y <= rect.y + rect.height;
  });
  if (!place) return undefined;
  const spots = arrange(frame, board);
  const card = board.piles[place].findLast((name) => {
    const top = spots.get(name)?.y ?? 0;
    return y >= top && y <= top + frame.cardHeight;
  });
  return { place, card };
}

/**
 * The places that a card at `corner` overlaps, the most covered first. A column reaches a little
 * past its last card, since that is where a player aims.
 * @param {Frame} frame
 * @param {Board} board
 * @param {Point} corner
 */
export function overlapped(frame, board, corner) {
  const spots = arrange(frame, board);
  const areas = Object.entries(board.piles).map(([place, cards]) => {
    const { x, y } = frame.places[place];
    const last = spots.get(cards.at(-1) ?? "")?.y ?? y;
    const bottom = last + frame.cardHeight * (COLUMNS.includes(place) ? 1.5 : 1);
    const across = frame.cardWidth - Math.abs(corner.x - x);
    const down = Math.min(bottom, corner.y + frame.cardHeight) - Math.max(y, corner.y);
    return { place, area: Math.max(across, 0) * Math.max(down, 0) };
  });
  const touched = areas.filter(({ area }) => area > 0).sort((a, b) => b.area - a.area);
  return touched.map(({ place }) => place);
}
