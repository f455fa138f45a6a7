/** Whether the game is played at one sitting or by the day, asked beside the invitation. */

import { choiceField } from "../../controls.js";
import { DAY, isSlow, timeLeft } from "../../days.js";
import { el } from "../../dom.js";
import { gettext } from "../../words.js";

/** @import { Configure } from "../panels/settings.js" */
/** @import { RoomContext } from "../store.js" */

/** As the server gives a room that becomes public, since strangers need a timer. */
const PUBLIC_TIMER = 120;

/**
 * It sets the turn timer, whose other lengths are under "More options".
 * @param {RoomContext} context
 * @param {Configure} configure
 */
export function sittingSetting({ now }, configure) {
  const { room, you } = now();
  const slow = isSlow(room.options);
  const help = slow
    ? gettext(
        "Each move may take {time}, and your seat is kept while this page is closed. Missing two deadlines running is leaving.",
        { time: timeLeft(Number(room.options.turn_timer)) },
      )
    : gettext("Can’t all meet at once? Play by the day, and each of you moves when you can.");
  if (!you.host) {
    const title = el("p", {}, el("b", {}, gettext("A game by the day")));
    return slow && el("div", { class: "field is-fixed" }, title, el("p", { class: "help" }, help));
  }
  const choices = [
    { value: false, label: gettext("At one sitting") },
    // Translators: A slow game, in which each move may take a day or more.
    { value: true, label: gettext("By the day") },
  ];
  const brisk = room.visibility === "public" ? PUBLIC_TIMER : 0;
  return choiceField({ name: "slow", label: gettext("When you play"), help, choices }, slow, (on) =>
    configure({ options: { turn_timer: on ? DAY : brisk } }),
  );
}
