import { el } from "../dom.js";
import { Dialog } from "./dialog.js";

const KEYS = [
  ["← →", "Go round the cells, foundations and columns"],
  ["↑ ↓", "Take more or fewer cards of a run"],
  ["Enter Space", "Pick up, put down"],
  ["1–8", "Pick up a column’s run, or drop the part that fits"],
  ["0", "Pick up the next free cell’s card"],
  ["C", "Park the card in a free cell"],
  ["F", "Send the card home"],
  ["Esc", "Put the cards back"],
  ["U R", "Undo, redo (also Ctrl-Z, Shift-Ctrl-Z)"],
  ["H P S", "Hint, play the hint, show me the win"],
  ["B", "Back to the last winnable position"],
  ["L", "Have a screen reader list the column"],
  ["M ?", "Menu, this list"],
];

export function keyList() {
  const rows = KEYS.flatMap(([keys, effect]) => [
    el("dt", {}, ...keys.split(" ").flatMap((key) => [el("kbd", {}, key), " "])),
    el("dd", {}, effect),
  ]);
  return el("dl", { class: "keys" }, ...rows);
}

export function showKeys() {
  new Dialog("Keys", "key-list").show(keyList()).body.tabIndex = 0;
}
