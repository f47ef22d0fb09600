// Which game is on the table: starting, resuming and replacing games, and the page's address.

import { ask, startOf } from "./api.js";
import { today } from "./days.js";
import { attempt, flash, patiently } from "./notes.js";
import { Refusal } from "./refusal.js";
import { session } from "./session.js";
import { allGames, record, savedElsewhere } from "./store/history.js";
import { addressOf, readLink } from "./store/links.js";
import { setAside } from "./store/local.js";
import { amended, annotated, MAX_CELLS, newGame, sameStart } from "./store/records.js";
import { gamesInHand, inSlot, latest, save, slotOf, update } from "./store/saves.js";
import { settings } from "./store/settings.js";
import { lengthOf } from "./store/statistics.js";
import { clockText, counted, dealName } from "./words.js";

/**
 * @typedef {import("./store/records.js").Game} Game
 * @typedef {import("./store/records.js").Start} Start
 */

/** Of several games asked for in a row, only the last is opened. */
let opening = new AbortController();

export async function watchGames() {
  session.moved.on(({ kind }) => kind === "open" && showAddress());
  session.broken.on((reason) => {
    const slot = slotOf(session.game);
    if (inSlot(slot)?.id === session.game.id) setAside(slot, reason);
    else flash(reason);
    attempt(() => dealNew({ replacing: false }));
  });
  savedElsewhere.on((game) => session.adopt(game));
  document.addEventListener("visibilitychange", async () => {
    // A tab that was asleep has missed what the others did.
    const game = document.hidden ? undefined : await latest(session.game.id);
    if (game) session.adopt(game);
    session.tend();
  });
  addEventListener("pagehide", () => session.pause());
  addEventListener("hashchange", async () => {
    if (document.querySelector("dialog")) (await import("./dialogs/dialog.js")).closeDialogs();
    followAddress();
  });

  const inHand = gamesInHand();
  const ownId = history.state?.game;
  const own = inHand.find(({ id }) => id === ownId) ?? (ownId && (await latest(ownId)));
  const { hash } = location;
  const resumed = own && addressOf(own) === hash ? own : inHand.find((g) => addressOf(g) === hash);
  if (resumed && (resumed === own || !resumed.win)) session.open(resumed);
  else await followAddress();
  await record(inHand.filter((game) => game.started !== null));
}

/** Opens what the address names, or else carries on with what there is. */
async function followAddress() {
  let refusal = "";
  await attempt(openLink, (message) => {
    refusal = message;
  });
  if (!session.opened) {
    const [last] = gamesInHand().sort((a, b) => b.updated - a.updated);
    if (last) session.open(last);
    else await attempt(dealNew);
  }
  showAddress();
  if (refusal) session.act(() => flash(refusal)); // Once the player has cards to look at.
}

async function openLink() {
  const link = readLink(location.hash);
  if (!link) return;
  if ("day" in link) return openDay(link.day);
  const { score } = link;
  const { board, cells } = link.start;
  const start = board === null ? link.start : await ask("choose", { text: board, cells });
  const rival = score && (await checked(start, score));
  if (!(await openStart(start))) return;
  if (rival) {
    session.amend({ rival });
    flash(`Score to beat: ${counted(lengthOf(rival.moves), "move")} in ${clockText(rival.time)}`);
  } else if (score) {
    flash("The moves in this link do not win the deal, so there is no score to beat");
  }
}

/**
 * @param {Start} start
 * @param {import("./store/records.js").Score | "damaged"} score
 */
