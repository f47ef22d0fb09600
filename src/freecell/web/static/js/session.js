// The game on the table. Its state changes first and is saved; drawing and the package follow.

import { ask, startOf } from "./api.js";
import { today } from "./days.js";
import { Topic } from "./events.js";
import { attempt } from "./notes.js";
import { Refusal } from "./refusal.js";
import { amended, annotated, MAX_MOVES, newGame } from "./store/records.js";
import { keepPicture, pictureOf, save, update } from "./store/saves.js";
import { lengthOf } from "./store/statistics.js";
import { allHome, boardsAfter, findPlay, movesOf } from "./view.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./view.js").Board} Board
 * @typedef {import("./view.js").Play} Play
 * @typedef {import("./store/records.js").Game} Game
 * @typedef {import("./store/records.js").Progress} Progress
 * @typedef {{kind: "open" | "jump", steps?: number} | {kind: "play", play: Play}} Change
 */

const KEPT_VIEWS = 200;

class Session {
  /** Until the first game is opened, a stand-in that is never saved. */
  game = newGame({ deal: null, board: null, cells: 4 });
  /** @type {Board | null} */
  board = null;
  /** @type {View | null} Null while the package is being asked. */
  view = null;
  /** @type {Change} How the position came about. */
  change = { kind: "open" };

  /** @type {Topic<Change>} The position is another one. */
  moved = new Topic();
  /** @type {Topic<{board: Board, motion?: import("./table/flights.js").Motion}>} */
  drawn = new Topic();
  /** @type {Topic<View>} */
  viewed = new Topic();
  /** Any field of the game, or whether the session is busy, has changed. */
  changed = new Topic();
  /** @type {Topic<string>} The package cannot replay this game, for the reason given. */
  broken = new Topic();

  /** @type {Map<number, View>} By number of moves, along the present line. */
  #views = new Map();
  #position = new AbortController();
  /** @type {PromiseWithResolvers<void>} */
  #arrival = Promise.withResolvers();
  /** @type {{action: (view: View) => unknown, needsView: boolean}[]} */
  #queue = [];
  /** @type {number | null} When the clock last started, if it is running. */
  #since = null;
  /** How many moves one redo makes: all of those that the last leap took back. */
  #leap = 0;

  get opened() {
    return this.game.deal !== null || this.game.board !== null;
  }

  get busy() {
    return !this.view || this.#queue.length > 0;
  }

  get won() {
    return this.board !== null && allHome(this.board);
  }

  get time() {
    return (
      this.game.time + (this.#since === null ? 0 : Math.round(performance.now() - this.#since))
    );
  }

  /** Aborts as soon as the position is another one. */
  get signal() {
    return this.#position.signal;
  }

  /**
   * Asks the package about this position. An answer that comes after it has passed is dropped.
   * @param {string} name
   * @param {object} [fields]
   */
  ask(name, fields) {
    return ask(name, { ...startOf(this.game), moves: this.game.moves, ...fields }, this.signal);
  }

  /**
   * Runs a player's action once those before it have run and the view is known: mostly at once.
   * @param {(view: View) => unknown} action
   * @param {boolean} [needsView]
   */
  act(action, needsView = true) {
    if (this.#queue.push({ action, needsView }) === 1) this.#work();
  }

  async #work() {
    const queue = this.#queue;
    while (queue.length) {
      if (!this.view && queue[0].needsView) {
        await this.#arrival.promise;
        continue;
      }
      const view = /** @type {View} */ (this.view);
      attempt(() => queue[0].action(view));
      queue.shift();
    }
    this.changed.emit();
  }

  /**
   * @param {Game} game
   * @param {View} [view] Its view, if that has been fetched.
   */
  open(game, view) {
    const first = !this.opened;
    const another = game.id !== this.game.id;
    if (!first) {
      this.#queue.length = 0; // What was meant for one position must not be done to another.
      this.#queue = [];
    }
    this.game = game;
    this.#since = null;
    this.#views.clear();
    this.board = null;
    this.#pass({ kind: "open" });
    const picture = !view && pictureOf(game);
    if (picture) this.#draw(picture);
    /** @param {View} opened */
    const show = ({ board, opening }) => {
      if (this.board) return this.#draw(board, {});
      if (first && opening) this.drawn.emit({ board: opening.board });
      const sweep = { landed: opening?.board, swept: opening?.swept };
      if (another) this.#draw(board, first && !opening ? undefined : { ...sweep, dealt: !first });
      else this.#draw(board, {});
    };
    this.#look(view, show, { undone: game.undone });
  }

  /**
   * @param {Play} play One that the present view allows.
   * @param {Partial<Progress>} [fields]
   */
  play(play, fields = {}) {
    const made = lengthOf(this.game.moves);
    if (made >= MAX_MOVES) {
      throw new Refusal(`a game may have at most ${MAX_MOVES.toLocaleString("en")} moves`);
    }
    const { landed, after } = boardsAfter(/** @type {Board} */ (this.board), play);
    const [next, ...plan] = movesOf(this.game.plan);
    for (const moves of this.#views.keys()) if (moves > made) this.#views.delete(moves);
    this.#progress({
      moves: `${this.game.moves} ${play.move}`.trimStart(),
      undone: "",
      plan: next === play.move ? plan.join(" ") : "",
      started: this.game.started ?? Date.now(),
      ...fields,
    });
    this.#pass({ kind: "play", play });
    this.#draw(after, { landed, swept: play.swept });
    this.#countWin();
    this.#look(undefined, () => {});
  }

