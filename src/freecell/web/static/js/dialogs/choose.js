// Choose a deal: by its number, or by pasting a board.

import { ask } from "../api.js";
import { showMe } from "../coach/hints.js";
import { button, el } from "../dom.js";
import { openStart } from "../games.js";
import { Refusal } from "../refusal.js";
import { MAX_BOARD } from "../store/records.js";
import { settings } from "../store/settings.js";
import { actions, cellsChoice, Dialog } from "./dialog.js";

export function showChoose() {
  const dialog = new Dialog("Choose a deal", "choose");
  let { cells } = settings;
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const number = el("input", {
    ...plain,
    inputmode: "numeric",
    placeholder: "617",
    autofocus: true,
  });
  const board = el("textarea", {
    ...plain,
    rows: 5,
    placeholder: "JD KD 2S 4C 3S 6D 6S\n2D KC KS …",
  });
  // Whichever field was written in last is the one that counts.
  number.addEventListener("input", () => Object.assign(board, { value: "" }));
  board.addEventListener("input", () => Object.assign(number, { value: "" }));

  /** @param {() => void} [then] */
  const open = (then) =>
    dialog.attempt(async () => {
      const text = board.value || number.value;
      if (text.length > MAX_BOARD) {
        throw new Refusal(`a board may have at most ${MAX_BOARD.toLocaleString("en")} characters`);
      }
      const start = await ask("choose", { text, cells }, dialog.signal);
      dialog.leaveFor(async () => (await openStart(start)) && then?.())();
    });
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    open();
  };
  dialog.show(
    el(
      "form",
      { submit },
      el("label", { class: "field" }, "Deal number", number),
      el("p", { class: "aside" }, "1 to 8,589,934,591, the same cards as in the classic game."),
      el("label", { class: "field" }, "Or paste a board", board),
      cellsChoice(cells, (chosen) => {
        cells = chosen;
      }),
      actions(
        button("Solve it", () => open(showMe)),
        el("button", { class: "button primary" }, "Play"),
      ),
    ),
  );
}
