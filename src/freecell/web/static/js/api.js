// Asking the package. A question that gets no answer is asked again until it does.

import { Topic } from "./events.js";
import { Refusal } from "./refusal.js";
import { call } from "./transport.js";

const FIRST_WAIT = 100;
const LONGEST_WAIT = 1500;

/** @type {Topic<boolean>} Whether any question is waiting for the server to come back. */
export const outage = new Topic();
let unanswered = 0;

/**
 * Rejects with a `Refusal`, or with the signal's reason: an answer that comes too late is dropped.
 * @param {string} name
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(name, request, signal) {
  let failures = 0;
  try {
    for (;;) {
      try {
        const answer = await call(name, request, { signal });
        signal?.throwIfAborted();
        return answer;
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof Refusal) throw error;
      }
      // One failure may be only a connection that had been idle for too long.
      if (++failures === 2 && ++unanswered === 1) outage.emit(true);
      const wait = Math.min(FIRST_WAIT * 2 ** (failures - 1), LONGEST_WAIT);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  } finally {
    if (failures >= 2 && --unanswered === 0) outage.emit(false);
  }
}

/**
 * The fields by which the package knows a game's start.
 * @param {import("./store/records.js").Start} start
 */
export function startOf({ deal, board, cells }) {
  return { deal, board, cells };
}
