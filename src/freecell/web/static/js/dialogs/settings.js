// Settings, with export and import.

import { today } from "../days.js";
import { button, el } from "../dom.js";
import { Refusal } from "../refusal.js";
import { session } from "../session.js";
import { allGames, record, unreadable } from "../store/history.js";
import { asides } from "../store/local.js";
import { merge } from "../store/records.js";
import { gamesInHand, inSlot, save, slotOf } from "../store/saves.js";
import { changeSettings, settings } from "../store/settings.js";
import { MAX_IMPORT_BYTES, readTransfer, writeTransfer } from "../store/transfer.js";
import { counted } from "../words.js";
import { actions, cellsChoice, Dialog } from "./dialog.js";

const SWITCHES = /** @type {const} */ ([
  ["fourColours", "Four-colour suits"],
  ["leftHanded", "Left-handed layout"],
  ["sound", "Sound"],
  ["hideClock", "Hide the clock"],
  ["indicator", "Show if the game is winnable"],
]);

export function showSettings() {
  const dialog = new Dialog("Settings", "settings");
  const choices = el("div", {}, ...controls());
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", () =>
    dialog.attempt(async () => {
      const [file] = picker.files ?? [];
      picker.value = "";
      if (!file) return;
      dialog.tell(`Imported ${counted(await importFile(file), "game")} and the settings.`);
      choices.replaceChildren(...controls());
    }),
  );
  dialog.show(
    choices,
    el("p", { class: "aside" }, "Fewer cells make a harder game, from the next deal on."),
    el("h3", {}, "Your games"),
    el("p", { class: "aside" }, "They are kept in this browser. A file takes them to another."),
    actions(
      button("Export", exportFile),
      button("Import", () => picker.click()),
    ),
    picker,
  );
}

function controls() {
  const switches = SWITCHES.map(([key, label]) => {
    const input = el("input", { type: "checkbox", role: "switch", checked: settings[key] });
    input.addEventListener("change", () => changeSettings({ [key]: input.checked }));
    return el("label", { class: "row" }, label, input);
  });
  return [...switches, cellsChoice(settings.cells, (cells) => changeSettings({ cells }))];
}

async function exportFile() {
  session.amend({});
  const transfer = { settings, inHand: gamesInHand(), games: await allGames() };
  const json = writeTransfer(transfer, { saves: asides(), games: unreadable });
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  el("a", { href, download: `freecell-${today()}.json` }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** @param {File} file Its games join those that are here; none is lost or counted twice. */
async function importFile(file) {
  const { settings: imported, inHand, games } = await readFile(file);
  await record(games);
  changeSettings(imported);
  for (const game of inHand) {
    const here = inSlot(slotOf(game));
    const same = here?.id === game.id;
    if (!same && here && here.started !== null && !here.win) continue;
    const kept = same ? merge(here, game) : game;
    save(kept);
    if (kept.id === session.game.id) session.adopt(kept);
    else if (here?.id === session.game.id) session.open(kept);
  }
  return games.length;
}

/** @param {File} file */
async function readFile(file) {
  try {
    if (file.size > MAX_IMPORT_BYTES) throw new Refusal(`it is over ${MAX_IMPORT_BYTES >> 20} MB`);
    return readTransfer(await file.text());
  } catch (error) {
    const reason = error instanceof Refusal ? error.message : "it cannot be read";
    throw new Refusal(`nothing was imported from that file: ${reason}`);
  }
}
