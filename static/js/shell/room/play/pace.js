/** The button that hurries the bots, or slows them, for someone who has the table to themselves. */

import { button } from "../../controls.js";
import { el, redraw, setAttributes } from "../../dom.js";
import { lineIcon } from "../../icons.js";
import { toast } from "../../toast.js";
import { gettext, pgettext } from "../../words.js";
import { peopleAt } from "../store.js";

/** @type {Record<string, {next: string, chevrons: string, name: string, chosen: string}>} */
const PACES = {
  slow: {
    next: "normal",
    chevrons: "M9 6l6 6-6 6",
    name: pgettext("pace", "Slow"),
    chosen: gettext("The bots’ pace is now slow."),
  },
  normal: {
    next: "fast",
    chevrons: "M6 6l6 6-6 6M13 6l6 6-6 6",
    name: pgettext("pace", "Normal"),
    chosen: gettext("The bots’ pace is now normal."),
  },
  fast: {
    next: "slow",
    chevrons: "M2.5 6l6 6-6 6M9 6l6 6-6 6M15.5 6l6 6-6 6",
    name: pgettext("pace", "Fast"),
    chosen: gettext("The bots’ pace is now fast."),
  },
};

/** @param {import("../store.js").RoomContext} context */
export function paceButton({ socket, now }) {
  const current = () => String(now().room.options.pace ?? "normal");
  const control = button([], change, { kind: "tool", "data-key": "pace", "data-means": "pace" });

  async function change() {
    const pace = PACES[current()].next;
    await socket.send({ type: "configure", options: { pace } });
    toast(PACES[pace].chosen);
  }

  function update() {
    const { room, you } = now();
    const others = peopleAt(room).filter(({ player }) => player !== you.player);
    const mayChange = you.host || you.access === "seated";
    control.hidden = others.length > 0 || !mayChange || room.status !== "playing";
    const pace = current();
    const { name, chevrons } = PACES[pace];
    const label = gettext("Bots’ pace: {pace}", { pace: name });
    redraw(control, pace, () => [lineIcon(chevrons), el("span", {}, name)]);
    setAttributes(control, { "aria-label": label, title: label });
  }

  return { control, update };
}
