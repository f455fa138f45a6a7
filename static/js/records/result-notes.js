/** What a finished game did to the record, added to its standings. */

import { Refusal, request } from "../shell/api.js";
import { el, find, replace } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { gettext, list, ngettext, signed } from "../shell/words.js";

/** @import { Dialog } from "../shell/dialog.js" */
/** @import { GameRecord, SeatRecord } from "./types.js" */

const PROVISIONAL = gettext(
  "A rating is provisional, and moves faster, for a player’s first ten games.",
);

/**
 * The standings are already shown, and stay whole if this fails.
 * @param {Dialog} dialog
 * @param {string | null} gameId
 * @param {boolean} lost The coach is then offered first, above the standings.
 */
export async function showRecord(dialog, gameId, lost) {
  const words = el("span", { class: "soft" });
  const link = { class: "button small", href: `/games/${gameId}/` };
  const replay = el("a", link, icon("play"), gettext("Watch the replay"));
  const toReview = { ...link, href: `${link.href}#review` };
  const review = el("a", toReview, icon("review"), gettext("Review the game"));
  const links = el("span", {}, !lost && [review, " "], replay);
  const why = gettext("See where the game turned, and try again from there.");
  for (const old of dialog.body.querySelectorAll(".record-line")) old.remove();
  const standings = dialog.body.querySelector(".standings");
  if (lost) standings?.before(el("p", { class: "record-line" }, el("span", {}, why), review));
  standings?.after(el("p", { class: "record-line" }, words, links));
  try {
    /** @type {GameRecord} */
    const record = await request(`/api/games/${gameId}/record`);
    words.textContent = annotate(dialog, record);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    words.textContent = gettext(
      "Ratings can’t be shown just now. The game is saved, and will be counted.",
    );
  }
}

/**
 * Writes each seat's note, and gives a few sentences on how the game counts.
 * @param {Dialog} dialog
 * @param {GameRecord} record
 */
export function annotate({ element }, record) {
  const { seats, counts, rated } = record;
  const forfeited = seats.filter((seat) => (counts || seat.rating) && seat.forfeited);
  for (const seat of seats) {
    const row = element.querySelector(`.standing[data-seat="${seat.seat}"]`);
    const note = row?.querySelector(".standing-note");
    const out = forfeited.includes(seat);
    if (note) replace(note, out && placedLast(), ratingNote(seat));
    if (out && row?.matches(".is-winner")) {
      const winners = seats.filter(({ place }) => place === 1).map(({ name }) => name);
      const title = ngettext("{names} won by forfeit", "{names} won by forfeit", winners.length, {
        names: list(winners),
      });
      replace(find("h2", HTMLElement, element), title);
    }
  }
  const forfeits = forfeited.map(({ name }) =>
    gettext(
      "{name} left, or a bot played more than three of their turns, so they count as last whatever the score.",
      { name },
    ),
  );
  const unrated = seats
    .filter(({ why_unrated }) => rated && why_unrated)
    .map(({ name, why_unrated }) => `${gettext("{name} is not rated.", { name })} ${why_unrated}`);
  const provisional = seats.some(({ rating }) => rating?.provisional) ? [PROVISIONAL] : [];
  return [howItCounts(record), ...forfeits, ...unrated, ...provisional].join(" ");
}

/** @param {GameRecord} record */
function howItCounts({ counts, why_not, rated, why_unrated }) {
  if (counts && rated) return gettext("This game counts toward stats and ratings.");
  if (counts)
    return `${gettext("This game counts toward stats, but is not rated.")} ${why_unrated}`;
  const reason = why_not ?? "";
  if (rated)
    return gettext("This game is rated, but does not count toward stats. {reason}.", { reason });
  return gettext("This game counts toward neither stats nor ratings. {reason}.", { reason });
}

const placedLast = () => [el("span", { class: "chip" }, gettext("Counted as last")), " "];

/** @param {SeatRecord} seat */
function ratingNote({ rating }) {
  if (!rating) return null;
  const { after, change, provisional } = rating;
  return el(
    "span",
    { class: "rating-note" },
    provisional
      ? gettext("Provisional rating {rating}", { rating: after })
      : gettext("Rating {rating}", { rating: after }),
    " ",
    el("b", { class: change < 0 ? "fell" : "rose" }, signed(change)),
  );
}
