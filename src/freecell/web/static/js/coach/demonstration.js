// "Show me": plays a hint's plan on the table, until the player takes over.

import { button, icon, iconButton } from "../dom.js";
import { reached } from "../input/hand.js";
import { table } from "../live.js";
import { clearNote, showNote } from "../notes.js";
import { session } from "../session.js";
import { findPlay } from "../view.js";
import { counted } from "../words.js";

const BEAT = 1700;
const SPEEDS = [1, 2, 4];

/** @type {Demonstration | undefined} */
let running;

reached.on(stopDemonstration);
session.moved.on(() => running?.playing || stopDemonstration());
session.viewed.on((view) => running?.present(view));

/** @param {{plan: string[], reasons: string[]}} hint For the position on the table. */
export function demonstrate({ plan, reasons }) {
  stopDemonstration();
  running = new Demonstration(plan, reasons);
  session.act((view) => running?.present(view));
}

export function stopDemonstration() {
  if (!running) return;
  clearTimeout(running.timer);
  running = undefined;
  table.point({});
  clearNote("demonstration");
}

class Demonstration {
  /** Whether the move being made is this one's own. */
  playing = false;
  timer = 0;
  #made = 0;
  #paused = false;
  #speed = SPEEDS[0];
  #pause = iconButton("pause", "Pause", () => this.#setPaused(!this.#paused));
  #faster = button("1×", () => this.#quicken(), {
    class: "button round",
    "aria-label": "Speed 1×",
  });
  #controls = [
    this.#pause,
    iconButton("step", "Step", () => {
      this.#setPaused(true);
      this.#step();
    }),
    this.#faster,
    button("Take over", stopDemonstration),
  ];

  /**
   * @param {string[]} plan
   * @param {string[]} reasons
   */
  constructor(plan, reasons) {
    this.plan = plan;
    this.reasons = reasons;
  }

  /** @param {import("../view.js").View} view Shows the next move before it is made. */
  present(view) {
    const left = this.plan.length - this.#made;
    table.point({ advised: findPlay(view, this.plan[this.#made]) });
    const detail = `${counted(left, "move")} to go`;
    showNote("demonstration", this.reasons[this.#made], { detail, actions: this.#controls });
    this.#schedule();
  }

  #schedule() {
    clearTimeout(this.timer);
    if (this.#paused) return;
    this.timer = setTimeout(() => {
      if (document.hidden || document.querySelector("dialog[open]")) this.#setPaused(true);
      else this.#step();
    }, BEAT / this.#speed);
  }

  #step() {
    session.act((view) => {
      if (running !== this) return;
      const play = findPlay(view, this.plan[this.#made++]);
      if (this.#made === this.plan.length) stopDemonstration();
      this.playing = true;
      try {
        if (play) session.play(play);
      } finally {
        this.playing = false;
      }
    });
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.#paused = paused;
    this.#pause.replaceChildren(icon(paused ? "play" : "pause"));
    this.#pause.ariaLabel = this.#pause.title = paused ? "Play" : "Pause";
    this.#schedule();
  }

  #quicken() {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
    this.#faster.textContent = `${this.#speed}×`;
    this.#faster.ariaLabel = `Speed ${this.#speed}×`;
    this.#schedule();
  }
}
