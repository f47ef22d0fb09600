import assert from "node:assert/strict";
import { test } from "node:test";
import { dayBefore, isDay } from "../../../src/freecell/web/static/js/days.js";
import { newGame } from "../../../src/freecell/web/static/js/store/records.js";
import {
  bestFor,
  dailyStreak,
  statistics,
} from "../../../src/freecell/web/static/js/store/statistics.js";
import { clockText, spoken } from "../../../src/freecell/web/static/js/words.js";

const game = (fields) => ({
  ...newGame({ deal: 1, board: null, cells: 4 }),
  started: 1,
  ...fields,
});
const won = (at, win = {}, fields = {}) =>
  game({
    win: { moves: "1a 2b 3c", time: 9000, hinted: false, at, day: "2027-01-01", ...win },
    ...fields,
  });
const daily = (day, on = day) => won(1, { day: on }, { day });

test("a streak is broken by a loss, but not by an impossible or unfinished deal", () => {
  const games = [won(1), won(2), won(3), game({ left: 4 }), won(5), won(8)];
  games.push(game({ left: 6, verdict: "impossible" }), game({ started: 7 }));
  const { played, streak, bestStreak } = statistics(games.reverse(), 4);
  assert.deepEqual([played, streak, bestStreak], [8, 2, 3]);
});

test("hinted wins, pasted boards and other numbers of cells set no record", () => {
  const quick = { moves: "1a", time: 1 };
  const games = [
    won(1),
    won(2, { ...quick, hinted: true }),
    won(3, quick, { deal: null, board: "…" }),
    won(4, quick, { cells: 3 }),
  ];
  assert.deepEqual(statistics(games, 4).best, { moves: 3, time: 9000 });
  assert.equal(statistics(games, 4).won, 2);
  assert.deepEqual(bestFor([...games, won(5, quick, { deal: 2 })], games[0]), {
    moves: 3,
    time: 9000,
  });
});

test("the daily streak counts days won on the day, and waits for today's", () => {
  const games = [daily("2026-12-30", "2027-01-01"), daily("2026-12-31"), daily("2027-01-01")];
  const streaks = ["2027-01-01", "2027-01-02", "2027-01-03"].map((day) => dailyStreak(games, day));
  assert.deepEqual(streaks, [2, 2, 0]);
});

test("days follow the calendar when the clocks change", () => {
  process.env.TZ = "America/Santiago";
  assert.deepEqual(["2027-09-06", "2027-09-05", "2028-03-01"].map(dayBefore), [
    "2027-09-05",
    "2027-09-04",
    "2028-02-29",
  ]);
  assert.deepEqual(["2028-02-29", "2027-02-29", "2027-1-5", 7].map(isDay), [
    true,
    false,
    false,
    false,
  ]);
});

test("times and cards are put in a player's words", () => {
  assert.deepEqual([0, 59_999, 61_000, 3_605_000].map(clockText), [
    "0:00",
    "0:59",
    "1:01",
    "1:00:05",
  ]);
  assert.equal(spoken("10♥ does not go on A♣"), "10 of hearts does not go on Ace of clubs");
});
