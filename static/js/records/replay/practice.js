/** Opens a practice game at a position of the replay. */

import { request, shown } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";
import { openOnce } from "../../shell/presses/opening.js";
import { toast } from "../../shell/toast.js";
import { NAMELESS, saveName } from "../../shell/visitor/name.js";
import { gettext, pgettext } from "../../shell/words.js";
import { seatLabel } from "./seat-label.js";

/** @import { FinishedGame } from "../types.js" */

/** The viewer's, if they played. @param {FinishedGame} game */
export const ownSeat = ({ seats }) =>
  seats.find(({ player }) => player === shown.player?.id)?.seat ?? null;

/**
 * @param {FinishedGame} game
 * @param {() => {move: number, seat: number | null}} position
 * @param {string} kind
 */
export function tryAgainButton(game, position, kind) {
  /** @param {Event} event */
  function press({ currentTarget }) {
    const { move, seat } = position();
    const chosen = seat ?? ownSeat(game);
    if (move === game.moves.length)
      return toast(gettext("The game was over by then. Choose an earlier move."));
    if (chosen === null) return chooseSeat(game, move);
    return openOnce(currentTarget, () => practise(game, move, chosen));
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
    button(
      seatLabel(it),
      ({ currentTarget }) => openOnce(currentTarget, () => practise(game, move, seat)),
      {
        kind: "try-again",
        "data-key": `seat-${seat}`,
        "data-spends": true,
      },
    ),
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
  if (!shown.player) await saveName(NAMELESS);
  /** @type {{url: string}} */
  const room = await request("/api/rooms", { from: { game: id, seq, seat } });
  // By its path, since the address to share may not be the one that this browser's cookies are for.
  return new URL(room.url).pathname;
}
