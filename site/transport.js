/** The static site's transport: the table's calls, answered by Python in workers. */

import { ENGINE, SEARCHES } from "./build.js";
import { Engine } from "./engine.js";
import { keepOffline } from "./offline.js";

/** Long searches that nobody asked for. They begin with every deal, and must not delay a hint. */
const UNASKED = ["assess", "par"];

const script = new URL(`../${ENGINE}/worker.js`, import.meta.url);
const rules = new Engine(script);
const solver = new Engine(script);
const background = new Engine(script);

// The site is stored first, so that the workers share one download. Unless called on, they start
// in turn, so that the first move waits least. A failed start is tried again by the next call.
const ignore = () => {};
const stored = keepOffline();
const rulesStarted = stored.then(() => rules.start()).catch(ignore);
const solverStarted = rulesStarted.then(() => solver.start()).catch(ignore);

/**
 * Ask the package a question.
 * @param {string} name
 * @param {object} request
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function call(name, request, { signal } = {}) {
  const text = JSON.stringify(request);
  await stored;
  if (!SEARCHES.includes(name)) return rules.ask(name, text, signal);
  if (!UNASKED.includes(name)) return solver.ask(name, text, signal);
  await solverStarted;
  return background.ask(name, text, signal);
}
