/** Things to say with one tap. Each travels as an ordinary message. */

import { el } from "../../dom.js";
import { lineIcon } from "../../icons.js";

const FACE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9.5v.5M15 9.5v.5";

const PICTURES = new Map([
  [
    "Nice move!",
    "M3 11h4v9H3zM7 11l4-7.5c2 0 2.5 1.5 2 3L12.5 9H19a2 2 0 0 1 2 2.4l-1.4 7A2 2 0 0 1 17.6 20H7",
  ],
  ["Thanks!", "M12 20S3.5 15 3.5 9A4.5 4.5 0 0 1 12 7a4.5 4.5 0 0 1 8.5 2c0 6-8.5 11-8.5 11z"],
  ["Oh no!", `${FACE}M12 13.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4z`],
  ["Good game!", `${FACE}M8 14a4.5 4.5 0 0 0 8 0`],
]);

/** The picture that goes with a message, if it is a reaction. @param {string} text */
export function reactionIcon(text) {
  const path = PICTURES.get(text);
  return path ? lineIcon(path) : null;
}

/** @param {(text: string) => unknown} say */
export function reactionButtons(say) {
  const buttons = [...PICTURES.keys()].map((text) => {
    const named = { "aria-label": `Say “${text}”`, title: text, "data-key": text };
    const attributes = { type: "button", class: "icon-button", ...named, onclick: () => say(text) };
    return el("button", attributes, reactionIcon(text));
  });
  return el("div", { class: "reactions", role: "group", "aria-label": "Reactions" }, buttons);
}
