/** What dice and draws gave or took: one seat's in words, and everyone's side by side. */

import { el } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { gettext } from "../../shell/words.js";
import { swing } from "./moments.js";

/** @import { Fortune, SeatReview } from "./types.js" */

/** So that a little luck looks little, even if nobody had more. */
const LEAST_SCALE = 0.25;

/** @param {string} title @param {...import("../../shell/dom.js").Child} content */
export const section = (title, ...content) =>
  el("section", {}, el("h3", { class: "eyebrow" }, title), ...content);

/** @param {SeatReview[]} seats @param {number} subject @param {string[]} names */
export function luckSection(seats, subject, names) {
  const scale = Math.max(LEAST_SCALE, ...seats.map(({ luck }) => Math.abs(luck)));
  const bars = seats.map(({ seat, luck }) =>
    el(
      "li",
      { "data-seat": seat, class: seat === subject ? "is-subject" : null },
      emblem(seat),
      el("bdi", {}, names[seat]),
      el("span", { class: "luck-bar", "--luck": luck / scale }),
      swing(luck),
    ),
  );
  return section(
    gettext("Luck"),
    el("ul", { class: "luck-kinds" }, seats[subject].fortunes.map(fortune)),
    el("ul", { class: "luck-bars", "aria-label": gettext("Everyone’s luck") }, bars),
  );
}

/** @param {Fortune} fortune */
const fortune = ({ label, luck, reason }) =>
  el("li", {}, el("p", {}, el("b", {}, label), " ", reason), luck !== null && swing(luck));
