// Every game that has been played, one record each, so that no tab can overwrite another's.
// They are in IndexedDB, since years of games would not fit in local storage.

import { Topic } from "../events.js";
import { reportFailure } from "./local.js";
import { merge, readGame } from "./records.js";

/** @typedef {import("./records.js").Game} Game */

const BATCH = 500;

/** @type {Topic<Game>} Another tab has saved this game. */
export const savedElsewhere = new Topic();

/** @type {Map<string, Game>} */
const games = new Map();
/** @type {unknown[]} Records that this version cannot read. They stay as they are. */
export const unreadable = [];

const tabs = new BroadcastChannel("freecell");
tabs.onmessage = ({ data }) => {
  for (const game of data.map(readable)) if (game) savedElsewhere.emit(remember(game));
};

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {Promise<void> | undefined} */
let loading;

export async function allGames() {
  loading ??= transact("readonly", readFrom);
  await loading;
  return [...games.values()];
}

/**
 * Reads a few records at a time, so that a long history never holds up a frame.
 * @param {IDBObjectStore} store
 * @param {IDBKeyRange} [range]
 */
function readFrom(store, range) {
  const request = store.getAll(range, BATCH);
  request.onsuccess = () => {
    const records = request.result;
    if (records.length === BATCH) readFrom(store, IDBKeyRange.lowerBound(records.at(-1).id, true));
    for (const record of records) {
      const game = readable(record);
      if (game) remember(game);
      else unreadable.push(record);
    }
  };
}

/** @param {string} id */
export async function findGame(id) {
  await transact("readonly", (store) => {
    const request = store.get(id);
    request.onsuccess = () => {
      const game = readable(request.result);
      if (game) remember(game);
    };
  });
  return games.get(id);
}

/** @param {Game[]} changed */
export function record(changed) {
  for (const game of changed) remember(game);
  tabs.postMessage(changed);
  return transact("readwrite", (store) => {
    for (const game of changed) {
      const request = store.get(game.id);
      request.onsuccess = () => {
        const kept = readable(request.result);
        if (request.result && !kept) store.put({ id: `aside.${game.id}`, was: request.result });
        store.put(merge(kept, game));
      };
    }
  });
}

/** @param {Game} game */
function remember(game) {
  const merged = merge(games.get(game.id), game);
  games.set(game.id, merged);
  return merged;
}

/** @param {unknown} value */
function readable(value) {
  try {
    return readGame(value);
  } catch {
    return undefined;
  }
}

/**
 * A failure is reported, not thrown: the games in memory carry on.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} work
 */
async function transact(mode, work) {
  try {
    database ??= openDatabase();
    const transaction = (await database).transaction("games", mode);
    work(transaction.objectStore("games"));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    database = undefined;
    reportFailure(error);
  }
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("freecell");
    request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
