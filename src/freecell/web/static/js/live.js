// The table that is played on: its size, its names for a screen reader, and what it announces.

import { byId } from "./dom.js";
import { Topic } from "./events.js";
import { clearNote, say } from "./notes.js";
import { session } from "./session.js";
import { settings, settingsChanged } from "./store/settings.js";
import { arrange } from "./table/layout.js";
import { Table } from "./table/table.js";
import { COLUMNS } from "./view.js";
import { capital, cardName, counted, dealName, placeName } from "./words.js";

/** @typedef {import("./view.js").Board} Board */

const NOTES_HEIGHT = 76;

export const table = new Table(byId("table"), "button");
export const resized = new Topic();

export function watchTable() {
  for (const [place, element] of table.places) {
    element.dataset.place = place;
    element.tabIndex = place === COLUMNS[0] ? 0 : -1;
    element.ariaLabel = capital(placeName(place));
  }
  for (const [card, { element }] of table.sprites) {
    element.dataset.card = card;
    element.role = "img";
    element.ariaLabel = cardName(card);
  }

  let fitted = "";
  const fit = () => {
    const { clientWidth: width, clientHeight: height } = table.root;
    const size = { width, height, leftHanded: settings.leftHanded };
    if (JSON.stringify(size) === fitted) return;
    fitted = JSON.stringify(size);
    resized.emit();
    table.resize(size);
    if (table.board) placeNotes(table.board);
  };
  new ResizeObserver(fit).observe(table.root);
  settingsChanged.on(() => {
    document.body.classList.toggle("four-colours", settings.fourColours);
    document.body.classList.toggle("left-handed", settings.leftHanded);
    fit();
  });

  session.drawn.on(({ board, motion }) => {
    table.show(board, motion);
    placeNotes(board);
    for (const [place, cards] of Object.entries(board.piles)) label(place, cards);
  });
  session.moved.on((change) => {
    clearNote("flash");
    if (change.kind === "play") say(describePlay(change.play));
    else if (!change.steps) say(dealName(session.game));
    else say(`${change.steps < 0 ? "Undid" : "Redid"} ${counted(Math.abs(change.steps), "move")}`);
  });
}

/**
 * A place and its cards, for reading out.
 * @param {string} place
 * @param {string[]} cards
 */
export function describePlace(place, cards) {
  const seen = COLUMNS.includes(place) ? cards : cards.slice(-1);
  return `${capital(placeName(place))}: ${seen.map(cardName).join(", ") || "empty"}`;
}

/**
 * @param {import("./view.js").Play} play
 * @param {(card: string) => string} [name]
 */
export function describeMove({ cards, place }, name = cardName) {
  const rest = cards.length > 1 ? ` and ${cards.length - 1} more` : "";
  return `${name(cards[0])}${rest} ${place[0] === "h" ? "home" : `to ${placeName(place)}`}`;
}

/** @param {import("./view.js").Play} play */
function describePlay(play) {
  const { swept } = play;
  const home = swept.length > 8 ? counted(swept.length, "card") : swept.map(cardName).join(", ");
  return describeMove(play) + (home ? `. Went home: ${home}` : "");
}

/**
 * @param {string} place
 * @param {string[]} cards
 */
function label(place, cards) {
  const element = /** @type {HTMLElement} */ (table.places.get(place));
  const more = COLUMNS.includes(place) && cards.length > 1 ? `, last of ${cards.length}` : "";
  const text = describePlace(place, cards.slice(-1)) + more;
  if (element.ariaLabel === text) return;
  element.ariaLabel = text;
  element.ariaDescription = more ? describePlace(place, cards) : null;
}

/** @param {Board} board Notes lie at the bottom, unless that would hide the end of a column. */
function placeNotes(board) {
  const { y, height } = table.frame.places[COLUMNS[0]];
  const ends = [...arrange(table.frame, board)].filter(([card]) =>
    COLUMNS.some((column) => board.piles[column].at(-1) === card),
  );
  const hides = ends.some(([, spot]) => spot.y + table.frame.strip > y + height - NOTES_HEIGHT);
  byId("notes").style.top = hides ? `${y}px` : "";
  byId("notes").classList.toggle("raised", hides);
}
