// What is always in view beside the cards: the deal, moves, time, and the state of Undo and Redo.

import { dayText, today } from "./days.js";
import { byId } from "./dom.js";
import { session } from "./session.js";
import { changeSettings, settings, settingsChanged } from "./store/settings.js";
import { lengthOf } from "./store/statistics.js";
import { capital, clockText, dealName } from "./words.js";

const OUTLOOKS = {
  winnable: "Winnable",
  impossible: "Lost",
  unknown: "Unknown",
  checking: "Checking",
  won: "Won",
  off: "Off",
};

export function watchShelf() {
  const toggle = () => changeSettings({ indicator: !settings.indicator });
  byId("outlook").addEventListener("click", toggle);
  settingsChanged.on(() => showOutlook(settings.indicator ? "checking" : "off"));
  session.changed.on(draw);
  settingsChanged.on(draw);
  setInterval(() => write("time", clockText(session.time)), 200);
}

/** @param {keyof typeof OUTLOOKS} outlook */
export function showOutlook(outlook) {
  byId("outlook").ariaPressed = String(outlook !== "off");
  byId("outlook").dataset.outlook = outlook;
  write("outlook-text", OUTLOOKS[outlook]);
}

function draw() {
  const { game, view, won, busy } = session;
  byId("game").dataset.status = won ? "won" : (view?.status ?? "playing");
  byId("game").toggleAttribute("data-busy", busy);
  byId("clock").hidden = settings.hideClock;
  byId("undo").ariaDisabled = String(!game.moves);
  byId("redo").ariaDisabled = String(!game.undone);
  if (!session.opened) return;

  const day = game.day && (game.day === today() ? "Today" : dayText(game.day));
  const verdict =
    game.verdict === null || game.verdict === "unknown" ? "not checked" : game.verdict;
  const facts = [verdict, game.difficulty];
  write("deal-label", day ? `${day}’s deal` : "Deal");
  write("deal", game.deal === null ? "Pasted" : String(game.deal));
  byId("deal").classList.toggle("long", (game.deal ?? 0) >= 1e7);
  write("deal-facts", capital(facts.filter(Boolean).join(" · ")));
  write("moves", String(lengthOf(game.moves)));
  const par = game.par === null ? "" : `Par ${game.par}`;
  write("par", game.rival ? `Beat ${lengthOf(game.rival.moves)}` : par);
  write("time", clockText(session.time));
  write("rival-time", game.rival ? `Beat ${clockText(game.rival.time)}` : "");
  document.title = `FreeCell · ${dealName(game)}`;
}

/**
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
