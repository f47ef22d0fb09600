// Draws a board on felt. The game, the guide's pictures and the review each have one of these.

import { el, svg } from "../dom.js";
import { CELLS, COLUMNS, DECK, FOUNDATIONS } from "../view.js";
import { suitShape } from "./faces.js";
import { deckSpot, planFlights } from "./flights.js";
import { arrange, frameFor } from "./layout.js";
import { Sprite } from "./sprite.js";

/**
 * @typedef {import("../view.js").Board} Board
 * @typedef {import("../view.js").Play} Play
 * @typedef {import("./layout.js").Rect} Rect
 */

const LARGE_CARD = 76;
const CARRIED = 300;

export class Table {
  /** @type {Board | null} */
  board = null;
  frame = frameFor({ width: 1, height: 1 });
  sprites = new Map(DECK.map((card) => [card, new Sprite(card)]));
  /** @type {Map<string, HTMLElement>} */
  places = new Map();
  #tray = el("div", { class: "tray" });
  #arrows = svg("svg", { class: "arrows", "aria-hidden": "true" });
  /** @type {Record<string, Play | undefined>} */
  #pointed = {};

  /**
   * @param {HTMLElement} root
   * @param {"div" | "button"} [placeTag]
   */
  constructor(root, placeTag = "div") {
    this.root = root;
    for (const place of CELLS) this.places.set(place, el(placeTag, { class: "place cell" }));
    for (const place of FOUNDATIONS) {
      const mark = el("span", { "aria-hidden": "true" }, suitShape(place[1], "mark"));
      this.places.set(place, el(placeTag, { class: "place foundation" }, mark));
    }
    for (const place of COLUMNS) this.places.set(place, el(placeTag, { class: "place column" }));
    const cards = [...this.sprites.values()].map((sprite) => sprite.element);
    root.classList.add("table", "undealt");
    root.append(this.#tray, ...this.places.values(), ...cards, this.#arrows);
  }

  /** @param {Parameters<typeof frameFor>[0]} size */
  resize(size) {
    this.frame = frameFor(size);
    const { cardWidth, cardHeight, strip, tray, places } = this.frame;
    for (const [name, pixels] of Object.entries({ w: cardWidth, h: cardHeight, strip })) {
      this.root.style.setProperty(`--${name}`, `${pixels}px`);
    }
    this.root.classList.toggle("large", cardWidth >= LARGE_CARD);
    this.#tray.classList.toggle("upright", tray.height > tray.width);
    setRect(this.#tray, tray);
    for (const [place, element] of this.places) setRect(element, places[place]);
    if (this.board) this.show(this.board);
    else for (const [n, card] of DECK.entries()) this.#sprite(card).put(deckSpot(this.frame, n));
    this.point(this.#pointed);
  }

  /**
   * @param {Board} board
   * @param {import("./flights.js").Motion} [motion] Without one, the cards are simply there.
   */
  show(board, motion) {
    this.board = board;
    this.root.classList.remove("undealt");
    for (const [place, element] of this.places) element.hidden = !(place in board.piles);
    // Only the top few cards of a foundation cast shadows, or thirteen would add up to black.
    this.mark(
      "sunk",
      FOUNDATIONS.flatMap((place) => board.piles[place].slice(1)),
    );
    for (const [card, spot] of arrange(this.frame, board)) {
      this.#sprite(card).element.style.setProperty("--shown", String(spot.shown));
      if (!motion) this.#sprite(card).put(spot);
    }
    if (!motion) return;
    const flights = planFlights(this.frame, board, motion, (card) => this.#sprite(card).spot);
    const seen = new Map([...flights.keys()].map((card) => [card, this.#sprite(card).seen]));
    if (flights.size) for (const sprite of this.sprites.values()) sprite.hurry();
    for (const [card, from] of seen) this.#sprite(card).fly(from, flights.get(card) ?? []);
  }

  /**
   * Holds cards in the air, the first at `corner`, until the next `show`.
   * @param {string[]} cards
   * @param {import("./layout.js").Point} corner
   */
  carry(cards, { x, y }) {
    const step = this.frame.strip * 1.1;
    for (const [n, card] of cards.entries()) {
      this.#sprite(card).put({ x, y: y + n * step, z: CARRIED + n });
    }
  }

  /** Resolves once no card is in the air. */
  async landed() {
    await Promise.all([...this.sprites.values()].map((sprite) => sprite.landed()));
  }

  /**
   * Gives a class to exactly these cards and places.
   * @param {string} name
   * @param {string[]} cards
   * @param {string[]} [places]
   */
  mark(name, cards, places = []) {
    for (const [card, { element }] of this.sprites) {
      element.classList.toggle(name, cards.includes(card));
    }
    for (const [place, element] of this.places) {
      element.classList.toggle(name, places.includes(place));
    }
  }

  /**
   * Gives a class to the last card of each place, or to the place itself if it is empty.
   * @param {string} name
   * @param {string[]} places
   */
  markEnds(name, places) {
    const ends = places.flatMap((place) => this.board?.piles[place].slice(-1) ?? []);
    this.mark(
      name,
      ends,
      places.filter((place) => !this.board?.piles[place].length),
    );
  }

  /** @param {string[]} cards */
  shake(cards) {
    for (const card of cards) this.#sprite(card).shake();
  }

  /** @param {{advised?: Play, played?: Play}} plays Each gets an arrow; the rest are rubbed out. */
  point(plays) {
    this.#pointed = plays;
    const { advised } = plays;
    this.mark("advised", advised?.cards ?? []);
    this.markEnds("aimed", advised ? [advised.place] : []);
    const drawn = Object.entries(plays).flatMap(([kind, play]) =>
      play ? [svg("path", { class: kind, d: this.#arrow(play) })] : [],
    );
    this.#arrows.replaceChildren(...drawn);
  }

  /** @param {Play} play A tapering, slightly bent arrow from the cards to where they would land. */
  #arrow({ cards, place }) {
    const { cardWidth: w, cardHeight: h, strip, places } = this.frame;
    const last = this.board?.piles[place].at(-1);
    const [start, end] = [
      this.#sprite(cards[0]).spot,
      last ? this.#sprite(last).spot : places[place],
    ];
    const from = { x: start.x + w / 2, y: start.y + (cards.length > 1 ? strip / 2 : 0.62 * h) };
    const [dx, dy] = [end.x + w / 2 - from.x, end.y + 0.62 * h - from.y];
    const length = Math.hypot(dx, dy);
    const size = 5 + 0.06 * w;
    const bend = Math.min(0.1 * length, 0.4 * w) * (dx < 0 ? -1 : 1);
    const neck = length - 2.4 * size;
    const rise = (bend * 2.4 * size) / (length / 2);
    /** @type {(along: number, across: number) => string} */
    const at = (along, across) =>
      `${from.x + (along * dx - across * dy) / length} ${from.y + (along * dy + across * dx) / length}`;
    return [
      `M${at(0, -size / 6)}Q${at(neck / 2, bend - size / 3)} ${at(neck, rise - size / 2)}`,
      `L${at(neck - rise / 2, rise - 1.4 * size)}L${at(length, 0)}`,
      `L${at(neck + rise / 2, rise + 1.4 * size)}L${at(neck, rise + size / 2)}`,
      `Q${at(neck / 2, bend + size / 3)} ${at(0, size / 6)}Z`,
    ].join("");
  }

  /** @param {string} card */
  #sprite(card) {
    return /** @type {Sprite} */ (this.sprites.get(card));
  }
}

/**
 * @param {HTMLElement} element
 * @param {Rect} rect
 */
function setRect({ style }, { x, y, width, height }) {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}
