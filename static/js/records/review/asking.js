/** Asks for a review until it is finished, and says meanwhile how it is coming on. */

import { Refusal, request } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { el, setText } from "../../shell/dom.js";
import { gettext, ngettext } from "../../shell/words.js";

/** @import { Review } from "./types.js" */

const GRAPH_MS = 400;
const JUDGING_MS = 1000;
const TROUBLE_MS = 4000;
/** Enough to outlast a restart of the server. */
const MOST_TROUBLES = 8;

/** @param {Review} review */
function doing({ ahead, chances }) {
  if (!chances) return gettext("Working out the chances…");
  if (!ahead) return gettext("Weighing luck and decisions…");
  return ngettext(
    "The coach has {count} other game to finish first…",
    "The coach has {count} other games to finish first…",
    ahead,
  );
}

/** @param {string} gameId @param {(review: Review) => void} heard */
export function askForReview(gameId, heard) {
  const words = el("p", { role: "status" });
  const bar = el("progress", { max: 1, value: 0, "aria-label": gettext("The review’s progress") });
  const again = button(gettext("Ask again"), () => ask(0), { kind: "small", hidden: true });
  const element = el("div", { class: "review-progress" }, words, bar, again);
  let timer = 0;
  let asking = false;

  /** @param {string} text @param {Refusal} [trouble] */
  function say(text, trouble) {
    setText(words, text);
    words.classList.toggle("problem", !!trouble);
    bar.hidden = !!trouble;
    again.hidden = !trouble || trouble.code === "not_found";
  }

  /** @param {number} troubles How many times running it has failed. */
  async function ask(troubles) {
    if (asking) return;
    clearTimeout(timer);
    asking = true;
    try {
      /** @type {Review} */
      const review = await request(`/api/games/${gameId}/review`);
      const done = review.progress === undefined;
      bar.value = review.progress ?? 1;
      say(done ? gettext("The review is ready.") : doing(review));
      element.classList.toggle("visually-hidden", done);
      heard(review);
      if (!done) timer = setTimeout(ask, review.chances ? JUDGING_MS : GRAPH_MS, 0);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message, error);
      if (error.code === "unavailable" && troubles < MOST_TROUBLES)
        timer = setTimeout(ask, TROUBLE_MS, troubles + 1);
    } finally {
      asking = false;
    }
  }

  say(doing({}));
  ask(0);
  return element;
}
