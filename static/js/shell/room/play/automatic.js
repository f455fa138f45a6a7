/** Makes the moves that a player has asked the page to make for them, such as rolling. */

import { Refusal } from "../../api.js";
import { isolated } from "../../errors.js";

/** Another move got in first, as when an offer is withdrawn before it is declined. */
const OVERTAKEN = ["illegal", "stale"];

/**
 * Gives a function to call after each drawing. It says whether the page is answering for the player.
 * @param {import("../../table/stage.js").Stage} stage
 * @param {import("./link.js").Link} link
 * @param {import("../socket.js").RoomSocket} socket
 * @param {number} leftToPlayer The `seq` of a position in which to make no move.
 */
export function automaticMoves(stage, link, socket, leftToPlayer) {
  let sending = false;
  /** Each position gets one try, so that a refusal is not sent again and again. */
  let triedAt = leftToPlayer;

  function update() {
    const { state, game } = stage;
    const action = state?.legal.length && isolated(() => game.automatic?.(state));
    if (!state || !action) return false;
    if (sending || !socket.live) return true;
    if (triedAt === state.seq) return false;
    [sending, triedAt] = [true, state.seq];
    link
      .send(action)
      .catch((error) => {
        if (!(error instanceof Refusal && OVERTAKEN.includes(error.code))) throw error;
      })
      .finally(() => {
        sending = false;
        update();
      });
    return true;
  }

  return update;
}
