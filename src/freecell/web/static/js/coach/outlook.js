// Whether the game can still be won: the indicator, and the way back.

import { button } from "../dom.js";
import { attempt, clearNote, flash, patiently, showNote } from "../notes.js";
import { session } from "../session.js";
import { showOutlook } from "../shelf.js";
import { settings, settingsChanged } from "../store/settings.js";
import { lengthOf } from "../store/statistics.js";
import { counted } from "../words.js";

/** @typedef {import("../store/records.js").Verdict} Verdict */

/** Most verdicts come sooner than this, and then the indicator does not blink. */
const PATIENCE = 120;

const wayBack = [button("Back to winnable", backToWinnable, { class: "button primary" })];
/** @type {Verdict | null} Of the position on the table. */
let known = null;
let timer = 0;

export function watchOutlook() {
  const refresh = () => {
    draw();
    check();
  };
  settingsChanged.on(refresh);
  session.moved.on(({ kind }) => {
    if (kind !== "play" || known !== "impossible") known = null; // No move mends a lost game.
    clearTimeout(timer);
    if (known || kind === "open" || !settings.indicator) draw();
    else timer = setTimeout(draw, PATIENCE);
  });
  session.viewed.on(check);
  refresh();
}

function check() {
  if (session.won) draw();
  else if (settings.indicator && session.view && !known) {
    attempt(async () => learn((await session.ask("verdict")).verdict));
  }
}

/** @param {Verdict} verdict What a search has made of the position on the table. */
export function learn(verdict) {
  if (verdict !== "unknown" || !known) known = verdict;
  draw();
}

function draw() {
  clearTimeout(timer);
  const state = settings.indicator ? (session.won ? "won" : (known ?? "checking")) : "off";
  showOutlook(state);
  if (state === "impossible") showLost();
  else clearNote("lost");
}

export function showLost() {
  const { verdict, moves } = session.game;
  if (verdict === "impossible" || !moves) showNote("lost", "This deal cannot be won");
  else showNote("lost", "No win is left", { actions: wayBack });
}

export function backToWinnable() {
  session.act(async () => {
    const { moves, proved } = await patiently("Looking back…", session.ask("last_winnable"));
    if (moves === null) {
      return flash(proved ? "This deal cannot be won" : "No winnable position was found in time");
    }
    const steps = lengthOf(session.game.moves) - moves;
    if (!steps) return flash("This position can still be won");
    session.goTo(moves, { leap: true });
    flash(`Back ${counted(steps, "move")}, to the last position known to be winnable`);
  });
}
