// Puts the table together.

import { outage } from "./api.js";
import { watchAssessment } from "./coach/assessment.js";
import { stopDemonstration } from "./coach/demonstration.js";
import { clearHint, playHint, showHint, showMe } from "./coach/hints.js";
import { backToWinnable, watchOutlook } from "./coach/outlook.js";
import { button, byId } from "./dom.js";
import { watchGames } from "./games.js";
import { watchKeyboard } from "./input/keyboard.js";
import { watchPointer } from "./input/pointer.js";
import { watchTable } from "./live.js";
import { clearNote, patiently, showNote } from "./notes.js";
import { session } from "./session.js";
import { watchShelf } from "./shelf.js";
import { watchSounds } from "./sound.js";
import { allGames } from "./store/history.js";
import { trouble } from "./store/local.js";
import { loadSettings } from "./store/settings.js";

// The dialogs are fetched once the cards are down, and before the server can have gone away.
const dealt = new Promise((resolve) => {
  session.viewed.on(() => requestAnimationFrame(() => setTimeout(resolve)));
});
const dialogs = dealt.then(() => import("./dialogs/index.js"));
const showMenu = async () => (await dialogs).showMenu();

/** @type {Set<string>} */
const told = new Set();
trouble.on((message) => {
  if (told.has(message)) return;
  const key = `trouble trouble-${told.add(message).size}`;
  showNote(key, message, { actions: [button("OK", () => clearNote(key))] });
});
outage.on((away) => {
  const detail = "Your moves are safe. Play carries on when its server is back";
  if (away) showNote("trouble", "The game is not answering", { detail });
  else clearNote("trouble");
});

watchTable();
watchShelf();
watchSounds();
watchOutlook();
watchAssessment();
watchPointer();
watchKeyboard({
  h: showHint,
  p: playHint,
  s: showMe,
  b: backToWinnable,
  m: showMenu,
  "?": async () => (await dialogs).showKeys(),
  escape() {
    stopDemonstration();
    clearHint();
  },
});
byId("undo").addEventListener("click", () => session.undo());
byId("redo").addEventListener("click", () => session.redo());
byId("hint").addEventListener("click", showHint);
byId("menu").addEventListener("click", showMenu);
addEventListener("storage", ({ key }) => key?.endsWith(".settings") && loadSettings());

loadSettings();
watchGames();
patiently("Getting ready…", dealt);
dialogs.then(({ watchEndings }) => {
  watchEndings();
  allGames();
});
