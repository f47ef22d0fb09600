// Figures worked out from the games themselves, so that none can be counted twice.

import { dayBefore } from "../days.js";
import { sameStart } from "./records.js";

/** @typedef {import("./records.js").Game} Game */

/** @param {string} line Counted without taking it apart, as there may be thousands. */
export function lengthOf(line) {
  let length = line ? 1 : 0;
  for (let at = line.indexOf(" "); at >= 0; at = line.indexOf(" ", at + 1)) length++;
  return length;
}

/** @param {Game} game When it was decided, or else begun. */
export function dateOfGame(game) {
  return game.win?.at ?? game.left ?? game.started ?? game.updated;
}

/** @param {Game[]} games The fewest moves and the best time among wins without hints. */
export function records(games) {
  let [moves, time] = [Infinity, Infinity];
  for (const { win } of games) {
    if (!win || win.hinted) continue;
    moves = Math.min(moves, lengthOf(win.moves));
    time = Math.min(time, win.time);
  }
  return moves === Infinity ? null : { moves, time };
}

/**
 * @param {Game[]} games
 * @param {Game} game
 */
export function bestFor(games, game) {
  return records(games.filter((other) => sameStart(other, game)));
}

/**
 * Pasted boards do not count, since one may be a move from its end.
 * @param {Game[]} games
 * @param {number} cells
 */
export function statistics(games, cells) {
  const played = games
    .filter((game) => game.cells === cells && game.deal !== null && game.started !== null)
    .sort((a, b) => dateOfGame(a) - dateOfGame(b));
  let [won, streak, bestStreak] = [0, 0, 0];
  for (const game of played) {
    if (game.win) {
      won++;
      bestStreak = Math.max(bestStreak, ++streak);
    } else if (game.left !== null && game.verdict !== "impossible") {
      streak = 0;
    }
  }
  return { played: played.length, won, streak, bestStreak, best: records(played) };
}

/**
 * How each day's deal stands: won on its day, won later, or only begun.
 * @param {Game[]} games
 */
export function dailyResults(games) {
  const ranks = /** @type {const} */ (["begun", "late", "won"]);
  /** @type {Map<string, (typeof ranks)[number]>} */
  const results = new Map();
  for (const { day, win, started } of games) {
    if (!day || started === null) continue;
    const rank = win ? (win.day <= day ? 2 : 1) : 0;
    results.set(day, ranks[Math.max(rank, ranks.indexOf(results.get(day) ?? "begun"))]);
  }
  return results;
}

/**
 * Days in a row whose deal was won on the day. Today's may still be to come.
 * @param {Game[]} games
 * @param {string} today
 */
export function dailyStreak(games, today) {
  const results = dailyResults(games);
  let streak = results.get(today) === "won" ? 1 : 0;
  for (let day = dayBefore(today); results.get(day) === "won"; day = dayBefore(day)) streak++;
  return streak;
}
