/** Asking the host before a smaller board takes anyone's seat. */

import { button } from "../../controls.js";
import { openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { gettext, list, ngettext } from "../../words.js";

/** @import { Room, Seat } from "../../messages.js" */

/**
 * Bots go first, as the server has it, then those who are offline, and the latest of each.
 * @param {Room} room
 * @param {number} most
 */
export function whoWouldGo({ seats, host }, most) {
  const rank = (/** @type {Seat} */ { bot, connected }) => (bot ? 0 : 1 + Number(connected));
  return seats
    .filter((_, seat) => seat !== host)
    .reverse()
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, Math.max(0, seats.length - most));
}

/**
 * @param {Seat[]} going
 * @param {{label: string, max_seats: number}} wanted
 * @param {{label: string} | undefined} roomier A board of the same game that seats everyone.
 * @returns {Promise<"unseat" | "roomier" | null>}
 */
export function askToUnseat(going, wanted, roomier) {
  const names = list(going.map(({ name }) => name));
  return new Promise((resolve) => {
    const answer = (/** @type {"unseat" | "roomier"} */ given) => () => {
      resolve(given);
      dialog.close();
    };
    const dialog = openDialog({
      title: ngettext("{board} has {count} seat", "{board} has {count} seats", wanted.max_seats, {
        board: wanted.label,
      }),
      body: el(
        "p",
        {},
        going.length === 1
          ? gettext("{name} would have to leave the table.", { name: names })
          : gettext("{names} would have to leave the table.", { names }),
      ),
      footer: [
        button(gettext("Cancel"), () => dialog.close()),
        roomier && button(gettext("Play on {board}", { board: roomier.label }), answer("roomier")),
        button(gettext("Change anyway"), answer("unseat"), { kind: "primary" }),
      ],
      onClose: () => resolve(null),
    });
  });
}
