/** The dialog for standing orders: the moves that the server makes for a player in a slow game. */

import { choiceField } from "../../controls.js";
import { openDialog } from "../../dialog.js";
import { el, replace } from "../../dom.js";
import { gettext } from "../../words.js";
import { chosen, gameIn } from "../store.js";

/** @param {import("../store.js").RoomContext} context */
export function openOrders({ now, socket, catalog }) {
  const fields = el("div", { class: "fields orders" });

  function draw() {
    const { room, you } = now();
    replace(
      fields,
      gameIn(catalog, room.game).orders.map((field) =>
        choiceField(field, chosen(field, you.orders ?? {}), (value) =>
          socket.send({ type: "order", orders: { [field.name]: value } }).catch((refusal) => {
            draw();
            throw refusal;
          }),
        ),
      ),
    );
  }

  draw();
  const about = gettext(
    "These moves are made for you at once, whether or not you are here. Only you see your orders.",
  );
  openDialog({
    title: gettext("Standing orders"),
    body: [el("p", { class: "soft" }, about), fields],
  });
}
