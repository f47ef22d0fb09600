// Going through a game again: the player's own, or the one that came with a link.

import { ask, startOf } from "../api.js";
import { button, el, icon, iconButton } from "../dom.js";
import { amendGame, reopen } from "../games.js";
import { describeMove } from "../live.js";
import { attempt } from "../notes.js";
import { session } from "../session.js";
import { settings } from "../store/settings.js";
import { Table } from "../table/table.js";
import { boardsAfter, findPlay, movesOf } from "../view.js";
import { cardLabel, counted, dealName } from "../words.js";
import { closeDialogs, confirm, Dialog } from "./dialog.js";
import { drawGraph } from "./graph.js";

/**
 * @typedef {import("../store/records.js").Game} Game
 * @typedef {import("../view.js").View} View
 * @typedef {import("./graph.js").Review} Review
 */

const BEAT = 800;

/**
 * @param {Game} game
 * @param {string} line
 */
export async function showReview(game, line) {
  if (!(await mayLook(game))) return;
  new Reviewer(game, line, `Review of ${dealName(game).toLowerCase()}`).open();
}

/** @param {Game} game One with a rival. */
export async function watchRival(game) {
  if (!(await mayLook(game))) return;
  const reviewer = new Reviewer(game, game.rival?.moves ?? "", "Their game");
  reviewer.open();
  reviewer.setPlaying(true);
}

/** @param {Game} game Seeing the way to win a game that is not yet won is taking a hint. */
async function mayLook({ id, win, hinted, left, verdict }) {
  if (win || hinted || verdict === "impossible") return true;
  const text = "This shows better moves, so it counts as a hint if you go on to win.";
  const answers = { yes: "Look", no: "Not now" };
  if (left === null && !(await confirm("Look before the end?", text, answers))) return false;
  await amendGame(id, { hinted: true });
  return true;
}

class Reviewer {
  /** @type {Review | undefined} */
  #review;
  /** @type {{point: number, view: View} | undefined} A point is a number of moves made. */
  #shown;
  #asking = new AbortController();
  #timer = 0;
  #felt = el("div", { class: "picture", "aria-hidden": "true" });
  #table = new Table(this.#felt);
  #plot = el("div", { class: "plot", "aria-hidden": "true" });
  #slider = el("input", { type: "range", value: 0, "aria-label": "Moves made", autofocus: true });
  #caption = el("div", { class: "caption", "aria-live": "polite" });
  #moments = el("div", { class: "moments" }, el("p", { class: "aside" }, "Studying the game…"));
  #play = iconButton("play", "Watch", () => this.setPlaying(!this.#timer));

  /**
   * @param {Game} game
   * @param {string} line
   * @param {string} title
   */
  constructor(game, line, title) {
    this.game = game;
    this.moves = movesOf(line);
    this.dialog = new Dialog(title, "review");
    this.#slider.max = String(this.moves.length);
    this.#slider.addEventListener("input", () => this.#choose(this.#point));
  }

