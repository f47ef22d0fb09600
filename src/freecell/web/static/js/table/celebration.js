// A win: the cards leap from the foundations, and beating par adds a shower of gold.

import { el, reducedMotion } from "../dom.js";
import { DECK } from "../view.js";
import { cardFace, suitShape } from "./faces.js";

const LEAP = 1900;
const STAGGER = 60;
/** Steps of this share of the width never land near the last few. */
const GOLDEN = 0.618;
const SAMPLES = 24;

/**
 * The leaping cards are copies; the game's own stay at home.
 * @param {import("./table.js").Table} table
 * @param {AbortSignal} signal Ends the show early.
 */
export function fountain({ root, frame }, signal) {
  const { clientWidth: width, clientHeight: height } = root;
  const flights = DECK.toReversed().map((card, n) => {
    const { x, y } = frame.places[`h${card[1]}`];
    const drift = width * ((n * GOLDEN) % 1) - x - frame.cardWidth / 2;
    const spin = 540 * (Math.random() - 0.5);
    const floor = height - frame.cardHeight - y;
    const bounce = 0.45 + 0.4 * Math.random();
    const frames = Array.from({ length: SAMPLES + 1 }, (_, step) => {
      const t = step / SAMPLES;
      // It falls for the first third of the time, then bounces once and drops out of sight.
      const u = (t - 1 / 3) * 1.5;
      const drop = u <= 0 ? floor * 9 * t * t : floor - bounce * height * 4 * u * (0.85 - u);
      const transform = `translate(${x + drift * t * (2 - t) * 1.15}px, ${y + drop}px) rotate(${spin * t}deg)`;
      return { transform, opacity: Math.min(1, 8 * (1 - t)) };
    });
    return { element: cardFace(card), frames, timing: { duration: LEAP, delay: n * STAGGER } };
  });
  perform(root, flights, signal);
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function shower(root, signal) {
  const flights = DECK.map((card) => {
    const x = 100 * Math.random();
    const frames = [
      { transform: `translate(${x}vw, -5vh) rotate(0)`, opacity: 1 },
      { transform: `translate(${x + 20 * Math.random() - 10}vw, 105vh) rotate(2turn)`, opacity: 1 },
    ];
    const timing = { duration: 2000 + 1500 * Math.random(), delay: 1200 * Math.random() };
    return { element: suitShape(card[1], "gold"), frames, timing };
  });
  perform(root, flights, signal);
}

/**
 * @param {HTMLElement} root
 * @param {{element: Element, frames: Keyframe[], timing: KeyframeAnimationOptions}[]} flights
 * @param {AbortSignal} signal
 */
function perform(root, flights, signal) {
  if (reducedMotion()) return;
  const stage = el("div", { class: "celebration", "aria-hidden": "true" });
  stage.append(...flights.map(({ element }) => element));
  root.append(stage);
  const shows = flights.map(({ element, frames, timing }) => element.animate(frames, timing));
  Promise.allSettled(shows.map((show) => show.finished)).then(() => stage.remove());
  signal.addEventListener("abort", () => stage.remove());
}
