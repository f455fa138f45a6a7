/** Calls a player to a table at which a game has started for them. */

import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { yourTurnSound } from "../sound.js";
import { gettext } from "../words.js";

/** @type {import("../dialog.js").Dialog | undefined} */
let call;

/**
 * Nobody is pulled unasked from a game that they are playing. Call it for as long as it holds.
 * @param {string} path
 * @param {string} why
 * @param {() => void} going Called as they go, or if they are there already.
 */
export function summon(path, why, going) {
  if (location.pathname === path) return going();
  if (!document.hidden && !document.querySelector(".table")) {
    going();
    return location.assign(path);
  }
  if (call?.element.isConnected) return;
  yourTurnSound();
  const go = { class: "button primary", href: path, onclick: going };
  call = openDialog({
    title: gettext("Your table is ready"),
    body: el("p", {}, why),
    footer: el("a", go, gettext("Take your seat")),
    required: true,
  });
}

/** They have gone to it in another tab. */
export const dropSummons = () => call?.close();
