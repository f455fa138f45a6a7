/** Motion explains a move. It never holds up input, and the page is right without it. */

import { el } from "./dom.js";
import { isolated } from "./errors.js";

const EASE = "cubic-bezier(0.2, 0.8, 0.2, 1)";

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const isStill = () => reducedMotion() || document.hidden;

/**
 * Resolves when the animation is over, cancelled or skipped.
 * @param {Element} node
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions | number} [options]
 * @returns {Promise<void>}
 */
export function animate(node, keyframes, options = {}) {
  if (isStill()) return Promise.resolve();
  const timing = typeof options === "number" ? { duration: options } : options;
  const animation = isolated(() =>
    node.animate(keyframes, { duration: 400, easing: EASE, fill: "backwards", ...timing }),
  );
  return new Promise((resolve) => {
    if (!animation) return resolve();
    for (const end of ["finish", "cancel"]) animation.addEventListener(end, () => resolve());
  });
}

/**
 * Flies a new node, such as a card, from the middle of one thing to the middle of another.
 * @param {Element} node
 * @param {Element | DOMRect} from
 * @param {Element | DOMRect} to
 * @param {{delay?: number}} [options]
 */
export async function fly(node, from, to, { delay = 0 } = {}) {
  if (isStill()) return;
  const [start, end] = [middle(from), middle(to)];
  if (!start || !end) return;
  const flight = el("div", { class: "flight", "aria-hidden": true }, node);
  document.body.append(flight);
  await animate(
    flight,
    [
      { translate: start, scale: 0.8, opacity: 0 },
      { translate: start, scale: 1.1, opacity: 1, offset: 0.15, easing: "ease-in-out" },
      { translate: end, scale: 0.8, opacity: 1, offset: 0.88 },
      { translate: end, scale: 0.5, opacity: 0 },
    ],
    { duration: 750, delay, easing: "linear" },
  );
  flight.remove();
}

/** Null for something that is not on screen. @param {Element | DOMRect} thing */
function middle(thing) {
  const { x, y, width, height } = thing instanceof Element ? thing.getBoundingClientRect() : thing;
  return x || y || width || height ? `${x + width / 2}px ${y + height / 2}px` : null;
}
