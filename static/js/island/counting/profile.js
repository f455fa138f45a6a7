/** A chosen player's production, and the cards that the table has seen them take and not spend. */

import { el, spoken } from "../../shell/dom.js";
import { withColon } from "../../shell/table/sentence.js";
import { gettext, ngettext } from "../../shell/words.js";
import { symbol } from "../art.js";
import { added, RESOURCES, total } from "../sums.js";
import { SAID } from "../words/resources.js";
import { seenCards } from "./tally.js";

/** @import { Cards, Move, State } from "../types.js" */

/** The cards that 36 rolls would bring, and those that the robber would stop.
 * @param {number} seat @param {State} state */
function production(seat, { board, view }) {
  /** @type {{paid: Cards, blocked: Cards}} */
  const sums = { paid: {}, blocked: {} };
  for (const [hex, { resource, pips, vertices }] of board.hexes.entries()) {
    const fate = hex === view.robber ? "blocked" : "paid";
    for (const building of vertices.map((vertex) => view.buildings[vertex])) {
      if (!resource || building?.seat !== seat) continue;
      sums[fate] = added(sums[fate], { [resource]: building.city ? 2 * pips : pips });
    }
  }
  return sums;
}

/** @param {number} seat @param {State} state @param {Move[]} moves */
export function profile(seat, state, moves) {
  const { paid, blocked } = production(seat, state);
  const seen = seenCards(seat, moves, state.seq);
  const unknown = state.view.players[seat].cards - total(seen);
  /** @param {number | undefined} count @param {import("../../shell/dom.js").Child} [more] */
  const cell = (count, more) => el("td", { class: count ? null : "is-none" }, count ?? 0, more);
  /** @param {string} name @param {string} meaning */
  const heading = (name, meaning) =>
    el("th", { scope: "row", title: meaning }, name, spoken(withColon("", meaning)));
  /** @param {string} picture @param {string} name */
  const column = (picture, name) =>
    el("th", { scope: "col", title: name }, symbol(picture), spoken(name));
  const robbed = RESOURCES.find((it) => blocked[it]);
  return el(
    "div",
    { class: "island-profile" },
    el(
      "table",
      {},
      el(
        "tr",
        {},
        el("td"),
        RESOURCES.map((it) => column(it, SAID[it].name)),
      ),
      el(
        "tr",
        { "data-row": "makes" },
        heading(gettext("Makes"), gettext("cards in 36 rolls")),
        RESOURCES.map((it) => cell(paid[it], it === robbed && "*")),
      ),
      el(
        "tr",
        { "data-row": "holds" },
        heading(gettext("Holds"), gettext("cards seen taken and not spent")),
        RESOURCES.map((it) => cell(seen[it])),
      ),
    ),
    el(
      "small",
      {},
      el(
        "b",
        {},
        unknown
          ? ngettext("Holds {count} more, unknown.", "Holds {count} more, unknown.", unknown)
          : gettext("No unknown cards."),
        " ",
      ),
      gettext("Makes is per 36 rolls."),
      " ",
      robbed &&
        ngettext(
          "*The robber stops {count} more.",
          "*The robber stops {count} more.",
          blocked[robbed] ?? 0,
        ),
    ),
  );
}
