/** The Hint button: the expert's move and why, in games with no other person or with hints on. */

import { button, iconButton } from "../../controls.js";
import { byKey, el, replace, setAttributes } from "../../dom.js";
import { dropToasts, toast } from "../../toast.js";
import { gettext } from "../../words.js";
import { isMyTurn, peopleAt } from "../store.js";
import { notice } from "./notices.js";

/**
 * Whether a reason with no key, from a game from outside, seems to name the move itself.
 * @param {string} reason @param {string} move
 */
const names = (reason, move) => reason.split(" ")[0] === move.split(" ")[0];

/**
 * @param {import("../store.js").RoomContext} context
 * @param {import("../../table/stage.js").Stage} stage
 */
export function hints({ socket, now }, stage) {
  const element = el("div", { class: "hint", "aria-live": "polite" });
  /** @param {string} kind */
  const hintButton = (kind) =>
    button(el("span", {}, gettext("Hint")), ask, { icon: "hint", kind, "data-key": "hint" });
  const control = hintButton("tool");
  /** What the hint on show is for, and has lit. @type {{seq: number, lit: Element | null} | null} */
  let shown = null;

  function offered() {
    const { room, state } = now();
    const allowed = room.options.hints === true || peopleAt(room).length === 1;
    return state.seat !== null && allowed && !room.arrangement && room.status === "playing";
  }

  async function ask() {
    if (!isMyTurn(now())) return toast(gettext("A hint will be ready on your turn."));
    const { seq } = now().state;
    setAttributes(control, { "aria-busy": true });
    const {
      action,
      reason = "",
      key = "",
      place,
    } = await socket
      .send({ type: "hint" })
      .finally(() => setAttributes(control, { "aria-busy": null }));
    // Bots may move meanwhile, in a choice that everyone makes at once. Your own move ends it.
    const moved = stage.log.moves.some((move) => move.seq > seq && move.seat === now().state.seat);
    if (action && stage.state && !moved) show(action, reason, key, place);
  }

  /** @param {{type: string}} action @param {string} reason @param {string} key @param {unknown} place */
  function show(action, reason, key, place) {
    clear();
    dropToasts();
    stage.plates.choose(null);
    const { words, target, control: lit } = stage.game.showHint(action, key);
    if (target) stage.targets.select(target);
    if (place) stage.game.point(place);
    shown = { seq: now().state.seq, lit: lit ? byKey(document, lit) : null };
    shown.lit?.classList.add("is-hinted");
    const text =
      !words || (!key && names(reason, words))
        ? reason
        : gettext("{move}. {reason}", { move: words, reason });
    // The move may lie in a dialog, which would cover a notice.
    if (document.querySelector("dialog:modal")) toast(text);
    else
      replace(
        element,
        notice("hint", text, iconButton("close", gettext("Dismiss the hint"), clear)),
      );
  }

  function clear() {
    if (!shown) return;
    shown.lit?.classList.remove("is-hinted");
    shown = null;
    stage.game.point(null);
    replace(element);
  }

  function update() {
    control.hidden = !offered();
    if (now().state.seq !== shown?.seq) clear();
  }

  return { element, control, update, dialogControl: () => offered() && hintButton("quiet small") };
}
