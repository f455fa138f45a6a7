/** What a finished game did to the record, added to its standings. */

import { Refusal, request } from "../shell/api.js";
import { el, replace, spoken } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { signed } from "../shell/words.js";

/** @import { Dialog } from "../shell/dialog.js" */
/** @import { GameRecord, SeatRecord } from "./types.js" */

/**
 * The standings are already shown, and stay whole if this fails.
 * @param {Dialog} dialog
 * @param {string | null} gameId
 */
export async function showRecord(dialog, gameId) {
  const words = el("span", { class: "soft" });
  const link = { class: "button small", href: `/games/${gameId}/` };
  const replay = el("a", link, icon("play"), "Watch the replay");
  dialog.body.querySelector(".standings")?.after(el("p", { class: "record-line" }, words, replay));
  try {
    /** @type {GameRecord} */
    const record = await request(`/api/games/${gameId}/record`);
    words.textContent = annotate(dialog.body, record);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    words.textContent = "Ratings can’t be shown just now. The game is saved, and will be counted.";
  }
}

/**
 * Writes each seat's note, and gives a sentence on whether the game counts.
 * @param {HTMLElement} standings
 * @param {GameRecord} record
 */
export function annotate(standings, { seats, counts, why_not }) {
  for (const seat of seats) {
    const note = standings.querySelector(`.standing[data-seat="${seat.seat}"] .standing-note`);
    if (note) replace(note, counts && seat.forfeited && placedLast(), ratingNote(seat));
  }
  if (!counts) return `Not counted toward stats or ratings: ${why_not?.toLowerCase()}.`;
  if (seats.some(({ rating }) => rating)) return "This game counts toward stats and ratings.";
  return "This game counts toward stats. Ratings need two signed-in players.";
}

const placedLast = () => [el("span", { class: "chip" }, "Left, so counted as last"), " "];

/** @param {SeatRecord} seat */
function ratingNote({ rating }) {
  if (!rating) return null;
  const { after, change, provisional } = rating;
  return el(
    "span",
    { class: "rating-note", title: provisional ? "Provisional rating" : "Rating" },
    spoken(provisional ? "Provisional rating " : "Rating "),
    `${after}${provisional ? "?" : ""} `,
    el("b", { class: change < 0 ? "fell" : "rose" }, signed(change)),
  );
}
