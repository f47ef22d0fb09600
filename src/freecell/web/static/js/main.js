// Puts the table together.

import { outage } from "./api.js";
import { button, byId } from "./dom.js";
import { watchGames } from "./games.js";
import { watchKeyboard } from "./input/keyboard.js";
import { watchPointer } from "./input/pointer.js";
import { watchTable } from "./live.js";
import { clearNote, patiently, showNote } from "./notes.js";
import { session } from "./session.js";
import { watchShelf } from "./shelf.js";
import { trouble } from "./store/local.js";
import { loadSettings } from "./store/settings.js";

// The rest is fetched once the cards are down, and before the server can have gone away.
const dealt = new Promise((resolve) => {
  session.viewed.on(() => requestAnimationFrame(() => setTimeout(resolve)));
});
const extras = dealt.then(() => import("./extras.js"));
/** @param {keyof Awaited<typeof extras>["commands"]} key */
const command = (key) => async () => (await extras).commands[key]();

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
watchPointer();
const KEYS = /** @type {const} */ (["h", "p", "s", "b", "m", "?", "escape"]);
watchKeyboard(Object.fromEntries(KEYS.map((key) => [key, command(key)])));
byId("undo").addEventListener("click", () => session.undo());
byId("redo").addEventListener("click", () => session.redo());
byId("hint").addEventListener("click", command("h"));
byId("menu").addEventListener("click", command("m"));
addEventListener("storage", ({ key }) => key?.endsWith(".settings") && loadSettings());

loadSettings();
watchGames();
patiently("Getting ready…", dealt);
