/** The page's side of playing offline. */

import { VERSION } from "./build.js";

/**
 * Has the service worker store the site. Resolves once the page is served from the device, or once
 * it is clear that it will not be: then the game plays on, online.
 */
export async function keepOffline() {
  if (navigator.serviceWorker?.controller) return; // The browser looks for updates by itself.
  try {
    const script = new URL("../service-worker.js", import.meta.url);
    const { active, waiting, installing } = await navigator.serviceWorker.register(script);
    const worker = /** @type {ServiceWorker} */ (active ?? waiting ?? installing);
    while (worker.state !== "activated") {
      if (worker.state === "redundant") throw new Error("a file is missing or has been changed");
      await next(worker, "statechange");
    }
    navigator.serviceWorker.startMessages();
    worker.postMessage(VERSION);
    await next(navigator.serviceWorker, "message");
  } catch (error) {
    console.info("FreeCell could not be stored for offline play.", error);
  }
}

/**
 * @param {EventTarget} target
 * @param {string} type
 */
function next(target, type) {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}
