/** How a game's moves and questions reach the server. */

import { Refusal } from "../api.js";
import { memoryOf } from "../table/memory.js";
import { toast } from "../toast.js";

/**
 * @param {import("./store.js").RoomContext} context
 * @returns {import("../table/stage.js").Link}
 */
export function linkTo({ socket, now }) {
  /** The `seq` that an unanswered move was made from. @type {number | null} */
  let moving = null;
  /** A move is often asked about for its button, and again when it is chosen. */
  let allowed = { question: "", alternatives: /** @type {{type: string}[]} */ ([]) };
  const { room, you } = now();
  return {
    memory: {
      game: memoryOf(`${room.game_id} ${you.player}`),
      room: memoryOf(`${room.code} ${you.player}`),
    },

    async act(action) {
      const { state, room } = now();
      if (!socket.live) toast("Reconnecting. Your move will be sent as soon as the link is back.");
      // A second move from the same position is a double click.
      if (moving === state.seq) return false;
      moving = state.seq;
      try {
        await socket.send({ type: "act", seq: state.seq, game_id: room.game_id, action });
        return true;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        toast(error.message, "error");
        return false;
      } finally {
        if (moving === state.seq) moving = null;
      }
    },

    async check(action) {
      if (now().state.seat === null) return { ok: false, message: "You are watching this game." };
      if (!socket.live) return { ok: false, message: "Reconnecting. Try again in a moment." };
      const question = JSON.stringify([now().state.seq, action]);
      if (question === allowed.question) return { ok: true, alternatives: allowed.alternatives };
      try {
        const { alternatives = [] } = await socket.send({ type: "check", action });
        allowed = { question, alternatives };
        return { ok: true, alternatives };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { ok: false, message: error.message };
      }
    },
  };
}
