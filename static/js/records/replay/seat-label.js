/** A seat on a button. Bots have names like anyone's, so theirs say that they are bots. */

import { el, spoken } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { icon } from "../../shell/icons.js";
import { levelWords } from "../../shell/table/levels.js";

/** @param {import("../types.js").SeatRecord} record */
export function seatLabel({ seat, name, bot }) {
  const level = bot && levelWords(bot).bot;
  const mark = level && el("small", { title: level }, icon("bot"), spoken(level));
  return [emblem(seat), el("bdi", {}, name), mark];
}
