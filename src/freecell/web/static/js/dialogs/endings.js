// The end of a game: a win, or no move left.

import { backToWinnable } from "../coach/outlook.js";
import { today } from "../days.js";
import { button, el, reducedMotion } from "../dom.js";
import { dealNew, gameAtStake } from "../games.js";
import { table } from "../live.js";
import { attempt, clearNote, say, showNote } from "../notes.js";
import { session } from "../session.js";
import { sound } from "../sound.js";
import { allGames } from "../store/history.js";
import { bestFor, dailyStreak, lengthOf } from "../store/statistics.js";
import { fountain, shower } from "../table/celebration.js";
import { suitShape } from "../table/faces.js";
import { clockText, counted, dealName } from "../words.js";
import { actions, Dialog, figures } from "./dialog.js";
import { showNewDeal } from "./new-deal.js";
import { showReview, watchRival } from "./review.js";
import { showShare } from "./share.js";

/** @typedef {import("../store/records.js").Game} Game */

const APPLAUSE = 900;

/** @type {(() => void) | undefined} Draws the open win dialog again, since par may come late. */
let refresh;

export function watchEndings() {
  const look = () => {
    const { view, won, signal, change } = session;
    if (won) attempt(() => celebrate(change.kind === "play", signal));
    else if (view?.status === "stuck") attempt(() => getStuck(signal));
  };
  session.moved.on(() => clearNote("ending"));
  session.viewed.on(look);
  session.changed.on(() => refresh?.());
  if (session.view) look();
}

/**
 * @param {boolean} fresh Whether the winning move has just been made.
 * @param {AbortSignal} signal
 */
async function celebrate(fresh, signal) {
  if (fresh) say("You won!");
  await table.landed();
  signal.throwIfAborted();
  if (fresh) {
    sound("win");
    fountain(table, signal);
    if (!reducedMotion()) await new Promise((resolve) => setTimeout(resolve, APPLAUSE));
  }
  const games = await allGames();
  signal.throwIfAborted();
  const again = button("Results", () => showWin(games, signal));
  const next = button("New deal", () => attempt(nextDeal), { class: "button primary" });
  showNote("ending", "You won", { actions: [again, next] });
  if (!document.querySelector("dialog[open]")) showWin(games, signal);
}

/** Straight on, unless that would cost the deal that waits behind the day's. */
function nextDeal() {
  return gameAtStake() ? showNewDeal() : dealNew();
}

/**
 * @param {Game[]} games
 * @param {AbortSignal} signal
 */
function showWin(games, signal) {
  const dialog = new Dialog("You won!", "win");
  const results = el("div", { class: "sheet" });
  /** @type {number | null | undefined} */
  let par;
  refresh = () => {
    const { game } = session;
    if (game.par === par || dialog.signal.aborted) return;
    par = game.par;
    results.replaceChildren(...resultsOf(game, games));
    if (par !== null && lengthOf(game.moves) < par) shower(dialog.element, dialog.signal);
  };
  signal.addEventListener("abort", () => dialog.close());
  dialog.show(
    el("div", { class: "crest" }, ...[..."SHCD"].map((suit) => suitShape(suit, `suit-${suit}`))),
    results,
    actions(
      button("Review", () => showReview(session.game, session.game.moves)),
      button("Share", showShare),
      session.game.rival && button("Watch their game", () => watchRival(session.game)),
      button("New deal", dialog.leaveFor(nextDeal), { class: "button primary", autofocus: true }),
    ),
  );
  refresh();
}

/**
 * @param {Game} game
 * @param {Game[]} games
 */
function resultsOf(game, games) {
  const moves = lengthOf(game.moves);
  const best = bestFor(games, game);
  const { par, rival, hinted, day } = game;
  const remarks = [
    best && `Your best for this deal: ${counted(best.moves, "move")}, ${clockText(best.time)}.`,
    rival && race(moves, rival),
    hinted && "Won with hints, so it sets no record.",
    day && `Daily streak: ${counted(dailyStreak(games, today()), "day")}.`,
  ];
  const beaten = par !== null && moves < par;
  const verdict = beaten
    ? `You beat par by ${par - moves}!`
    : moves === par
      ? "You matched par!"
      : "";
  return [
    el(
      "p",
      { class: verdict ? "banner gold" : "banner" },
      verdict || `${dealName(game)} is solved`,
    ),
    figures([
      ["Moves", String(moves)],
      ["Par", par === null ? "–" : String(par)],
      ["Time", clockText(game.time)],
    ]),
    ...remarks.flatMap((remark) => (remark ? [el("p", {}, remark)] : [])),
    el("p", { class: "aside" }, "Par is the shortest known win."),
  ];
}

/**
 * @param {number} moves
 * @param {import("../store/records.js").Score} rival
 */
function race(moves, rival) {
  const theirs = lengthOf(rival.moves);
  const score = `${counted(theirs, "move")} in ${clockText(rival.time)}`;
  if (moves === theirs) return `You matched their ${score}.`;
  return moves < theirs ? `You beat their ${score}!` : `They won with ${score}.`;
}

/** @param {AbortSignal} signal */
async function getStuck(signal) {
  await table.landed();
  signal.throwIfAborted();
  showNote("ending", "No move left", { actions: [button("Options", () => showStuck(signal))] });
  if (!document.querySelector("dialog[open]")) showStuck(signal);
}

/** @param {AbortSignal} signal */
function showStuck(signal) {
  const dialog = new Dialog("No move left", "stuck");
  const { game } = session;
  const hopeful = game.verdict !== "impossible" && game.moves !== "";
  const primary = { class: "button primary", autofocus: true };
  signal.addEventListener("abort", () => dialog.close());
  dialog.show(
    el("p", {}, hopeful ? "No card can move, but you can go back." : "This deal cannot be won."),
    hopeful &&
      button("Back to the last winnable position", dialog.leaveFor(backToWinnable), primary),
    actions(
      game.moves &&
        button(
          "Undo",
          dialog.leaveFor(() => session.undo()),
        ),
      game.moves &&
        button(
          "Replay",
          dialog.leaveFor(() => session.replay()),
        ),
    ),
    actions(
      game.moves && button("Review", () => showReview(game, game.moves)),
      button("New deal", dialog.leaveFor(showNewDeal)),
    ),
    game.rival && button("Watch their game", () => watchRival(game)),
  );
}