async function checked(start, score) {
  if (score === "damaged") return null;
  try {
    const { moves } = await ask("score", { ...start, moves: score.moves });
    return { moves, time: score.time };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function showAddress() {
  if (session.opened) history.replaceState({ game: session.game.id }, "", addressOf(session.game));
}

/** The deal in progress, as opposed to the day's. */
export function dealInHand() {
  return session.opened && !session.game.day ? session.game : inSlot("deal");
}

/** The game that would count as lost if another deal replaced it. */
export function gameAtStake() {
  const game = dealInHand();
  return game && game.started !== null && !game.win && game.left === null ? game : undefined;
}

/** @param {Game} game */
export function stakes(game) {
  const counts = game.deal !== null && game.verdict !== "impossible";
  return `${dealName(game)} will ${counts ? "count as lost and " : ""}stay in your history.`;
}

/** @param {{replacing?: boolean}} [options] */
export async function dealNew({ replacing = true } = {}) {
  const signal = nextOpening();
  const { cells } = settings;
  const levels = settings.difficulty && (await ask("levels", {}, signal)).levels[cells];
  const difficulty = levels?.includes(settings.difficulty) ? settings.difficulty : null;
  const { deal } = await patiently(
    "Finding a deal…",
    ask("new_deal", { cells, difficulty }, signal),
  );
  const game = newGame({ deal, board: null, cells }, { verdict: "winnable", difficulty });
  await put(game, signal, replacing);
}

/**
 * Resumes the deal in progress if this is it; otherwise starts afresh, if the player agrees.
 * @param {Start} start
 */
export async function openStart(start) {
  const inHand = dealInHand();
  return openGame(inHand && sameStart(inHand, start) && !inHand.win ? inHand : newGame(start));
}

/** @param {string} day */
export async function openDay(day) {
  if (day > today()) throw new Refusal("that day’s deal is not out yet");
  const signal = nextOpening();
  const begun = [session.game, ...gamesInHand(), ...(await allGames())].filter(
    (g) => g.day === day,
  );
  const [last] = begun.sort((a, b) => Number(!a.win) - Number(!b.win) || b.updated - a.updated);
  if (last) return openGame(last);
  const { deal } = await ask("today", { day }, signal);
  const start = { deal, board: null, cells: MAX_CELLS };
  return openGame(newGame(start, { day, verdict: "winnable" }));
}

/** @param {{id: string}} game One from the history. A loss stays a loss: playing on is a new game. */
export async function reopen({ id }) {
  const game = id === session.game.id ? session.game : await latest(id);
  if (!game) return false;
  if (game.win || game.left === null) return openGame(game);
  const { moves, undone, time, hinted, verdict, difficulty, par, rival } = game;
  return openGame(newGame(game, { moves, undone, time, hinted, verdict, difficulty, par, rival }));
}

/**
 * @param {Game} game
 * @returns {Promise<boolean>} Whether it is now on the table.
 */
export async function openGame(game) {
  if (game.id === session.game.id) return true;
  const signal = nextOpening();
  const atStake = game.day ? undefined : gameAtStake();
  if (atStake && atStake.id !== game.id) {
    if (!session.opened) session.open(atStake);
    const { confirm } = await import("./dialogs/dialog.js");
    const question = `Switch to ${dealName(game).toLowerCase()}?`;
    const answers = { yes: "Switch", no: "Keep playing" };
    if (!(await confirm(question, stakes(atStake), answers, signal))) return false;
  }
  await put(game, signal);
  return true;
}

/**
 * Nothing is replaced until the package has shown that the new game can be played.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {boolean} [replacing] Whether the deal in progress, if it is another, is now lost.
 */
async function put(game, signal, replacing = true) {
  const { moves, undone } = game;
  const view = await ask("view", { ...startOf(game), moves, undone }, signal);
  if (replacing) session.pause();
  const atStake = replacing && !game.day && gameAtStake();
  if (atStake && atStake.id !== game.id) update(amended(atStake, { left: Date.now() }));
  const opened = amended(game, {});
  save(opened);
  session.open(opened, view);
}

/**
 * Changes a game whether or not it is still on the table.
 * @param {string} id
 * @param {Partial<Game>} fields
 */
export async function amendGame(id, fields) {
  const game = id === session.game.id ? undefined : await latest(id);
  if (id === session.game.id) session.amend(fields);
  else if (game) update(annotated(game, fields));
}

function nextOpening() {
  opening.abort();
  opening = new AbortController();
  return opening.signal;
}
