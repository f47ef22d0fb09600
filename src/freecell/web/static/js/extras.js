// All that the first frame can do without: the coach, dialogs and sound.

import { watchAssessment } from "./coach/assessment.js";
import { stopDemonstration } from "./coach/demonstration.js";
import { clearHint, playHint, showHint, showMe } from "./coach/hints.js";
import { backToWinnable, watchOutlook } from "./coach/outlook.js";
import { watchEndings } from "./dialogs/endings.js";
import { showKeys } from "./dialogs/keys.js";
import { showMenu } from "./dialogs/menu.js";
import { watchSounds } from "./sound.js";

watchOutlook();
watchAssessment();
watchEndings();
watchSounds();

/** By their keys. */
export const commands = {
  h: showHint,
  p: playHint,
  s: showMe,
  b: backToWinnable,
  m: showMenu,
  "?": showKeys,
  escape() {
    stopDemonstration();
    clearHint();
  },
};
