// Sending a deal to someone, with a score to beat if there is one; and copying the game out.

import { button, el } from "../dom.js";
import { Refusal } from "../refusal.js";
import { session } from "../session.js";
import { writeLink } from "../store/links.js";
import { lengthOf } from "../store/statistics.js";
import { clockText, counted } from "../words.js";
import { actions, Dialog } from "./dialog.js";

const THIS_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;
const THIS_NETWORK = /^((10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|[^.]+|.*\.local)$/;

export function showShare() {
  const { game } = session;
  const dialog = new Dialog("Share", "share");
  const preview = el("textarea", { readonly: true, rows: 4, "aria-label": "Message to share" });
  const withScore = el("input", { type: "checkbox", role: "switch", checked: true, change: write });
  const reach = linkReach(location.hostname);

  function write() {
    const score = withScore.checked ? game.win : null;
    const name = game.deal === null ? "a FreeCell position" : `FreeCell deal ${game.deal}`;
    const deal = game.cells < 4 ? `${name} with ${counted(game.cells, "free cell")}` : name;
    const result =
      score && `${counted(lengthOf(score.moves), "move")} and ${clockText(score.time)}`;
    const help = score?.hinted ? ", with hints" : "";
    preview.value = [
      score ? `I won ${deal} in ${result}${help}. Can you beat that?` : `Try ${deal}.`,
      new URL(writeLink(game, score), location.href),
      ...(reach ? [`(The link works only on my ${reach}.)`] : []),
    ].join("\n");
  }

  /** @type {(text: string, what: string) => unknown} */
  const copyOut = (text, what) =>
    dialog.attempt(async () => {
      if (!text) throw new Refusal("there is nothing to copy yet");
      await copy(text, dialog.body);
      dialog.tell(`Copied ${what}.`);
    });
  const copyMessage = () => copyOut(preview.value, "the message and its link");
  const send = () =>
    navigator
      .share({ text: preview.value })
      .catch((error) => error.name === "AbortError" || copyMessage());

  write();
  const primary = { class: "button primary", autofocus: true };
  dialog.show(
    preview,
    game.win && el("label", { class: "row" }, "Include my moves and time", withScore),
    reach && el("p", { class: "warning" }, warning(reach, game.deal)),
    actions(
      "share" in navigator
        ? button("Share…", send, primary)
        : button("Copy link", copyMessage, primary),
    ),
    el("h3", {}, "This game as text"),
    actions(
      button("Copy board", () => copyOut(session.view?.text ?? "", "the board")),
      button("Copy moves", () => copyOut(session.game.moves, "the moves")),
    ),
  );
}

/** @param {string} hostname */
function linkReach(hostname) {
  if (THIS_MACHINE.test(hostname)) return "machine";
  return THIS_NETWORK.test(hostname) ? "network" : null;
}

/**
 * @param {string} reach
 * @param {number | null} deal
 */
function warning(reach, deal) {
  const instead = deal === null ? "paste the board" : `choose deal ${deal}`;
  return `This link works only on this ${reach}. Anyone else can ${instead} in their own FreeCell.`;
}

/**
 * A page on the local network is not a secure context, and has only the older way to copy.
 * @param {string} text
 * @param {HTMLElement} within
 */
async function copy(text, within) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const field = within.appendChild(el("textarea", { class: "unseen", readonly: true }, text));
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused.focus();
    if (!copied) throw new Refusal("the browser does not allow copying here");
  }
}
