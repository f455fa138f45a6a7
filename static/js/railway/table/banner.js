/** The notice that the end is near, and why. */

import { el, redraw } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { plural } from "../../shell/words.js";
import { finalReason } from "../wording.js";

/** @import { State, Table } from "../types.js" */

/** @param {Table} table @param {State} state @returns {string[] | null} */
function notice(table, { view, seat }) {
  const final = view.final_round;
  if (view.phase === "over") return null;
  if (final) {
    const who = final.seat === seat && !table.readOnly ? "You" : table.name(final.seat);
    return ["Final round", `${finalReason(final, view, who)}.`, " Everyone has one more turn."];
  }
  if (view.idle_turns_left > view.players.length) return null;
  const left = plural(view.idle_turns_left, "more pass", "more passes");
  return ["Nobody is building", `The game ends after ${left} in a row.`];
}

/** @param {Table} table @param {State} state */
export function renderBanner(table, state) {
  const words = notice(table, state);
  redraw(
    table.regions.banner,
    words,
    () =>
      words &&
      el(
        "p",
        { class: "final-banner" },
        icon("flag"),
        el("b", {}, words[0]),
        " ",
        words[1],
        el("span", {}, words[2]),
      ),
  );
}
