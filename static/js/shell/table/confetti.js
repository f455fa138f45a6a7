/** Paper that falls over everything, dialogs included. */

import { el } from "../dom.js";
import { EMBLEMS } from "../emblems.js";
import { animate, reducedMotion } from "../motion.js";

const PIECES = 70;

/** @param {number} low @param {number} high */
const between = (low, high) => low + Math.random() * (high - low);

export async function confetti() {
  if (reducedMotion()) return;
  const pieces = Array.from({ length: PIECES }, (_, n) =>
    el("i", { "data-seat": n % EMBLEMS.length }),
  );
  const sky = el("div", { class: "confetti", popover: "manual", "aria-hidden": true }, pieces);
  document.body.append(sky);
  // eslint-disable-next-line no-restricted-properties -- without it, paper falls behind dialogs
  sky.showPopover?.();
  await Promise.all(pieces.map(fall));
  sky.remove();
}

/** @param {HTMLElement} piece */
function fall(piece) {
  const x = between(0, 100);
  const axis = `${between(-1, 1)} 1 ${between(-1, 1)}`;
  return animate(
    piece,
    {
      translate: [`${x}vw -5vh`, `${x + between(-15, 15)}vw 105vh`],
      rotate: [`${axis} 0turn`, `${axis} ${between(2, 6)}turn`],
    },
    { duration: between(2200, 3800), delay: between(0, 900), easing: "ease-in" },
  );
}