  get #point() {
    return this.#slider.valueAsNumber;
  }

  open() {
    const { dialog } = this;
    const transport = el(
      "div",
      { class: "transport" },
      iconButton("left", "Previous move", () => this.#choose(this.#point - 1)),
      this.#play,
      iconButton("right", "Next move", () => this.#choose(this.#point + 1)),
      this.game.moves === this.moves.join(" ") &&
        button("Play from here", () => attempt(() => this.#resume())),
    );
    const graph = el("div", { class: "graph" }, this.#plot, this.#slider);
    const heading = el("h3", {}, "Shortest known win after each move");
    const side = el(
      "div",
      { class: "side" },
      this.#caption,
      heading,
      graph,
      transport,
      this.#moments,
    );
    dialog.show(this.#felt, side);
    const fit = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = this.#felt;
      if (width) this.#table.resize({ width, height, leftHanded: settings.leftHanded });
    });
    fit.observe(this.#felt);
    dialog.signal.addEventListener("abort", () => {
      fit.disconnect();
      this.setPlaying(false);
    });
    this.#go(0);
    dialog.attempt(() => this.#study());
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    clearInterval(this.#timer);
    if (playing && this.#point === this.moves.length) this.#go(0);
    const advance = () =>
      this.#point < this.moves.length ? this.#go(this.#point + 1) : this.setPlaying(false);
    this.#timer = playing ? setInterval(advance, BEAT) : 0;
    this.#play.replaceChildren(icon(playing ? "pause" : "play"));
    this.#play.ariaLabel = this.#play.title = playing ? "Pause" : "Watch";
  }

  async #resume() {
    const point = this.#point;
    closeDialogs();
    if (await reopen(this.game)) session.act(() => session.goTo(point, { leap: true }));
  }

  async #study() {
    const { game, moves, dialog } = this;
    /** @type {Review} */
    const review = await ask("review", { ...startOf(game), moves: moves.join(" ") }, dialog.signal);
    this.#review = review;
    const { steps, losing, costliest } = review;
    /** @type {(move: number, kind: string, text: string) => HTMLElement} */
    const moment = (move, kind, text) =>
      button(`Move ${move} ${text}`, () => this.#choose(move - 1), { class: `button ${kind}` });
    const moments = [
      ...(losing ? [moment(losing, "losing", "lost the game")] : []),
      ...costliest.map((move) =>
        moment(move, "costly", `cost ${counted(steps[move].cost ?? 0, "move")}`),
      ),
    ];
    const clean = steps[0].verdict === "winnable" ? "No big mistakes." : "No win is known.";
    if (!moments.length) moments.push(el("p", { class: "aside" }, clean));
    this.#plot.replaceChildren(...drawGraph(review));
    this.#moments.replaceChildren(...moments);
    const worst = losing ?? costliest[0];
    if (worst && !this.#timer && this.#point === 0) this.#go(worst - 1);
    else this.#explain();
  }

  /** @param {number} point */
  #choose(point) {
    this.setPlaying(false);
    this.#go(point);
  }

  /** @param {number} wanted */
  #go(wanted) {
    this.#slider.valueAsNumber = wanted;
    const point = this.#point;
    this.#asking.abort();
    this.#asking = new AbortController();
    const signal = AbortSignal.any([this.#asking.signal, this.dialog.signal]);
    this.dialog.attempt(async () => {
      const moves = this.moves.slice(0, point).join(" ");
      /** @type {View} */
      const view = await ask("view", { ...startOf(this.game), moves }, signal);
      const before = this.#shown;
      const play = before?.point === point - 1 && findPlay(before.view, this.moves[before.point]);
      const motion = play ? { ...boardsAfter(before.view.board, play), swept: play.swept } : {};
      this.#table.show(view.board, before && motion);
      this.#shown = { point, view };
      this.#explain();
    });
  }

  /** Points out the move that was made from the position shown, and a better one if there is. */
  #explain() {
    if (!this.#shown) return;
    const { point, view } = this.#shown;
    const [here, next] = this.#review?.steps.slice(point, point + 2) ?? [];
    const played = point < this.moves.length ? findPlay(view, this.moves[point]) : undefined;
    const better = next?.better ? findPlay(view, next.better) : undefined;
    const advised = better?.move === played?.move ? undefined : better;
    this.#table.point({ played, advised });

    const lost = this.#review?.losing === point + 1;
    const harm = lost ? ", which lost the game" : next?.cost ? `, which cost ${next.cost}` : "";
    const end = view.status === "won" ? "Won in" : "After";
    const made = played
      ? `Move ${point + 1}: ${describeMove(played, cardLabel)}${advised ? harm : ""}`
      : `${end} ${counted(point, "move")}`;
    this.#caption.replaceChildren(
      el("p", { class: "played" }, made),
      el("p", { class: "advised" }, advised && `Better: ${describeMove(advised, cardLabel)}`),
      el("p", { class: "aside" }, here && view.status !== "won" && prospects(here)),
    );
    this.#slider.ariaValueText = `${point} of ${this.moves.length}`;
  }
}

/** @param {import("./graph.js").Step} step */
function prospects({ verdict, length }) {
  if (length !== null) return `Shortest known win from here: ${counted(length, "move")}`;
  return verdict === "impossible" ? "No win is left from here" : "No win was found from here";
}
