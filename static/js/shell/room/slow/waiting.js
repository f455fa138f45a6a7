/** Asks whoever puts a question to other people, such as an offer, how long they will wait. */

import { button, choiceField } from "../../controls.js";
import { DAY, HOUR, isSlow, timeLeft } from "../../days.js";
import { openDialog } from "../../dialog.js";
import { gettext } from "../../words.js";

const WAITS = [HOUR / 4, HOUR, 4 * HOUR, 12 * HOUR, DAY, 3 * DAY];
const USUAL = 4 * HOUR;

/**
 * Gives the seconds; null if they think better of it; or undefined if there is nobody to wait for.
 * @param {import("../store.js").RoomContext} context
 * @param {import("../../contract.js").Memory} memory
 * @param {number[]} asked
 * @returns {Promise<number | null | undefined>}
 */
export async function chooseWait({ now }, memory, asked) {
  const { options, seats } = now().room;
  if (!isSlow(options) || asked.every((seat) => seats[seat].bot)) return undefined;
  const waits = WAITS.filter((seconds) => seconds <= Number(options.turn_timer) / 2);
  let wait = waits.includes(memory.get("wait")) ? Number(memory.get("wait")) : USUAL;
  const field = {
    name: "wait",
    label: gettext("Longest wait for answers"),
    help: gettext(
      "You can play on, or end your turn, at any time. Your own clock keeps running, so a wait never takes more than half of it.",
    ),
    choices: waits.map((value) => ({ value, label: timeLeft(value) })),
  };
  return new Promise((resolve) => {
    const send = () => {
      memory.set("wait", wait);
      resolve(wait);
      dialog.close();
    };
    const dialog = openDialog({
      title: gettext("How long will you wait?"),
      body: choiceField(field, wait, (value) => {
        wait = Number(value);
      }),
      footer: [
        button(gettext("Cancel"), () => dialog.close()),
        button(gettext("Send"), send, { kind: "primary", "data-key": "send-and-wait" }),
      ],
      onClose: () => resolve(null),
    });
  });
}
