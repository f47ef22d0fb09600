// What the solver makes of a game's start: its verdict, difficulty and par, kept with the game.

import { ask, startOf } from "../api.js";
import { amendGame } from "../games.js";
import { attempt } from "../notes.js";
import { session } from "../session.js";
import { allGames } from "../store/history.js";

/** @typedef {import("../store/records.js").Game} Game */

export function watchAssessment() {
  let [id, wanted] = ["", new AbortController()];
  const look = () => {
    if (session.game.id === id) return;
    wanted.abort();
    [id, wanted] = [session.game.id, new AbortController()];
    attempt(() => assess(session.game, wanted.signal));
  };
  session.viewed.on(look);
  look();
  attempt(catchUp);
}

/** Deals that were left, and the page closed, before the solver had decided them. */
async function catchUp() {
  for (const game of await allGames()) {
    if (game.left !== null && game.verdict === null && game.deal !== null) await decide(game);
  }
}

/** @param {Game} game Never given up: a streak depends on whether a deal was impossible. */
async function decide(game) {
  const found = await ask("assess", startOf(game));
  await amendGame(game.id, found);
  return found.verdict;
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal Aborts when another game is opened.
 */
async function assess(game, signal) {
  let { verdict } = game;
  if (verdict === null) {
    verdict = await decide(game);
  } else if (verdict === "winnable" && game.deal !== null && !game.difficulty) {
    const { difficulty } = await ask("assess", startOf(game), signal);
    await amendGame(game.id, { difficulty });
  }
  if (verdict === "winnable" && game.par === null) {
    await amendGame(game.id, await ask("par", startOf(game), signal));
  }
}
