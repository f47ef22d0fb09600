// What all dialogs share: a title, a way out, a line for errors, and focus that returns.

import { button, el, iconButton } from "../dom.js";
import { attempt } from "../notes.js";

/** @typedef {import("../dom.js").Child} Child */

await Promise.all(["dialog", "screens", "review"].map(addStylesheet));

/** @param {string} name */
function addStylesheet(name) {
  return new Promise((load) => {
    document.head.append(
      el("link", { rel: "stylesheet", href: `css/${name}.css`, load, error: load }),
    );
  });
}

export class Dialog {
  #open = new AbortController();
  #message = el("p", { class: "message", role: "alert" });
  body = el("div", { class: "body" });

  /**
   * @param {string} title
   * @param {string} name Its class.
   */
  constructor(title, name) {
    const close = iconButton("close", "Close", () => this.close());
    const header = el("header", {}, el("h2", {}, title), close);
    const panel = el("div", { class: "panel" }, header, this.body, this.#message);
    this.element = el("dialog", { class: name, "aria-label": title }, panel);
    this.element.addEventListener("close", () => this.close());
    // Only a press that both begins and ends outside the panel closes it.
    let outside = false;
    this.element.addEventListener("pointerdown", ({ target }) => {
      outside = target === this.element;
    });
    this.element.addEventListener("click", ({ target }) => {
      if (outside && target === this.element) this.close();
    });
  }

  /** Aborts when the dialog closes. */
  get signal() {
    return this.#open.signal;
  }

  /** @param {Child[]} children */
  show(...children) {
    for (const child of children) if (child) this.body.append(child);
    document.body.append(this.element);
    this.element.showModal();
    return this;
  }

  close() {
    this.element.close();
    this.element.remove();
    this.#open.abort();
  }

  /**
   * @param {string} text
   * @param {"good" | "bad"} [tone]
   */
  tell(text, tone = "good") {
    this.#message.textContent = text;
    this.#message.dataset.tone = tone;
  }

  /** @param {() => unknown} work Its refusal is shown here. */
  attempt(work) {
    this.tell("");
    return attempt(work, (message) => this.tell(message, "bad"));
  }

  /** @param {() => unknown} work An action that closes this dialog and then does its work. */
  leaveFor(work) {
    return () => {
      this.close();
      attempt(work);
    };
  }
}

export function closeDialogs() {
  for (const dialog of [...document.querySelectorAll("dialog")].reverse()) dialog.close();
}

/** @param {Child[]} buttons */
export function actions(...buttons) {
  return el("div", { class: "actions" }, ...buttons);
}

/** @param {[label: string, value: string][]} pairs Each figure under its own label. */
export function figures(pairs) {
  const tiles = pairs.map(([label, value]) =>
    el("div", {}, el("dt", {}, label), el("dd", {}, value)),
  );
  return el("dl", { class: "figures" }, ...tiles);
}

/**
 * A row of radio buttons for the number of free cells.
 * @param {number} chosen
 * @param {(cells: number) => void} choose
 */
export function cellsChoice(chosen, choose) {
  const options = [0, 1, 2, 3, 4].map((cells) => {
    const change = () => choose(cells);
    const input = el("input", { type: "radio", name: "cells", checked: cells === chosen, change });
    return el("label", {}, input, String(cells));
  });
  const group = el("div", { role: "radiogroup", "aria-label": "Free cells" }, ...options);
  return el("div", { class: "row cells" }, el("span", {}, "Free cells"), group);
}

/**
 * @param {string} question
 * @param {string} text
 * @param {{yes: string, no: string}} answers
 * @param {AbortSignal} [signal] Withdraws the question.
 * @returns {Promise<boolean>}
 */
export function confirm(question, text, { yes, no }, signal) {
  return new Promise((resolve) => {
    const dialog = new Dialog(question, "confirm");
    const agree = () => {
      resolve(true);
      dialog.close();
    };
    dialog.signal.addEventListener("abort", () => resolve(false));
    signal?.addEventListener("abort", () => dialog.close());
    dialog.show(
      el("p", {}, text),
      actions(
        button(no, () => dialog.close(), { autofocus: true }),
        button(yes, agree, { class: "button primary" }),
      ),
    );
  });
}
