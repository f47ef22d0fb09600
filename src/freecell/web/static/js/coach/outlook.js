// Whether the game can still be won: the indicator, and the way back.

import { button, byId } from "../dom.js";
import { attempt, clearNote, flash, patiently, showNote } from "../notes.js";
import { session } from "../session.js";
import { changeSettings, settings, settingsChanged } from "../store/settings.js";
import { lengthOf } from "../store/statistics.js";
import { counted } from "../words.js";

/** Most verdicts come sooner than this, and then the indicator does not blink. */
const PATIENCE = 120;
const LABELS = {
  winnable: "Winnable",
  impossible: "Lost",
  unknown: "Unknown",
  checking: "Checking",
  won: "Won",
  off: "Off",
};

const wayBack = [button("Back to winnable", backToWinnable, { class: "button primary" })];
let timer = 0;
let lostIsShown = false;

export function watchOutlook() {
  byId("outlook").addEventListener("click", () =>
    changeSettings({ indicator: !settings.indicator }),
  );
  settingsChanged.on(check);
  session.moved.on(({ kind }) => {
    // A lost game stays lost, so the note need not come and go with every move.
    if (kind !== "play" || !settings.indicator) clearLost();
    clearTimeout(timer);
    if (settings.indicator) timer = setTimeout(indicate, PATIENCE, "checking");
  });
  session.viewed.on(check);
}

function check() {
  byId("outlook").ariaPressed = String(settings.indicator);
  if (!settings.indicator || session.won) {
    clearLost();
    return indicate(settings.indicator ? "won" : "off");
  }
  if (byId("outlook").dataset.outlook === "off") indicate("checking");
  if (!session.view) return;
  attempt(async () => {
    const { verdict } = await session.ask("verdict");
    if (!settings.indicator) return;
    const stillLost = verdict === "unknown" && lostIsShown;
    indicate(stillLost ? "impossible" : verdict);
    if (verdict === "impossible") showLost();
  });
}

/** @param {keyof typeof LABELS} state */
function indicate(state) {
  clearTimeout(timer);
  byId("outlook").dataset.outlook = state;
  byId("outlook-text").textContent = LABELS[state];
}

export function showLost() {
  lostIsShown = true;
  const { verdict, moves } = session.game;
  if (verdict === "impossible" || !moves) showNote("lost", "This deal cannot be won");
  else showNote("lost", "No win is left", { actions: wayBack });
}

function clearLost() {
  lostIsShown = false;
  clearNote("lost");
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
