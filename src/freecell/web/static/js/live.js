// The table that is played on: its size, its names for a screen reader, and what it announces.

import { byId } from "./dom.js";
import { Topic } from "./events.js";
import { clearNote, say } from "./notes.js";
import { session } from "./session.js";
import { settings, settingsChanged } from "./store/settings.js";
import { Table } from "./table/table.js";
import { COLUMNS } from "./view.js";
import { capital, cardName, counted, dealName, placeName } from "./words.js";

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
    placeNotes();
  };
  new ResizeObserver(fit).observe(table.root);
  new MutationObserver(placeNotes).observe(byId("notes"), { childList: true, subtree: true });
  settingsChanged.on(() => {
    document.body.classList.toggle("four-colours", settings.fourColours);
    document.body.classList.toggle("left-handed", settings.leftHanded);
    fit();
  });

  session.drawn.on(({ board, motion }) => {
    table.show(board, motion);
    for (const [place, cards] of Object.entries(board.piles)) label(place, cards);
  });
  session.viewed.on(({ lifts }) => table.mark("movable", Object.keys(lifts)));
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

/** Notes lie at the foot of the columns, or at their head if that hides fewer cards that matter. */
function placeNotes() {
  const notes = byId("notes");
  const { board, frame } = table;
  if (!board || !notes.childElementCount) return;
  const { y, height } = frame.places[COLUMNS[0]];
  const ends = COLUMNS.flatMap((column) => board.piles[column].slice(-1));
  /** @param {number} top */
  const hidden = (top) => {
    let weight = 0;
    for (const [card, { spot, element }] of table.sprites) {
      if (spot.y + frame.strip <= top || spot.y >= top + notes.offsetHeight) continue;
      weight += element.matches(".advised, .aimed") ? 10 : Number(ends.includes(card));
    }
    return weight;
  };
  const raised = hidden(y) < hidden(y + height - notes.offsetHeight);
  notes.style.top = raised ? `${y}px` : "";
  notes.classList.toggle("raised", raised);
}
