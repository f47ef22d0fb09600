import { ask } from "../api.js";
import { el } from "../dom.js";
import { dealNew, gameAtStake, stakes } from "../games.js";
import { changeSettings, settings } from "../store/settings.js";
import { suitShape } from "../table/faces.js";
import { capital } from "../words.js";
import { cellsChoice, Dialog } from "./dialog.js";

const LEVELS = {
  any: "Whatever the shuffle brings",
  easy: "Forgives a slip or two",
  medium: "Needs a little planning",
  hard: "Few ways through",
  expert: "Every free cell counts",
};

export async function showNewDeal() {
  const dialog = new Dialog("New deal", "new-deal");
  const choices = Object.entries(LEVELS).map(([level, about], dots) => {
    const difficulty = level === "any" ? null : level;
    const click = dialog.leaveFor(() => {
      changeSettings({ difficulty });
      return dealNew();
    });
    return el(
      "button",
      {
        type: "button",
        class: "item",
        value: level,
        autofocus: difficulty === settings.difficulty,
        click,
      },
      el("span", {}, el("b", {}, capital(level)), " ", el("small", {}, about)),
      dots > 0 &&
        el(
          "span",
          { class: "dots" },
          ...[1, 2, 3, 4].map((n) => suitShape("S", n > dots ? "unlit" : "")),
        ),
    );
  });
  const atStake = gameAtStake();
  /** @type {string[][] | undefined} By number of cells. */
  let levels;
  const offer = () => {
    for (const choice of choices.slice(1)) {
      choice.disabled = levels?.[settings.cells].includes(choice.value) === false;
    }
  };
  dialog.show(
    atStake && el("p", { class: "warning" }, stakes(atStake)),
    ...choices,
    cellsChoice(settings.cells, (cells) => {
      changeSettings({ cells });
      offer();
    }),
    el("p", { class: "aside" }, "The solver has won every deal on offer."),
  );
  ({ levels } = await ask("levels", {}, dialog.signal));
  offer();
}
