/** Things to say with one tap. Each travels as an ordinary message, in English. */

import { el } from "../../dom.js";
import { lineIcon } from "../../icons.js";
import { gettext } from "../../words.js";

const FACE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9.5v.5M15 9.5v.5";
const THUMB =
  "M3 11h4v9H3zM7 11l4-7.5c2 0 2.5 1.5 2 3L12.5 9H19a2 2 0 0 1 2 2.4l-1.4 7A2 2 0 0 1 17.6 20H7";
const HEART = "M12 20S3.5 15 3.5 9A4.5 4.5 0 0 1 12 7a4.5 4.5 0 0 1 8.5 2c0 6-8.5 11-8.5 11z";

const REACTIONS = new Map(
  Object.entries({
    "Nice move!": { words: gettext("Nice move!"), path: THUMB },
    "Thanks!": { words: gettext("Thanks!"), path: HEART },
    "Oh no!": { words: gettext("Oh no!"), path: `${FACE}M12 13.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4z` },
    "Good game!": { words: gettext("Good game!"), path: `${FACE}M8 14a4.5 4.5 0 0 0 8 0` },
  }),
);

/** A reaction in the reader's language, and any other message as it is. @param {string} text */
export const readable = (text) => REACTIONS.get(text)?.words ?? text;

/** The picture that goes with a message, if it is a reaction. @param {string} text */
export function reactionIcon(text) {
  const path = REACTIONS.get(text)?.path;
  return path ? lineIcon(path) : null;
}

/** @param {(text: string) => unknown} say */
export function reactionButtons(say) {
  const buttons = [...REACTIONS].map(([text, { words }]) => {
    const named = {
      "aria-label": gettext("Say “{words}”", { words }),
      title: words,
      "data-key": text,
    };
    const attributes = { type: "button", class: "icon-button", ...named, onclick: () => say(text) };
    return el("button", attributes, reactionIcon(text));
  });
  return el(
    "div",
    { class: "reactions", role: "group", "aria-label": gettext("Reactions") },
    buttons,
  );
}
