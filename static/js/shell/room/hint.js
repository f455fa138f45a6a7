/** The Hint button: the expert's move and why, in games with no other person. */

import { button, iconButton } from "../controls.js";
import { el, replace, setAttributes } from "../dom.js";
import { toast } from "../toast.js";
import { notice } from "./notices.js";
import { isMyTurn } from "./store.js";

/**
 * @param {import("./store.js").RoomContext} context
 * @param {import("../table/stage.js").Stage} stage
 */
export function hints({ socket, now }, stage) {
  const element = el("div", { class: "notices hint", "aria-live": "polite" });
  const control = button(el("span", {}, "Hint"), ask, {
    icon: "hint",
    kind: "tool",
    "data-key": "hint",
  });
  let hintedAt = -1;

  async function ask() {
    if (!isMyTurn(now())) return toast("A hint will be ready on your turn.");
    const { seq } = now().state;
    setAttributes(control, { "aria-busy": true });
    const { action, reason = "" } = await socket
      .send({ type: "hint" })
      .finally(() => setAttributes(control, { "aria-busy": null }));
    if (!action || stage.state?.seq !== seq) return;
    hintedAt = seq;
    const move = stage.game.showHint(action);
    const text = move ? `${move.replace(/\.$/, "")}. ${reason}` : reason;
    const close = iconButton("close", "Dismiss the hint", () => replace(element));
    replace(element, notice("hint", text, close));
    // The move may lie in a dialog, which covers the notice.
    if (document.querySelector("dialog:modal")) toast(text);
  }

  function update() {
    const { room, state } = now();
    const people = room.seats.filter((seat) => !seat.bot || seat.stand_in === "dropped");
    control.hidden = state.seat === null || people.length > 1 || room.status !== "playing";
    if (state.seq !== hintedAt) replace(element);
  }

  return { element, control, update };
}
