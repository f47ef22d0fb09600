/**
 * Something that happens, and those who want to hear of it, in the order in which they asked.
 * @template [T=void]
 */
export class Topic {
  /** @type {((detail: T) => unknown)[]} */
  #listeners = [];

  /** @param {(detail: T) => unknown} listener */
  on(listener) {
    this.#listeners.push(listener);
  }

  /** @param {T} detail */
  emit(detail) {
    for (const listener of this.#listeners) listener(detail);
  }
}
