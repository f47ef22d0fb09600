// One card on the felt. Its style always says where the game has it; a flight only plays on top.

import { reducedMotion } from "../dom.js";
import { cardFace } from "./faces.js";

/**
 * @typedef {import("./layout.js").Point & {z: number}} Spot
 * @typedef {{to: Spot, start: number, duration: number, lift: number}} Leg
 *   Times are in milliseconds. Of two cards in the air, the one with more `lift` is above.
 */

const AIRBORNE = 100;
const EASING = "cubic-bezier(.25,.6,.3,1)";

/** @param {{x: number, y: number}} point */
const translate = ({ x, y }) => `translate(${x}px, ${y}px)`;

export class Sprite {
  /** @type {Spot} */
  spot = { x: 0, y: 0, z: 0 };
  /** @type {Animation[]} */
  #flight = [];

  /** @param {string} card */
  constructor(card) {
    this.element = cardFace(card);
  }

  get flying() {
    return this.#flight.some((animation) => animation.playState === "running");
  }

  /** Where the card is seen at this instant. */
  get seen() {
    if (!this.flying) return this.spot;
    const style = getComputedStyle(this.element);
    const { e: x, f: y } = new DOMMatrix(style.transform);
    return { x, y, z: Number(style.zIndex) };
  }

  /** Resolves when the flight is over, however it ends. */
  landed() {
    return Promise.allSettled(this.#flight.map((animation) => animation.finished));
  }

  /** @param {Spot} spot */
  put(spot) {
    for (const animation of this.#flight.splice(0)) animation.cancel();
    this.spot = spot;
    this.element.style.transform = translate(spot);
    this.element.style.zIndex = String(spot.z + 1);
  }

  /**
   * @param {Spot} from
   * @param {Leg[]} legs In order; between them the card waits.
   */
  fly(from, legs) {
    const last = legs[legs.length - 1];
    this.put(last.to);
    if (reducedMotion()) return;
    const duration = last.start + last.duration;
    const path = [{ offset: 0, transform: translate(from), easing: "linear" }];
    const heights = [{ offset: 0, zIndex: from.z + 1, easing: "step-end" }];
    let at = from;
    for (const leg of legs) {
      const [off, down] = [leg.start / duration, (leg.start + leg.duration) / duration];
      path.push({ offset: off, transform: translate(at), easing: EASING });
      path.push({ offset: down, transform: translate(leg.to), easing: "linear" });
      heights.push({ offset: off, zIndex: AIRBORNE + leg.lift, easing: "step-end" });
      heights.push({ offset: down, zIndex: leg.to.z + 1, easing: "step-end" });
      at = leg.to;
    }
    // Kept apart, so that the browser can move the card without waiting for the page.
    this.#flight = [path, heights].map((frames) => this.element.animate(frames, duration));
  }

  /** The player has moved on, so what is still in the air should get out of the way. */
  hurry() {
    if (this.flying) for (const animation of this.#flight) animation.updatePlaybackRate(2.5);
  }

  shake() {
    if (reducedMotion()) return;
    const frames = ["0", "-4px", "4px", "-3px", "2px", "0"];
    this.element.animate({ translate: frames }, { duration: 280, easing: "ease-in-out" });
  }
}
