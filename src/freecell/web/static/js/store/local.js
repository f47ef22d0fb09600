// The browser's local storage, which may be blocked, full, or hold what this version cannot read.

import { Topic } from "../events.js";
import { Refusal } from "../refusal.js";
import { parse } from "./records.js";

const PREFIX = "freecell.";
const ASIDE = `${PREFIX}aside.`;

/** @type {Topic<string>} Something that the player should know about their saves. */
export const trouble = new Topic();

/** @type {Map<string, string>} What could not be written still serves this page. */
const unsaved = new Map();
/** @type {Set<string>} Keys whose unreadable contents there was no room to set aside. */
const guarded = new Set();

/**
 * What is saved under `key`. If `reader` refuses it, it is set aside and the player is told.
 * @template T
 * @param {string} key
 * @param {(value: any) => T} reader
 * @returns {T | undefined}
 */
export function load(key, reader) {
  const json = peek(key);
  try {
    return json === null ? undefined : reader(parse(json));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    setAside(key, error.message);
    return undefined;
  }
}

/** @param {string} key */
export function peek(key) {
  try {
    return unsaved.get(key) ?? (guarded.has(key) ? null : localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function store(key, value) {
  const json = JSON.stringify(value);
  unsaved.set(key, json);
  try {
    if (guarded.has(key)) return;
    localStorage.setItem(PREFIX + key, json);
    unsaved.delete(key);
  } catch (error) {
    reportFailure(error);
  }
}

/**
 * Moves a save out of the way, whole, to a key that nothing else writes.
 * @param {string} key
 * @param {string} reason
 */
export function setAside(key, reason) {
  unsaved.delete(key);
  try {
    const json = localStorage.getItem(PREFIX + key) ?? "";
    localStorage.setItem(`${ASIDE}${key}.${Date.now()}`, json);
    localStorage.removeItem(PREFIX + key);
    trouble.emit(`A save could not be opened, so it was set aside: ${reason}`);
  } catch (error) {
    guarded.add(key);
    reportFailure(error);
  }
}

/** Everything that has been set aside, by key. */
export function asides() {
  try {
    return Object.fromEntries(
      Object.entries(localStorage).filter(([key]) => key.startsWith(ASIDE)),
    );
  } catch {
    return {};
  }
}

/** @param {unknown} error */
export function reportFailure(error) {
  const state = error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
  trouble.emit(`Storage is ${state}, so games are not being saved. You can play on`);
}
