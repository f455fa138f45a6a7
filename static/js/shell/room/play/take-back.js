/** Undoing one's latest turn, in a game against bots alone. */

import { button } from "../../controls.js";
import { ask } from "../../dialog.js";
import { el, setAttributes } from "../../dom.js";
import { lineIcon } from "../../icons.js";
import { gettext } from "../../words.js";

/** @typedef {import("../store.js").RoomContext} RoomContext */

/** @param {RoomContext} context */
export function takeBackButton({ socket, now }) {
  const label = gettext("Take back your turn");
  const face = [
    lineIcon("M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3"),
    el("span", {}, gettext("Take back")),
  ];
  const look = { kind: "tool", "aria-label": label, title: label, "data-key": "take-back" };
  const control = button(face, takeBack, look);

  const meansIt = () =>
    ask(
      gettext("Take back your turn?"),
      gettext("This will become a practice game, which is left out of your record."),
      gettext("Take back"),
    );

  async function takeBack() {
    // On a slow link, a second press must not take back a second turn.
    if (control.hasAttribute("aria-busy") || !(now().room.practice || (await meansIt()))) return;
    setAttributes(control, { "aria-busy": true });
    await socket
      .send({ type: "take_back" })
      .finally(() => setAttributes(control, { "aria-busy": null }));
  }

  function update() {
    const { room, state } = now();
    const alone = room.seats.filter(({ player }) => player != null).length === 1;
    const playing = state.seat !== null && room.status === "playing";
    control.hidden = !alone || !playing || !!room.arrangement;
  }

  return { control, update };
}
