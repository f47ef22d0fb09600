// The table's few sounds, made on the spot.

import { refused } from "./input/hand.js";
import { session } from "./session.js";
import { settings } from "./store/settings.js";
import { sweepTimes } from "./table/flights.js";

const SCALE = [0, 2, 4, 7, 9];

/** @type {AudioContext | undefined} */
let audio;

export function watchSounds() {
  refused.on(() => sound("refusal"));
  session.moved.on((change) => {
    if (change.kind === "open") return;
    sound("card");
    if (change.kind !== "play") return;
    for (const [n, at] of sweepTimes(change.play.swept.length).entries()) {
      const step = n % 15;
      tone(392 * 2 ** (Math.floor(step / 5) + SCALE[step % 5] / 12), at + 150, 140, 0.04);
    }
  });
}

/** @param {"card" | "refusal" | "win"} name */
export function sound(name) {
  if (name === "card") tone(190, 0, 60, 0.25);
  else if (name === "refusal") for (const at of [0, 90]) tone(130, at, 90, 0.2);
  else for (const [n, pitch] of [523, 659, 784, 1047].entries()) tone(pitch, n * 110, 700, 0.1);
}

/**
 * A plucked note. Times are in milliseconds.
 * @param {number} frequency
 * @param {number} delay
 * @param {number} length
 * @param {number} volume
 */
function tone(frequency, delay, length, volume) {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
  const start = audio.currentTime + delay / 1000;
  const end = start + length / 1000;
  const oscillator = new OscillatorNode(audio, { type: "triangle", frequency });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}
