/** The results, which can be set aside to look at the final board. */

import { showRecord } from "../../records/result-notes.js";
import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { el, redraw } from "../dom.js";
import { gameOverSound, winSound } from "../sound.js";
import { confetti } from "../table/confetti.js";
import { standings, verdict } from "../table/standings.js";

/**
 * @param {import("./store.js").RoomContext} context
 * @param {import("../table/stage.js").Stage} stage
 * @param {boolean} justEnded False after a reload, which celebrates nothing again.
 */
export function openResults({ socket, now }, stage, justEnded) {
  const dialog = openDialog({
    title: verdict(stage),
    recallLabel: "Show results",
    body: standings(stage),
    required: true,
    wide: true,
  });
  dialog.element.classList.add("results");
  showRecord(dialog, now().room.game_id);
  if (justEnded) {
    const { seat, result } = now().state;
    if (seat === null || result?.[seat].place === 1) winSound();
    else gameOverSound();
    confetti();
  }

  let asked = false;
  /** A double click must not ask twice. @param {string} type */
  const once = (type) => async () => {
    if (asked) return;
    asked = true;
    await socket.send({ type }).finally(() => {
      asked = false;
    });
  };

  function update() {
    const { host } = now().you;
    redraw(dialog.footer, host, () => [
      !host && el("p", { class: "soft" }, "The host can start a rematch."),
      el("a", { class: "button quiet", href: "/" }, "Home"),
      host && button("Back to lobby", once("to_lobby")),
      host && button("Rematch", once("rematch"), { icon: "rematch", kind: "primary" }),
    ]);
  }

  update();
  return { update };
}