  undo() {
    this.act(() => this.goTo(lengthOf(this.game.moves) - 1), false);
  }

  redo() {
    this.act((view) => {
      const [next, ...rest] = movesOf(this.game.undone);
      const play = next && findPlay(view, next);
      if (this.#leap || !play) this.goTo(lengthOf(this.game.moves) + (this.#leap || 1));
      else this.play(play, { undone: rest.join(" ") });
    });
  }

  replay() {
    this.act(() => this.goTo(0), false);
  }

  /**
   * Goes back or forward along the line, keeping all of it.
   * @param {number} moves How many are then on the table.
   * @param {{leap?: boolean}} [options] With `leap`, a single redo comes all the way back.
   */
  goTo(moves, { leap = false } = {}) {
    const line = [...movesOf(this.game.moves), ...movesOf(this.game.undone)];
    const steps = moves - lengthOf(this.game.moves);
    if (!steps || moves < 0 || moves > line.length) return;
    const [made, undone] = [line.slice(0, moves), line.slice(moves)];
    this.#progress({ moves: made.join(" "), undone: undone.join(" "), plan: "" });
    this.board = null;
    this.#pass({ kind: "jump", steps });
    this.#leap = leap ? -steps : 0;
    this.#look(this.#views.get(moves), ({ board }) => this.#draw(board, {}));
  }

  /** @param {Partial<Progress>} fields Any but the moves. */
  amend(fields) {
    if (!this.opened) return;
    this.game = annotated(this.game, { time: this.#lap(), ...fields });
    update(this.game);
    this.changed.emit();
  }

  /** Starts or stops the clock, as the game and the page's visibility require. */
  tend() {
    const runs = this.game.started !== null && !this.won && !document.hidden;
    if (runs) this.#since ??= performance.now();
    else this.pause();
  }

  pause() {
    if (this.#since !== null) this.amend({});
    this.#since = null;
  }

  /** @param {Game} game A later copy of this one, from another tab. */
  adopt(game) {
    if (game.id !== this.game.id || game.updated <= this.game.updated) return;
    if (game.moves !== this.game.moves) return this.open(game);
    if (game.undone !== this.game.undone) this.#views.clear();
    this.#lap();
    this.game = game;
    this.changed.emit();
  }

  /** The time so far, which the caller must store. */
  #lap() {
    const { time } = this;
    if (this.#since !== null) this.#since = performance.now();
    return time;
  }

  /** @param {Partial<Progress>} fields */
  #progress(fields) {
    this.game = amended(this.game, { time: this.#lap(), left: null, ...fields });
    save(this.game);
  }

  /** @param {Change} change */
  #pass(change) {
    this.#position.abort();
    this.#position = new AbortController();
    this.view = null;
    this.#leap = 0;
    this.change = change;
    this.moved.emit(change);
    this.changed.emit();
  }

  /**
   * @param {Board} board
   * @param {import("./table/flights.js").Motion} [motion]
   */
  #draw(board, motion) {
    this.board = board;
    keepPicture(this.game, board);
    this.drawn.emit({ board, motion });
    this.tend();
    this.changed.emit();
  }

  /**
   * @param {View | undefined} known
   * @param {(view: View) => void} show
   * @param {object} [fields]
   */
  async #look(known, show, fields) {
    const { signal } = this;
    /** @type {(view: View) => void} */
    const arrive = (view) => {
      signal.throwIfAborted();
      this.view = view;
      this.#views.set(lengthOf(this.game.moves), view);
      if (this.#views.size > KEPT_VIEWS) this.#views.delete(this.#views.keys().next().value ?? 0);
      show(view);
      this.#countWin();
      this.viewed.emit(view);
      this.changed.emit();
      this.#arrival.resolve();
      this.#arrival = Promise.withResolvers();
    };
    await attempt(
      async () => arrive(known ?? (await this.ask("view", fields))),
      (reason) => this.broken.emit(reason),
    );
  }

  /** A game is won once. Winning it again can only shorten the line, and not with hints. */
  #countWin() {
    const { win, moves, time, hinted, started } = this.game;
    if (!this.won || started === null) return;
    if (!win) {
      this.amend({ win: { moves, time, hinted, at: Date.now(), day: today() } });
    } else if (lengthOf(moves) < lengthOf(win.moves) && hinted === win.hinted) {
      this.amend({ win: { ...win, moves } });
    }
  }
}

export const session = new Session();
