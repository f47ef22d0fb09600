// What the table says: notes on the felt, and the same words for a screen reader.

import { byId, el } from "./dom.js";
import { Refusal } from "./refusal.js";
import { capital, spoken } from "./words.js";

const FLASH = 3200;
const PATIENCE = 400;
const KEPT_ANNOUNCEMENTS = 5;

/** @type {Map<string, {element: HTMLElement, words: HTMLElement, actions?: Node[]}>} */
const shown = new Map();
let flashTimer = 0;

/** @param {string} text */
export function say(text) {
  const log = byId("speech");
  log.append(el("p", {}, spoken(capital(text))));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/**
 * Shows a note until it is cleared. While `actions` is the same list, its buttons keep the focus.
 * @param {string} key
 * @param {string} text
 * @param {{detail?: string, actions?: Node[]}} [extras]
 */
export function showNote(key, text, { detail, actions } = {}) {
  let note = shown.get(key);
  if (!note || note.actions !== actions) {
    clearNote(key);
    const words = el("p");
    const buttons = actions && el("div", { class: "actions" }, ...actions);
    note = { element: el("div", { class: `note ${key}` }, words, buttons), words, actions };
    shown.set(key, note);
    byId("notes").prepend(note.element);
  }
  const before = note.words.textContent;
  note.words.replaceChildren(capital(text), ...(detail ? [" ", el("small", {}, detail)] : []));
  if (note.words.textContent !== before) say(detail ? `${text}. ${detail}` : text);
}

/** @param {string} key */
export function clearNote(key) {
  const element = shown.get(key)?.element;
  if (element?.contains(document.activeElement)) byId("hint").focus();
  element?.remove();
  shown.delete(key);
}

/** @param {string} text A note that goes away by itself. */
export function flash(text) {
  clearNote("flash");
  showNote("flash", text);
  clearTimeout(flashTimer);
  flashTimer = setTimeout(clearNote, FLASH + 20 * text.length, "flash");
}

/**
 * Says what is being waited for, if the wait grows long enough to notice.
 * @template T
 * @param {string} text
 * @param {Promise<T>} answer
 */
export async function patiently(text, answer) {
  const timer = setTimeout(showNote, PATIENCE, "waiting", text);
  try {
    return await answer;
  } finally {
    clearTimeout(timer);
    clearNote("waiting");
  }
}

/**
 * Runs work whose refusal the player should read, and which may be abandoned half way.
 * @param {() => unknown} work
 * @param {(message: string) => void} [report]
 */
export async function attempt(work, report = flash) {
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) report(capital(error.message));
    else if (!(error instanceof DOMException && error.name === "AbortError")) reportError(error);
  }
}
