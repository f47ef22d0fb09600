// The saved forms of a game and of the settings, and their readers. See docs/saves.md.

import { isDay } from "../days.js";
import { Refusal } from "../refusal.js";

/**
 * @typedef {{deal: number | null, board: string | null, cells: number}} Start
 * @typedef {"winnable" | "impossible" | "unknown"} Verdict
 * @typedef {{moves: string, time: number}} Score
 * @typedef {Score & {hinted: boolean, at: number, day: string}} Win
 *
 * @typedef {object} Progress
 * @property {number} version
 * @property {string} id
 * @property {string | null} day The day whose deal this is.
 * @property {string} moves The line on the table.
 * @property {string} undone The moves that redo would make, in order.
 * @property {string} plan The rest of the last hint's plan.
 * @property {number} time
 * @property {boolean} hinted
 * @property {number | null} started When the first move was made.
 * @property {number} updated
 * @property {number | null} left When another deal replaced this one.
 * @property {Win | null} win
 * @property {Verdict | null} verdict Of the start.
 * @property {string | null} difficulty
 * @property {number | null} par
 * @property {Score | null} rival
 *
 * @typedef {Start & Progress} Game
 * @typedef {typeof DEFAULT_SETTINGS} Settings
 * @typedef {(value: any) => boolean} Check
 */

export const VERSION = 1;
export const MAX_MOVES = 10_000;
export const MAX_CELLS = 4;
export const MAX_BOARD = 10_000;
export const LAST_DEAL = 2 ** 33 - 1;
const DIFFICULTIES = ["easy", "medium", "hard", "expert"];
export const MOVE = /[1-8a-d][1-8a-dh](?:v[1-9a-d])?/g;

const LINE = new RegExp(`^(?:${MOVE.source}(?: ${MOVE.source}){0,${MAX_MOVES - 1}})?$`);
const LAST_INSTANT = 8e15;

export const DEFAULT_SETTINGS = {
  version: VERSION,
  fourColours: false,
  leftHanded: false,
  sound: false,
  hideClock: false,
  indicator: true,
  cells: MAX_CELLS,
  /** @type {string | null} */
  difficulty: null,
};

/** @type {(least: number, most: number) => Check} */
const whole = (least, most) => (n) => Number.isInteger(n) && n >= least && n <= most;
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === null || check(value);
/** @type {(values: unknown[]) => Check} */
const oneOf = (values) => (value) => values.includes(value);
/** @type {(pattern: RegExp) => Check} */
const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @type {(checks: Record<string, Check>) => Check} */
const shaped = (checks) => (value) =>
  Object.keys(checks).every((key) => checks[key](value?.[key])) &&
  Object.keys(value).length === Object.keys(checks).length;

const flag = oneOf([true, false]);
const instant = whole(0, LAST_INSTANT);
const line = text(LINE);

/** @type {Record<string, Check>} */
const GAME = {
  id: text(/^[\w-]{1,40}$/),
  deal: optional(whole(1, LAST_DEAL)),
  board: optional((board) => typeof board === "string" && board.length <= MAX_BOARD),
  cells: whole(0, MAX_CELLS),
  day: optional(isDay),
  moves: line,
  undone: line,
  plan: line,
  time: instant,
  hinted: flag,
  started: optional(instant),
  updated: instant,
  left: optional(instant),
  win: optional(shaped({ moves: line, time: instant, hinted: flag, at: instant, day: isDay })),
  verdict: optional(oneOf(["winnable", "impossible", "unknown"])),
  difficulty: optional(oneOf(DIFFICULTIES)),
  par: optional(whole(0, MAX_MOVES)),
  rival: optional(shaped({ moves: line, time: instant })),
};

/** @type {Record<string, Check>} */
const SETTINGS = {
  fourColours: flag,
  leftHanded: flag,
  sound: flag,
  hideClock: flag,
  indicator: flag,
  cells: GAME.cells,
  difficulty: GAME.difficulty,
};

/**
 * @param {Start} start
 * @param {Partial<Progress>} [progress]
 * @returns {Game}
 */
export function newGame({ deal, board, cells }, progress = {}) {
  return {
    version: VERSION,
    id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),
    deal,
    board,
    cells,
    day: null,
    moves: "",
    undone: "",
    plan: "",
    time: 0,
    hinted: false,
    started: null,
    updated: Date.now(),
    left: null,
    win: null,
    verdict: null,
    difficulty: null,
    par: null,
    rival: null,
    ...progress,
  };
}

/**
 * @param {any} value
 * @returns {Game}
 */
export function readGame(value) {
  const game = read(value, GAME);
  if ((game.deal === null) === (game.board === null)) throw new Refusal("it is damaged (deal)");
  return game;
}

/**
 * @param {any} value
 * @returns {Settings}
 */
export function readSettings(value) {
  return read(value, SETTINGS);
}

/**
 * @param {any} value
 * @param {Record<string, Check>} checks
 * @returns {any} The fields that `checks` names, and no others.
 */
export function read(value, checks) {
  if (whole(VERSION + 1, Infinity)(value?.version)) throw new Refusal("it is from a newer version");
  if (value?.version !== VERSION) throw new Refusal("it is damaged (version)");
  /** @type {Record<string, unknown>} */
  const fields = { version: VERSION };
  for (const key in checks) {
    if (!checks[key](value[key])) throw new Refusal(`it is damaged (${key})`);
    fields[key] = value[key];
  }
  return fields;
}

/** @param {string} json */
export function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal("it is damaged (not JSON)");
  }
}

/**
 * Of two copies of one game, the later, with any win that either has seen.
 * @param {Game | undefined} kept
 * @param {Game} game
 * @returns {Game}
 */
export function merge(kept, game) {
  if (!kept) return game;
  const [older, newer] = kept.updated > game.updated ? [game, kept] : [kept, game];
  return newer.win || !older.win ? newer : { ...newer, win: older.win };
}

/**
 * @param {Game} game
 * @param {Partial<Progress>} fields
 * @returns {Game} Later than `game`, even if the clock has been set back.
 */
export function amended(game, fields) {
  return { ...game, ...fields, updated: Math.max(Date.now(), game.updated + 1) };
}

/**
 * @param {Game} game
 * @param {Partial<Progress>} fields
 * @returns {Game} Only just later than `game`, so that it cannot oust a move made in another tab.
 */
export function annotated(game, fields) {
  return { ...game, ...fields, updated: game.updated + 1 };
}

/**
 * @param {Start} a
 * @param {Start} b
 */
export function sameStart(a, b) {
  return a.deal === b.deal && a.board === b.board && a.cells === b.cells;
}
