// The page's address: a start, and perhaps the sender's win. See docs/saves.md.

import { isDay } from "../days.js";
import { Refusal } from "../refusal.js";
import { LAST_DEAL, MAX_BOARD, MAX_CELLS, MAX_MOVES, MOVE } from "./records.js";

/**
 * @typedef {import("./records.js").Start} Start
 * @typedef {import("./records.js").Score} Score
 * @typedef {{day: string} | {start: Start, score?: Score | "damaged"}} Link
 */

export const MAX_LINK = 50_000;

/**
 * @param {Start} start
 * @param {Score | null} [score]
 */
export function writeLink({ deal, board, cells }, score) {
  const fields = new URLSearchParams(board === null ? { deal: String(deal) } : { board });
  if (cells !== MAX_CELLS) fields.set("cells", String(cells));
  if (score) {
    fields.set("moves", score.moves.replaceAll(" ", ""));
    fields.set("time", String(Math.floor(score.time / 1000)));
  }
  return `#${fields}`;
}

/** @param {import("./records.js").Game} game The address that opens it again. */
export function addressOf(game) {
  return game.day ? `#day=${game.day}` : writeLink(game);
}

/**
 * A score that cannot be read does not spoil the deal that came with it.
 * @param {string} hash
 * @returns {Link | null} Null if the address names no game.
 */
export function readLink(hash) {
  if (hash.length > MAX_LINK) {
    throw new Refusal(`a link may have at most ${MAX_LINK.toLocaleString("en")} characters`);
  }
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  if ((fields.get("v") ?? "1") !== "1") throw new Refusal("this link is from a newer version");
  const day = fields.get("day");
  if (day !== null) {
    if (!isDay(day)) throw new Refusal("the day in a link is written like 2027-01-05");
    return { day };
  }
  const [number, board] = [fields.get("deal"), fields.get("board")];
  if (number === null && board === null) return null;
  const cells = wholeNumber(fields.get("cells") ?? String(MAX_CELLS));
  if (!(cells <= MAX_CELLS)) throw new Refusal(`the table has 0 to ${MAX_CELLS} free cells`);
  const deal = number === null ? null : wholeNumber(number);
  if (deal !== null && !(deal >= 1 && deal <= LAST_DEAL)) {
    throw new Refusal(`deals are numbered 1 to ${LAST_DEAL.toLocaleString("en")}`);
  }
  if (board && board.length > MAX_BOARD) throw new Refusal("the board in this link is too long");
  const start = { deal, board: deal === null ? board : null, cells };
  return fields.has("moves") ? { start, score: readScore(fields) } : { start };
}

/**
 * @param {URLSearchParams} fields
 * @returns {Score | "damaged"}
 */
function readScore(fields) {
  const written = fields.get("moves") ?? "";
  const moves = written.match(MOVE) ?? [];
  const seconds = wholeNumber(fields.get("time") ?? "");
  const whole = moves.join("") === written && moves.length <= MAX_MOVES && seconds >= 0;
  return whole ? { moves: moves.join(" "), time: seconds * 1000 } : "damaged";
}

/** @param {string} text As people write numbers, and with the full stop that ended a sentence. */
function wholeNumber(text) {
  const digits = text.trim().match(/^#?(\d{1,10}|\d{1,3}(?:[,\s]\d{3}){1,3})[.,)]?$/)?.[1];
  return digits ? Number(digits.replace(/\D/g, "")) : Number.NaN;
}
