/** The results, which can be set aside to look at the final board. */

import { showRecord } from "../../../records/result-notes.js";
import { button } from "../../controls.js";
import { orReload } from "../../deferred.js";
import { openDialog } from "../../dialog.js";
import { el, redraw } from "../../dom.js";
import { gameOverSound, winSound } from "../../sound.js";
import { confetti } from "../../table/confetti.js";
import { standings, verdict } from "../../table/standings.js";
import { gettext } from "../../words.js";
import { deal, whoHasGone } from "../panels/dealing.js";

/**
 * @param {import("../store.js").RoomContext} context
 * @param {import("../../table/stage.js").Stage} stage
 * @param {boolean} justEnded False after a reload, which celebrates nothing again.
 */
export function openResults(context, stage, justEnded) {
  const { socket, now } = context;
  const dialog = openDialog({
    title: verdict(stage),
    recallLabel: gettext("Show results"),
    body: standings(stage),
    required: true,
    wide: true,
  });
  dialog.element.classList.add("results");
  const { claimed_by: claimant, game_id: gameId, seats } = now().room;
  if (claimant !== null) {
    const claim = gettext("{name} was the last person left, and claimed the win.", {
      name: seats[claimant].name,
    });
    dialog.body.prepend(el("p", { class: "soft" }, claim));
  }
  if (now().room.too_long) {
    const why = gettext("The game reached its greatest length, so it ended by points.");
    dialog.body.prepend(el("p", { class: "soft" }, why));
  }
  const { seat, result } = now().state;
  const lost = seat !== null && result?.[seat].place !== 1;
  showRecord(dialog, gameId, lost);
  if (justEnded) {
    if (lost) gameOverSound();
    else winSound();
    confetti();
  }

  const { arrangement } = now().room;
  if (arrangement) {
    const soon = justEnded && seat !== null;
    orReload(import("./way-back.js")).then(({ offerWayBack }) =>
      offerWayBack(dialog, arrangement, soon),
    );
  }

  let asked = false;
  /** On a slow link, a second press must not ask twice. @param {() => Promise<unknown>} send */
  const once = (send) => async () => {
    if (asked) return;
    asked = true;
    await send().finally(() => {
      asked = false;
    });
  };

  function update() {
    const { host } = now().you;
    if (arrangement) return;
    const gone = whoHasGone(now().room);
    redraw(dialog.footer, [host, gone], () => [
      host && gone && el("p", { class: "soft" }, gone.sentence),
      !host && el("p", { class: "soft" }, gettext("The host can start a rematch.")),
      el("a", { class: "button quiet", href: "/" }, gettext("Home")),
      host &&
        button(
          gettext("Back to lobby"),
          once(() => socket.send({ type: "to_lobby" })),
        ),
      host &&
        button(
          gettext("Rematch"),
          once(() => deal(context, "rematch")),
          { icon: "rematch", kind: "primary" },
        ),
    ]);
  }

  update();
  return { update, recordChanged: () => showRecord(dialog, gameId, lost) };
}
