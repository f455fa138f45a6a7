/** A press that makes a room or an event, and goes there. */

import { setAttributes } from "../dom.js";

/** Set until the page has been left, which on a slow link is long enough to press again. */
let opening = false;
/** @type {HTMLElement | null} */
let pressed = null;

/** @param {boolean} busy */
function setOpening(busy) {
  opening = busy;
  if (pressed) setAttributes(pressed, { "aria-busy": busy || null });
}

// Back shows the page just as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && setOpening(false));

/**
 * Makes only one, however often it is pressed.
 * @param {EventTarget | null} control
 * @param {() => Promise<string | null>} make Gives its path, or null if the player thought again.
 */
export async function openOnce(control, make) {
  if (opening) return;
  pressed = control instanceof HTMLElement ? control : null;
  setOpening(true);
  let path = null;
  try {
    path = await make();
  } finally {
    if (path) location.assign(path);
    else setOpening(false);
  }
}
