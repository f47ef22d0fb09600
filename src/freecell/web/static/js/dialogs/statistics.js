// The player's figures, and the history of their games.

import { dayOf, dayText, today } from "../days.js";
import { button, el } from "../dom.js";
import { reopen } from "../games.js";
import { session } from "../session.js";
import { allGames } from "../store/history.js";
import { dailyStreak, dateOfGame, lengthOf, statistics } from "../store/statistics.js";
import { clockText, counted, dealName } from "../words.js";
import { cellsChoice, Dialog, figures } from "./dialog.js";
import { showReview } from "./review.js";

/** @typedef {import("../store/records.js").Game} Game */

const PAGE = 20;

export async function showStatistics() {
  const games = await allGames();
  const dialog = new Dialog("Statistics", "statistics");
  const sheet = el("div", { class: "sheet" });

  /** @param {number} cells */
  function draw(cells) {
    const { played, won, streak, bestStreak, best } = statistics(games, cells);
    const number = (/** @type {number} */ n) => n.toLocaleString("en");
    // 100% is kept for those who have won them all.
    const rate = Math.min(Math.round((100 * won) / played), won < played ? 99 : 100);
    sheet.replaceChildren(
      figures([
        ["Played", number(played)],
        ["Won", number(won)],
        ["Win rate", played ? `${rate}%` : "–"],
        ["Daily streak", number(dailyStreak(games, today()))],
        ["Current streak", number(streak)],
        ["Best streak", number(bestStreak)],
        ["Fewest moves", best ? number(best.moves) : "–"],
        ["Best time", best ? clockText(best.time) : "–"],
      ]),
      el("h3", {}, "History"),
      ...history(
        dialog,
        games.filter((game) => game.cells === cells),
      ),
    );
  }

  draw(session.game.cells);
  dialog.show(cellsChoice(session.game.cells, draw), sheet);
}

/**
 * @param {Dialog} dialog
 * @param {Game[]} games
 */
function history(dialog, games) {
  if (!games.length) return [el("p", { class: "aside" }, "Your games will be listed here.")];
  games.sort((a, b) => dateOfGame(b) - dateOfGame(a));
  const list = el("ol", { class: "history" });
  const extend = () => {
    const rows = games.splice(0, PAGE).map((game) => row(dialog, game));
    list.append(...rows);
    more.hidden = !games.length;
    return rows[0];
  };
  const more = button("Show more", () => extend().querySelector("button")?.focus());
  extend();
  return [list, more];
}

/**
 * @param {Dialog} dialog
 * @param {Game} game
 */
function row(dialog, game) {
  const { moves, time } = game.win ?? game;
  const unwon = game.verdict === "impossible" ? "Impossible" : game.left ? "Lost" : "In progress";
  const result = game.win ? (game.win.hinted ? "Won with hints" : "Won") : unwon;
  const name = dealName(game);
  const facts = [
    game.day ? `Daily, ${dayText(game.day)}` : dayText(dayOf(new Date(dateOfGame(game)))),
    counted(lengthOf(moves), "move"),
    game.par !== null && `par ${game.par}`,
    clockText(time),
  ];
  const badge = el("span", { class: game.win ? "badge won" : "badge" }, result);
  return el(
    "li",
    {},
    el("p", {}, el("b", {}, name), " ", badge, el("small", {}, facts.filter(Boolean).join(" · "))),
    button("Review", () => showReview(game, moves), { "aria-label": `Review ${name}` }),
    button(
      "Open",
      dialog.leaveFor(() => reopen(game)),
      { "aria-label": `Open ${name}` },
    ),
  );
}
