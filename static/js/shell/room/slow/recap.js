/** What has happened since a player's last turn. */

import { button, iconButton } from "../../controls.js";
import { el } from "../../dom.js";
import { gettext } from "../../words.js";

/** @import { Move } from "../../contract.js" */

/**
 * The `seq` of the last move that they made themselves in a turn of their own, or 0. A turn is the
 * seat's that moves first in it, but in the first turn everyone may be choosing at once.
 * @param {Move[]} moves
 * @param {number | null} seat
 */
export function lastTurnEnd(moves, seat) {
  let [end, turn, isTheirs] = [0, Number.NaN, false];
  for (const move of moves) {
    if (move.turn !== turn) isTheirs = move.seat === seat || move.seq === 1;
    turn = move.turn;
    if (isTheirs && move.seat === seat && move.by === "player" && !move.standing) end = move.seq;
  }
  return end;
}

/**
 * @param {import("../../table/stage.js").Stage} stage
 * @param {number} since
 * @param {() => unknown} playBack
 * @param {() => unknown} dismiss
 */
export function recap({ log }, since, playBack, dismiss) {
  const title = since ? gettext("Since your last turn") : gettext("The game so far");
  const turns = log.retell(log.moves.filter(({ turn }) => turn >= log.moves[since].turn));
  return el(
    "section",
    { class: "notice recap", "aria-label": title },
    el("h2", {}, title),
    button(gettext("Play it back"), playBack, { icon: "play", kind: "small" }),
    iconButton("close", gettext("Dismiss"), dismiss, { "data-key": "caught-up" }),
    el(
      "div",
      { class: "recap-lines", role: "group", "aria-label": gettext("Moves"), tabindex: 0 },
      turns,
    ),
  );
}
