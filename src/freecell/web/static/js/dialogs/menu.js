import { today } from "../days.js";
import { el, icon } from "../dom.js";
import { dealInHand, openDay, openGame } from "../games.js";
import { session } from "../session.js";
import { dealName } from "../words.js";
import { showCalendar } from "./calendar.js";
import { showChoose } from "./choose.js";
import { Dialog } from "./dialog.js";
import { showGuide } from "./guide.js";
import { showNewDeal } from "./new-deal.js";
import { showReview } from "./review.js";
import { showSettings } from "./settings.js";
import { showShare } from "./share.js";
import { showStatistics } from "./statistics.js";

export function showMenu() {
  const dialog = new Dialog("FreeCell", "menu");
  /** @type {(name: string, label: string, work: () => unknown) => HTMLElement} */
  const item = (name, label, work) =>
    el(
      "button",
      { type: "button", class: "item", click: dialog.leaveFor(work) },
      icon(name),
      label,
    );
  const waiting = session.game.day ? dealInHand() : undefined;
  const first = item("cards", "New deal", showNewDeal);
  first.autofocus = true;
  dialog.show(
    waiting && item("undo", `Back to ${dealName(waiting).toLowerCase()}`, () => openGame(waiting)),
    first,
    item("sun", "Today’s deal", () => openDay(today())),
    item("number", "Choose a deal", showChoose),
    item("calendar", "Calendar", showCalendar),
    item("replay", "Replay this deal", () => session.replay()),
    item("graph", "Review", () => showReview(session.game, session.game.moves)),
    item("share", "Share", showShare),
    item("bars", "Statistics", showStatistics),
    item("book", "How to play", () => showGuide("rules", "How to play")),
    item("hint", "Strategy", () => showGuide("strategy", "Strategy")),
    item("sliders", "Settings", showSettings),
  );
}
