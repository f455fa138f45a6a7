/** Rolls for a player who has asked for that, when there is nothing to decide first. */

import { ofType } from "../../shell/legal.js";
import { preference } from "../../shell/prefs.js";
import { gettext } from "../../shell/words.js";

export const autoRoll = preference("island-auto-roll", {
  label: gettext("Roll for me"),
  help: gettext("When you have no development card to play first."),
});

/** @param {import("../types.js").State} state @param {import("../types.js").Table} table */
export function automaticRoll({ legal, me, seat, view }, table) {
  const [roll] = ofType(legal, "roll");
  if (!roll || !me || !autoRoll.isOn() || me.playable.length) return null;
  // A quick roll would tell other people that the cards held are victory points.
  const watched = view.players.some((_, it) => it !== seat && table.who(it).player !== null);
  return watched && view.players[view.turn].dev_cards ? null : roll;
}
