/** The notice that the end is near, and why. */

import { el, redraw } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { gettext, ngettext } from "../../shell/words.js";

/** @import { FinalRound, State, Table, View } from "../types.js" */

/** @param {Table} table @param {State} state @returns {string[] | null} */
function notice(table, { view, seat }) {
  const final = view.final_round;
  if (view.phase === "over") return null;
  if (final) {
    const name = final.seat === seat && !table.readOnly ? null : table.name(final.seat);
    return [
      gettext("Final round"),
      finalReason(final, view, name),
      ` ${gettext("Everyone has one more turn.")}`,
    ];
  }
  if (view.idle_turns_left > view.players.length) return null;
  return [
    gettext("Nobody is building"),
    ngettext(
      "The game ends after {count} more pass in a row.",
      "The game ends after {count} more passes in a row.",
      view.idle_turns_left,
    ),
  ];
}

/** @param {FinalRound} final @param {View} view @param {string | null} name Null for the reader. */
function finalReason({ reason }, { mode, target }, name) {
  if (name === null) {
    if (reason === "score")
      return ngettext("You reached {count} point.", "You reached {count} points.", target ?? 0);
    return mode === "race"
      ? gettext("You ran low on trains.")
      : gettext("You ran out of trains to build with.");
  }
  if (reason === "score")
    return ngettext(
      "{name} reached {count} point.",
      "{name} reached {count} points.",
      target ?? 0,
      { name },
    );
  return mode === "race"
    ? gettext("{name} ran low on trains.", { name })
    : gettext("{name} ran out of trains to build with.", { name });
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
