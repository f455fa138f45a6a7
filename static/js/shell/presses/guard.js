/**
 * Lets only deliberate presses through, on every control of every page. Two kinds are slips: the
 * second press of a double, and a press on something that was not yet there to be aimed at.
 */

import { animate } from "../motion.js";
import { CONTROL, lastChange, survey, watchControls } from "./changes.js";

/** @typedef {import("./gestures.js").Point} Point */

/**
 * @typedef {object} Press
 * @property {number} at
 * @property {Point | null} point
 * @property {string | null} key
 * @property {Press | null} first The press that makes this the second of a double.
 */

const DOUBLE_MS = 500;
/** How far apart the two presses of a double may land. */
const STRAY_PX = { mouse: 10, finger: 32 };
/** How long a change takes to be noticed, and how long when the player has just asked for it. */
const SURPRISE_MS = 450;
const EXPECTED_MS = 200;
/** A change this soon after a press is its answer. */
const ANSWER_MS = 300;
const FINGER_LINGERS_MS = 3000;

/** The press under way. @type {Press | null} */
let current = null;
/** The latest that was not itself a second press, dated from its end. @type {Press | null} */
let previous = null;
/** When the latest few presses were let through. @type {number[]} */
let accepted = [];

export function guardPresses() {
  watchControls();
  addEventListener("pointerdown", pointerDown, { capture: true });
  addEventListener("keydown", keyDown, { capture: true });
  addEventListener("click", click, { capture: true });
}

export const isSecondPress = () => Boolean(current?.first);

/** Where a finger or the mouse has just pressed, and may well press again. */
export function underFinger() {
  return previous && performance.now() - previous.at < FINGER_LINGERS_MS ? previous.point : null;
}

/** Judges the press under way. A screen reader's comes with no pointer or key. @param {Element | null} control */
export function isDeliberate(control) {
  const press = current ?? { at: performance.now(), point: null, key: null, first: null };
  const changed = lastChange(control, press.point);
  const expected = accepted.some((at) => changed >= at && changed - at < ANSWER_MS);
  const settled = press.at - changed >= (expected ? EXPECTED_MS : SURPRISE_MS);
  const repeats = control?.hasAttribute("data-repeats") && changed < (press.first?.at ?? 0);
  const deliberate = settled && (!press.first || repeats === true);

  if (!press.first) previous = { ...press, at: performance.now() };
  if (deliberate) accepted = [...accepted.slice(-2), performance.now()];
  else if (control && !press.first) animate(control, { opacity: [0.4, 1] }, 250);
  // A label passes its click on to its input, as part of the same press.
  setTimeout(() => {
    if (current === press) current = null;
  });
  return deliberate;
}

/** @param {PointerEvent} event */
function pointerDown({ clientX: x, clientY: y, pointerType }) {
  const stray = pointerType === "mouse" ? STRAY_PX.mouse : STRAY_PX.finger;
  const earlier = previous?.point;
  begin({ x, y }, null, !!earlier && Math.hypot(x - earlier.x, y - earlier.y) <= stray);
}

/** @param {KeyboardEvent} event */
function keyDown({ key, repeat }) {
  // Arrows click their way along a row of radio buttons.
  if (previous?.key && (previous.key !== key || key.startsWith("Arrow"))) previous = null;
  if (repeat && previous) previous.at = performance.now();
  begin(null, key, previous?.key === key);
}

/** @param {Point | null} point @param {string | null} key @param {boolean} again */
function begin(point, key, again) {
  survey();
  const at = performance.now();
  const first = again && previous && at - previous.at < DOUBLE_MS ? previous : null;
  current = { at, point, key, first };
}

/** @param {MouseEvent} event */
function click(event) {
  const { target, isTrusted } = event;
  if (!isTrusted || !(target instanceof Element)) return;
  if (isDeliberate(target.closest(CONTROL))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
