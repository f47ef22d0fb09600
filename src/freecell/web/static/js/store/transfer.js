// The file that carries a player's games and settings to another device.

import { Refusal } from "../refusal.js";
import { parse, read, readGame, readSettings, VERSION } from "./records.js";

/**
 * @typedef {import("./records.js").Game} Game
 * @typedef {{settings: import("./records.js").Settings, inHand: Game[], games: Game[]}} Transfer
 */

export const MAX_IMPORT_BYTES = 32 * 2 ** 20;
const FORMAT = "freecell";

/**
 * @param {Transfer} transfer
 * @param {unknown} setAside Saves that could not be read, for whoever can mend them.
 */
export function writeTransfer(transfer, setAside) {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...transfer, setAside });
}

/**
 * All of it, or a refusal: half an import would be worse than none.
 * @param {string} json
 * @returns {Transfer}
 */
export function readTransfer(json) {
  const value = /^\s*\{/.test(json) ? parse(json) : null;
  if (value?.format !== FORMAT) throw new Refusal("it is not a FreeCell export");
  const { inHand, games } = read(value, { inHand: Array.isArray, games: Array.isArray });
  return {
    settings: readSettings(value.settings),
    inHand: inHand.slice(0, 2).map(readGame),
    games: games.map(readGame),
  };
}
