// The one place where the table speaks to the package. The static site swaps this module.

import { Refusal } from "./refusal.js";

/**
 * Rejects with a `Refusal` if asking again would not help, and with the signal's reason once it
 * is aborted. Any other error means that no answer could be had for now.
 * @param {string} name
 * @param {object} request
 * @param {{signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function call(name, request, { signal } = {}) {
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal,
  });
  if (response.ok) return response.json();
  if (response.status === 400) throw new Refusal((await response.json()).error);
  throw new Error(`the server answered with status ${response.status}`);
}
