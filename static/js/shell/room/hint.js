/** The Hint button: the expert's move and why, in games with no other person. */

import { button, iconButton } from "../controls.js";
import { setDialogTool } from "../dialog.js";
import { el, replace, setAttributes } from "../dom.js";
import { dropToasts, toast } from "../toast.js";
import { notice } from "./notices.js";
import { isMyTurn } from "./store.js";

/**
 * @param {import("./store.js").RoomContext} context
 * @param {import("../table/stage.js").Stage} stage
 */
export function hints({ socket, now }, stage) {
  const element = el("div", { class: "hint", "aria-live": "polite" });
  /** @param {string} kind */
  const hintButton = (kind) =>
    button(el("span", {}, "Hint"), ask, { icon: "hint", kind, "data-key": "hint" });
  const control = hintButton("tool");
  let hintedAt = -1;
  setDialogTool(() => offered() && hintButton("quiet small"));

  function offered() {
    const { room, state } = now();
    const people = room.seats.filter((seat) => !seat.bot || seat.stand_in === "dropped");
    return state.seat !== null && people.length === 1 && room.status === "playing";
  }

  async function ask() {
    if (!isMyTurn(now())) return toast("A hint will be ready on your turn.");
    const { seq } = now().state;
    setAttributes(control, { "aria-busy": true });
    const { action, reason = "" } = await socket
      .send({ type: "hint" })
      .finally(() => setAttributes(control, { "aria-busy": null }));
    // Bots may move meanwhile, in a choice that everyone makes at once. Your own move ends it.
    const moved = stage.log.moves.some((move) => move.seq > seq && move.seat === now().state.seat);
    if (!action || !stage.state || moved) return;
    hintedAt = stage.state.seq;
    dropToasts();
    stage.plates.choose(null);
    const move = stage.game.showHint(action);
    // Some reasons begin by naming the move themselves.
    const named = !move || reason.split(" ")[0] === move.split(" ")[0];
    const text = named ? reason : `${move.replace(/\.$/, "")}. ${reason}`;
    // The move may lie in a dialog, which would cover a notice.
    if (document.querySelector("dialog:modal")) return toast(text);
    const close = iconButton("close", "Dismiss the hint", () => replace(element));
    replace(element, notice("hint", text, close));
  }

  function update() {
    control.hidden = !offered();
    if (now().state.seq !== hintedAt) replace(element);
  }

  return { element, control, update };
}
