/** Choosing a colour, in the lobby. */

import { button } from "../../controls.js";
import { openDialog } from "../../dialog.js";
import { el, redraw } from "../../dom.js";
import { COLORS, colorEmblem } from "../../emblems.js";
import { gettext } from "../../words.js";

/** @import { Color } from "../../emblems.js" */
/** @import { Seat } from "../../messages.js" */
/** @import { RoomContext } from "../store.js" */

/** @type {Record<Color, string>} */
const NAMES = {
  teal: gettext("Teal star"),
  pink: gettext("Pink crown"),
  navy: gettext("Navy moon"),
  lime: gettext("Lime bolt"),
  brown: gettext("Brown shield"),
  aqua: gettext("Aqua fish"),
};

/** @param {RoomContext} context */
export function colorChooser({ now, socket }) {
  /** @type {ReturnType<typeof openDialog> | undefined} */
  let dialog;

  /** @param {Color | null} color */
  const choose = (color) => async () => {
    await socket.send({ type: "choose_color", color });
    dialog?.close();
  };

  /** One that is taken can still be pressed, and is refused with the reason. @param {Color} color */
  function swatch(color) {
    const { room, you } = now();
    const owner = room.seats.find((seat) => seat.color === color);
    const mine = owner?.player === you.player;
    const note =
      owner && (mine ? gettext("Yours") : gettext("{name} has it", { name: owner.name }));
    const words = [colorEmblem(color), NAMES[color], note && el("small", {}, note)];
    const state = { "aria-pressed": mine, "aria-disabled": !!owner && !mine };
    return button(words, choose(color), { "data-key": color, ...state });
  }

  function update() {
    if (!dialog) return;
    redraw(dialog.body, now().room.seats, () =>
      el("div", { class: "color-choices" }, COLORS.map(swatch)),
    );
  }

  function open() {
    const footer = [button(gettext("Any colour"), choose(null))];
    dialog = openDialog({ title: gettext("Your colour"), body: null, footer });
    update();
  }

  /** Your own way to choose, or what someone else chose. @param {Seat} seat */
  function control({ player, color }) {
    if (player == null || player !== now().you.player) {
      const named = { role: "img", "aria-label": color && NAMES[color] };
      return color && el("span", { class: "person-color", ...named }, colorEmblem(color));
    }
    const label = [color && colorEmblem(color), gettext("Colour")];
    const named = color
      ? gettext("Colour: {color}", { color: NAMES[color] })
      : gettext("Choose a colour");
    return button(label, open, { kind: "small", "aria-label": named, "data-key": "color" });
  }

  return { control, update };
}
