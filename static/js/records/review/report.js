/** The review in full, for one seat: its costliest decisions, its best moment, luck, and the game's
 * turning points. */

import { el, spoken } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { gettext, ngettext } from "../../shell/words.js";
import { luckSection, section } from "./luck.js";
import { keyOf, sign, signOf, swing } from "./moments.js";

/** @import { Moment } from "./moments.js" */
/** @import { Review, SeatReview } from "./types.js" */

/**
 * @typedef {object} Reading
 * @property {Review} review
 * @property {Moment[]} moments
 * @property {number} subject
 * @property {boolean} own Whether that is the viewer's seat.
 * @property {string[]} names
 * @property {(moment: Moment) => string} played Names the move that was made.
 * @property {(moment: Moment) => void} open
 */

/** @param {Reading} reading */
export function report(reading) {
  const { review, subject, own, names } = reading;
  const [found, name] = [review.seats?.[subject], names[subject]];
  const [mistakes, best, turning] = ["mistake", "best", "turning"].map((kind) =>
    rows(reading, kind),
  );
  const decisions = own
    ? gettext("Your costliest decisions")
    : gettext("{name}’s costliest decisions", { name });
  const steady = el("p", { class: "soft" }, gettext("No one move turned this game."));
  return [
    found && tally(found),
    found && !own && el("p", { class: "help" }, gettext("Here, “you” is {name}.", { name })),
    found && section(decisions, mistakes ?? nothingStandsOut(found)),
    best && section(gettext("Best moment"), best),
    review.seats && luckSection(review.seats, subject, names),
    review.chances && section(gettext("Turning points"), turning ?? steady),
    found && el("p", { class: "help" }, SMALL_PRINT),
  ];
}

const SMALL_PRINT = gettext(
  "Every figure is an estimate of the chance of winning. A move is judged only on what its player could see, and the coach leaves alone whatever it can’t judge well.",
);

/** Was it luck, or was it me? @param {SeatReview} found */
function tally({ luck, mistakes }) {
  const lost = mistakes.reduce((sum, mistake) => sum + mistake.lost, 0);
  /** @param {string} label @param {number} change */
  const figure = (label, change) => el("div", {}, el("dt", {}, label), el("dd", {}, swing(change)));
  return el(
    "dl",
    { class: "review-tally" },
    figure(gettext("Luck"), luck),
    figure(gettext("Costly decisions"), -lost),
  );
}

/** @param {SeatReview} found */
function nothingStandsOut({ judged }) {
  const words = judged
    ? ngettext(
        "Nothing stands out. The coach weighed {count} decision, and found no clearly better move.",
        "Nothing stands out. The coach weighed {count} decisions, and found no clearly better move.",
        judged,
      )
    : gettext("Nothing stands out, but this seat made no decision that the coach could weigh.");
  return el("p", { class: "soft" }, judged === null ? gettext("Nothing stands out.") : words);
}

/** @param {Reading} reading @param {string} kind */
function rows({ moments, names, played, open }, kind) {
  const items = moments
    .filter((moment) => moment.kind === kind)
    .map((moment) => {
      const { seq: move, seat, cause, reason, change } = moment;
      const lucky = cause === "luck";
      const when = lucky
        ? gettext("Move {move}, by luck", { move })
        : gettext("Move {move}", { move });
      const control = el(
        "button",
        {
          type: "button",
          class: "review-row",
          "data-key": keyOf(moment),
          onclick: () => open(moment),
        },
        sign(kind, signOf(moment)),
        el("span", {}, kind === "turning" ? reason : played(moment), " ", el("small", {}, when)),
        el(
          "span",
          {},
          kind === "turning" && [emblem(seat), spoken(names[seat]), " "],
          swing(change),
        ),
      );
      return el("li", {}, control);
    });
  return items.length ? el("ol", {}, items) : null;
}
