// The player's settings, shared by every open tab.

import { Topic } from "../events.js";
import { load, store } from "./local.js";
import { DEFAULT_SETTINGS, readSettings } from "./records.js";

export const settings = { ...DEFAULT_SETTINGS };
export const settingsChanged = new Topic();

export function loadSettings() {
  Object.assign(settings, load("settings", readSettings));
  settingsChanged.emit();
}

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  store("settings", Object.assign(settings, load("settings", readSettings), changes));
  settingsChanged.emit();
}
