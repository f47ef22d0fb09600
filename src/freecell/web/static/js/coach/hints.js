// The Hint button: a move on the table, with its reason.

import { button, iconButton } from "../dom.js";
import { release } from "../input/hand.js";
import { describeMove, table } from "../live.js";
import { clearNote, flash, patiently, say, showNote } from "../notes.js";
import { session } from "../session.js";
import { findPlay } from "../view.js";
import { counted } from "../words.js";
import { demonstrate, stopDemonstration } from "./demonstration.js";
import { learn, showLost } from "./outlook.js";

/**
 * @typedef {object} Hint
 * @property {import("../store/records.js").Verdict} verdict
 * @property {string | null} move
 * @property {string} reason
 * @property {string[]} plan
 * @property {string[]} reasons One for each move of the plan.
 */

/** @type {import("../view.js").Play | undefined} */
let advised;

session.moved.on(clearHint);

export function showHint() {
  withHint((hint, view) => {
    advised = hint.move ? findPlay(view, hint.move) : undefined;
    if (!advised) return flash(hint.reason);
    table.point({ advised });
    say(`Hint: ${describeMove(advised)}`);
    const wins = hint.plan.length > 0;
    const actions = [
      button("Play it", playHint, { class: "button primary" }),
      ...(wins ? [button("Show me", showMe)] : []),
      iconButton("close", "Hide the hint", clearHint),
    ];
    const detail = wins ? `Wins in ${counted(hint.plan.length, "move")}` : undefined;
    showNote("hint", hint.reason, { detail, actions });
  });
}

export function playHint() {
  session.act(() => (advised ? session.play(advised) : flash("Ask for a hint first")));
}

export function showMe() {
  withHint((hint) => (hint.plan.length ? demonstrate(hint) : flash(hint.reason)));
}

export function clearHint() {
  advised = undefined;
  table.point({});
  clearNote("hint");
}

/** @param {(hint: Hint, view: import("../view.js").View) => void} use */
function withHint(use) {
  stopDemonstration();
  session.act(async (view) => {
    if (view.status === "won") return flash("The game is won");
    release();
    const asked = session.ask("hint", { plan: session.game.plan });
    /** @type {Hint} */
    const hint = await patiently("Looking for a win…", asked);
    clearHint();
    learn(hint.verdict);
    if (hint.verdict === "impossible") return showLost();
    if (hint.move) session.amend({ hinted: true, plan: hint.plan.join(" ") });
    use(hint, view);
  });
}
