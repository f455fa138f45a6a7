/** Where a table's rules differ from the classic game's. */

import { ngettext } from "../../shell/words.js";

export const USUAL_HAND_LIMIT = 7;

/** @param {import("../types.js").Board} board */
export function ownRules({ hand_limit: limit, short_turn: seatsOn }) {
  return [
    limit !== USUAL_HAND_LIMIT &&
      ngettext("{count} card is safe from a seven.", "{count} cards are safe from a seven.", limit),
    !!seatsOn &&
      ngettext(
        "After each turn, the player {count} seat on has a short one: no roll, and only the bank to trade with.",
        "After each turn, the player {count} seats on has a short one: no roll, and only the bank to trade with.",
        seatsOn,
      ),
  ].filter(Boolean);
}
