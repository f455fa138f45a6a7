/** Short messages that go away by themselves. */

import { el } from "./dom.js";
import { icon } from "./icons.js";

const MOST_AT_ONCE = 3;
const tray = el("div", { class: "toasts", role: "status", "aria-atomic": false });
document.body.append(tray);

/** A modal dialog covers and silences all that is outside it, so the tray lives in the top one. */
export function rehomeToasts() {
  const modal = [...document.querySelectorAll("dialog:modal")].at(-1);
  const home = modal ?? document.querySelector("[data-toast-dock]") ?? document.body;
  if (tray.parentElement !== home) home.append(tray);
}

/** The player has moved on, and old news would be in the way. Errors stay for their time. */
export function dropToasts() {
  for (const shown of tray.querySelectorAll(".toast:not(.error)")) shown.remove();
}

/**
 * @param {string} text
 * @param {"info" | "error" | "good"} [tone]
 */
export function toast(text, tone = "info") {
  rehomeToasts();
  for (const shown of [...tray.children]) if (shown.textContent === text) shown.remove();
  if (tray.childElementCount >= MOST_AT_ONCE) tray.firstElementChild?.remove();
  const mark = tone !== "info" && icon(tone === "good" ? "check" : "warning");
  const note = el("p", { class: `toast ${tone}` }, mark, text);
  tray.append(note);
  setTimeout(() => note.remove(), 3500 + 45 * text.length);
}
