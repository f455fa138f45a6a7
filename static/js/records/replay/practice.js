/** Opens a practice game at a position of the replay. */

import { request, shown } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el, setAttributes } from "../../shell/dom.js";
import { toast } from "../../shell/toast.js";
import { NAMELESS, saveName } from "../../shell/visitor/name.js";
import { gettext, pgettext } from "../../shell/words.js";
import { seatLabel } from "./seat-label.js";

/** @import { FinishedGame } from "../types.js" */

/** It stays set while the page is being left, so that a second press opens no second room. */
let opening = false;
addEventListener("pageshow", () => setOpening(false));

/** @param {boolean} busy */
function setOpening(busy) {
  opening = busy;
  for (const control of document.querySelectorAll("button.try-again"))
    if (control instanceof HTMLElement) setAttributes(control, { "aria-busy": busy || null });
}

/** The viewer's, if they played. @param {FinishedGame} game */
export const ownSeat = ({ seats }) =>
  seats.find(({ player }) => player === shown.player?.id)?.seat ?? null;

/**
 * @param {FinishedGame} game
 * @param {() => {move: number, seat: number | null}} position
 * @param {string} kind
 */
export function tryAgainButton(game, position, kind) {
  function press() {
    const { move, seat } = position();
    const chosen = seat ?? ownSeat(game);
    if (move === game.moves.length)
      return toast(gettext("The game was over by then. Choose an earlier move."));
    return chosen === null ? chooseSeat(game, move) : practise(game, move, chosen);
  }
  return button(el("span", {}, pgettext("practice", "Try again")), press, {
    icon: "rematch",
    kind: `${kind} try-again`,
    title: gettext("Play on from this position against bots"),
    "data-key": "try-again",
  });
}

/** @param {FinishedGame} game @param {number} move */
function chooseSeat(game, move) {
  const seats = game.seats.map((it, seat) =>
    button(seatLabel(it), () => practise(game, move, seat), {
      kind: "try-again",
      "data-key": `seat-${seat}`,
      "data-spends": true,
    }),
  );
  const about = gettext(
    "Bots take the other seats, and what was hidden from yours is dealt afresh. The game counts for nothing.",
  );
  openDialog({
    title: gettext("Whose seat will you take?"),
    body: [el("p", {}, about), el("div", { class: "seat-choices" }, seats)],
  });
}

/** @param {FinishedGame} game @param {number} seq @param {number} seat */
async function practise({ id }, seq, seat) {
  if (opening) return;
  setOpening(true);
  try {
    if (!shown.player) await saveName(NAMELESS);
    /** @type {{url: string}} */
    const room = await request("/api/rooms", { from: { game: id, seq, seat } });
    // By its path, since the address to share may not be the one that this browser's cookies are for.
    location.assign(new URL(room.url).pathname);
  } catch (error) {
    setOpening(false);
    throw error;
  }
}
