// The days' deals, month by month.

import { dateOf, dayOf, dayText, today } from "../days.js";
import { el, icon, iconButton } from "../dom.js";
import { openDay } from "../games.js";
import { allGames } from "../store/history.js";
import { dailyResults, dailyStreak } from "../store/statistics.js";
import { counted } from "../words.js";
import { Dialog } from "./dialog.js";

const RESULTS = { won: "won on the day", late: "won later", begun: "begun" };
const MARKS = { won: "star", late: "check", begun: "dot" };
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

export async function showCalendar() {
  const games = await allGames();
  const results = dailyResults(games);
  const dialog = new Dialog("Daily deals", "calendar");
  const title = el("h3", { "aria-live": "polite" });
  const grid = el("div", { class: "days", keydown: walk });
  const next = iconButton("right", "Next month", () => turn(1));
  let chosen = today();

  /** @param {string} day */
  function dayButton(day) {
    const result = results.get(day);
    const name = dayText(day, { dateStyle: "long" });
    const attributes = {
      type: "button",
      class: `day ${result ?? ""}`,
      "aria-label": result ? `${name}, ${RESULTS[result]}` : name,
      "aria-current": day === today() && "date",
      tabindex: day === chosen ? 0 : -1,
      autofocus: day === chosen,
      disabled: day > today(),
      click: dialog.leaveFor(() => openDay(day)),
    };
    return el("button", attributes, String(dateOf(day).getDate()), result && icon(MARKS[result]));
  }

  /** @param {Date} date The month that holds it is drawn. */
  function draw(date) {
    chosen = dayOf(new Date(Math.min(date.getTime(), Date.now())));
    const [year, month] = [dateOf(chosen).getFullYear(), dateOf(chosen).getMonth()];
    const length = new Date(year, month + 1, 0).getDate();
    const days = Array.from({ length }, (_, n) => dayButton(dayOf(new Date(year, month, n + 1))));
    days[0].style.gridColumnStart = String(new Date(year, month, 1).getDay() || 7);
    const weekdays = [..."MTWTFSS"].map((day) => el("span", { "aria-hidden": "true" }, day));
    title.textContent = dayText(chosen, { month: "long", year: "numeric" });
    next.ariaDisabled = String(chosen.slice(0, 7) === today().slice(0, 7));
    grid.replaceChildren(...weekdays, ...days);
  }

  /** @param {number} months */
  function turn(months) {
    draw(new Date(dateOf(chosen).getFullYear(), dateOf(chosen).getMonth() + months, 1));
  }

  /** @param {KeyboardEvent} event */
  function walk(event) {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const date = dateOf(chosen);
    date.setDate(date.getDate() + STEPS[event.key]);
    draw(date);
    /** @type {HTMLElement} */ (grid.querySelector("[tabindex='0']")).focus();
  }

  draw(new Date());
  const key = /** @type {const} */ (["won", "late", "begun"]).map((result) =>
    el("span", { class: result }, icon(MARKS[result]), RESULTS[result]),
  );
  dialog.show(
    el(
      "div",
      { class: "row" },
      iconButton("left", "Previous month", () => turn(-1)),
      title,
      next,
    ),
    grid,
    el("p", { class: "key aside" }, ...key),
    el("p", { class: "streak" }, `Daily streak: ${counted(dailyStreak(games, today()), "day")}`),
  );
}
