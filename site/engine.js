/** One worker that runs Python, and the queue of calls that wait for it. */

import { Refusal } from "./refusal.js";

// A running search cannot be told to stop: that needs shared memory, which static hosts do not
// allow. An unwanted one gets about as long to finish as a new worker would take to start.
const GRACE_MS = 700;
// WebAssembly never gives memory back, so a worker that a hard search has swollen is replaced.
const MOST_IDLE_BYTES = 128 * 2 ** 20;

/**
 * @typedef {object} Job
 * @property {string} name
 * @property {string} request
 * @property {(answer: unknown) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

export class Engine {
  #script;
  /** @type {Worker | null} */
  #worker = null;
  #ready = false;
  /** @type {PromiseWithResolvers<void>} */
  #started = Promise.withResolvers();
  /** @type {Set<Job>} */
  #waiting = new Set();
  /** @type {Job | null} */
  #running = null;

  /** @param {URL} script */
  constructor(script) {
    this.#script = script;
  }

  /** Start the worker, unless it is there already. */
  start() {
    if (!this.#worker) {
      this.#started = Promise.withResolvers();
      this.#worker = new Worker(this.#script, { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#receive(data);
      this.#worker.onerror = (event) => this.#fail(event);
    }
    return this.#started.promise;
  }

  /**
   * @param {string} name
   * @param {string} request JSON
   * @param {AbortSignal} [signal]
   */
  async ask(name, request, signal) {
    signal?.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers();
    const job = { name, request, resolve, reject };
    const abandon = () => this.#abandon(job, signal?.reason);
    signal?.addEventListener("abort", abandon);
    this.#waiting.add(job);
    this.#next();
    return promise.finally(() => signal?.removeEventListener("abort", abandon));
  }

  #next() {
    this.start().catch(() => {}); // Each waiting job hears of a failure.
    const [job] = this.#waiting;
    if (!job || !this.#ready || this.#running) return;
    this.#waiting.delete(job);
    this.#running = job;
    this.#worker?.postMessage({ name: job.name, request: job.request });
  }

  /** @param {{reply?: string, bytes: number}} message With no reply, it says that Python is up. */
  #receive({ reply, bytes }) {
    if (reply) {
      const { answer, refusal } = JSON.parse(reply);
      if (refusal) this.#running?.reject(new Refusal(refusal));
      else this.#running?.resolve(answer);
      this.#running = null;
      if (bytes > MOST_IDLE_BYTES) this.#stop();
    } else {
      this.#ready = true;
      this.#started.resolve();
    }
    this.#next();
  }

  /**
   * @param {Job} job
   * @param {unknown} reason
   */
  #abandon(job, reason) {
    job.reject(reason);
    if (this.#waiting.delete(job)) return;
    setTimeout(() => {
      if (this.#running !== job) return;
      this.#stop();
      this.#next();
    }, GRACE_MS);
  }

  /** @param {ErrorEvent} event */
  #fail(event) {
    const error = new Error(event.message ?? "the game's engine could not be loaded");
    this.#started.reject(error);
    this.#running?.reject(error);
    for (const job of this.#waiting) job.reject(error);
    this.#waiting.clear();
    this.#stop();
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#ready = false;
    this.#running = null;
  }
}
