/** The time left: on each awaited plate, and your own by the status line and in dialogs. */

import { briefly, HOUR } from "../../days.js";
import { el, setAttributes, setText } from "../../dom.js";
import { gettext } from "../../words.js";

const URGENT_SECONDS = 10;

export const ownCountdown = () =>
  el("span", {
    class: "countdown is-own",
    role: "timer",
    "aria-label": gettext("Time left"),
    hidden: true,
  });

/** Deadlines are by the server's clock. @param {import("../store.js").Snapshot} snapshot */
export function tickCountdowns({ room, state, skew }) {
  const own = state.seat === null ? null : room.seats[state.seat].deadline;
  for (const clock of document.querySelectorAll(".countdown.is-own")) {
    if (clock instanceof HTMLElement) setAttributes(clock, { "data-deadline": own, hidden: !own });
  }
  for (const clock of document.querySelectorAll(".countdown[data-deadline]")) {
    const deadline = Number(clock.getAttribute("data-deadline"));
    const left = Math.max(0, Math.ceil(deadline - Date.now() / 1000 - skew));
    const minutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    setText(clock, left < HOUR ? minutes : briefly(left));
    clock.classList.toggle("is-urgent", left <= URGENT_SECONDS);
  }
}
