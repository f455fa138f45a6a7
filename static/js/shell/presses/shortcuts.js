/** A letter presses the control that names it in `aria-keyshortcuts`. */

import { preference } from "../prefs.js";
import { gettext } from "../words.js";
import { isDeliberate } from "./guard.js";

export const letterKeys = preference("letter-keys", {
  label: gettext("Letter keys"),
  // Translators: the letters are keys, and stay the same in every language.
  help: gettext("R rolls, D draws from the deck, T trades, P plans and E ends the turn."),
  on: true,
});

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function listenForShortcuts(root, signal) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
    if (altKey || ctrlKey || metaKey || repeat || !/^[a-z]$/i.test(key)) return;
    const typing = target instanceof Element && target.closest("[type=text], textarea, select");
    if (typing || !letterKeys.isOn() || document.querySelector("dialog:modal")) return;
    const control = root.querySelector(`[aria-keyshortcuts="${key}" i]`);
    if (!(control instanceof HTMLElement) || control.closest("[hidden]")) return;
    event.preventDefault();
    if (isDeliberate(control)) control.click();
  };
  addEventListener("keydown", onkeydown, { signal });
}
