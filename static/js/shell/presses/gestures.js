/** Turns pointers on an element into pans, pinches and double taps. A drag is never a click. */

import { isSecondPress } from "./guard.js";

const SLOP = 7;

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {HTMLElement} element
 * @param {(from: Point, to: Point, factor: number) => void} move Takes what was under one point
 *   of the screen to another, and magnifies it.
 * @param {(point: Point) => void} [doubleTap]
 */
export function watchGestures(element, move, doubleTap) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let dragged = false;
  /** Whether the latest press here could begin a double tap. */
  let tapped = false;

  function grip() {
    const [a, b = a] = pointers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    dragged = pointers.size > 1;
  });

  element.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || !event.buttons) return;
    const now = { x: event.clientX, y: event.clientY };
    if (!dragged && Math.hypot(now.x - last.x, now.y - last.y) < SLOP) return;
    dragged = true;
    element.setPointerCapture(event.pointerId);
    const before = grip();
    pointers.set(event.pointerId, now);
    const after = grip();
    move(before, after, before.span && after.span ? after.span / before.span : 1);
  });

  element.addEventListener("pointerup", ({ pointerId, pointerType, target, clientX, clientY }) => {
    if (!pointers.delete(pointerId) || dragged) return;
    const second = isSecondPress();
    if (second && tapped) doubleTap?.({ x: clientX, y: clientY });
    // A mouse's first click on something lit has chosen it.
    const chose =
      pointerType === "mouse" && target instanceof Element && target.closest(".is-target");
    tapped = !second && !chose;
  });
  element.addEventListener("pointercancel", ({ pointerId }) => pointers.delete(pointerId));
  element.addEventListener(
    "click",
    (event) => {
      if (dragged && event.detail) event.stopPropagation();
      dragged = false;
    },
    { capture: true },
  );
}
