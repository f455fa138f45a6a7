/** The address names the moment on show, as `#move=41&seat=2`, so any moment can be linked to.
 * `review` opens the review, which unless a move is named begins at the end. */

import { toast } from "../../shell/toast.js";
import { toShare } from "../../shell/visitor/language.js";
import { gettext } from "../../shell/words.js";

/** @import { Playhead } from "./playhead.js" */

// Safari refuses to rewrite an address more than a few times a second.
const SETTLE_MS = 350;
/** @type {number | undefined} */
let settling;

/** @param {Playhead} head @param {number} seats */
export function readAddress(head, seats) {
  const named = new URLSearchParams(location.hash.slice(1));
  const [move, seat] = ["move", "seat"].map((name) => Number.parseInt(named.get(name) ?? "", 10));
  head.seat = seat >= 0 && seat < seats ? seat : null;
  head.reviewing = named.has("review");
  head.seek(head.reviewing && !named.has("move") ? head.last : move || 0);
}

/** @param {Playhead} head */
export function keepAddress(head) {
  clearTimeout(settling);
  settling = setTimeout(() => write(head), SETTLE_MS);
}

/** @param {Playhead} head */
export async function copyAddress(head) {
  write(head);
  try {
    await navigator.clipboard.writeText(toShare(location.href));
    toast(gettext("Copied the link to move {move}", { move: head.move }), "good");
  } catch {
    // Plain HTTP has no clipboard API, and a browser may refuse it.
    toast(
      gettext("The address bar holds the link to move {move}: copy it from there.", {
        move: head.move,
      }),
    );
  }
}

/** @param {Playhead} head */
function write({ move, seat, reviewing }) {
  const named = [`move=${move}`, seat !== null && `seat=${seat}`, reviewing && "review"];
  history.replaceState(null, "", `#${named.filter(Boolean).join("&")}`);
}
