/** How a game's moves and questions reach the server. */

import { Refusal } from "../../api.js";
import { memoryOf } from "../../table/memory.js";
import { toast } from "../../toast.js";
import { gettext } from "../../words.js";

/** @typedef {{type: string}} Action */

/**
 * A move that has not been answered.
 * @typedef {{seq: number, action: Action, sent: boolean, recall: AbortController}} Unanswered
 */

export class Link {
  #socket;
  #now;
  /** @type {Unanswered | null} */
  #move = null;
  /** A move is often asked about for its button, and again when it is chosen. */
  #allowed = { question: "", alternatives: /** @type {Action[]} */ ([]) };
  /**
   * A slow game asks how long to wait for these seats' answers. Null calls the move off.
   * @type {((asked: number[]) => Promise<number | null | undefined>) | undefined}
   */
  chooseWait;

  /** @param {import("../store.js").RoomContext} context */
  constructor({ socket, now }) {
    this.#socket = socket;
    this.#now = now;
    const { room, you } = now();
    this.memory = {
      game: memoryOf(`${room.game_id} ${you.player}`),
      room: memoryOf(`${room.code} ${you.player}`),
    };
  }

  /** The move that is held up by a lost connection, if any is. */
  get waiting() {
    if (this.#move && this.#socket.live) this.#move.sent = true;
    return this.#socket.live ? null : this.#move;
  }

  /** @param {Action} action @param {number[]} [asked] */
  act = async (action, asked) => {
    const wait = asked && this.chooseWait && (await this.chooseWait(asked));
    if (wait === null) return false;
    const { seq } = this.#now().state;
    if (this.#socket.live && this.#move?.seq === seq) {
      toast(gettext("Your last move is still on its way."));
      return false;
    }
    // If the earlier one did arrive, the server refuses this one as stale, so only one is made.
    this.waiting?.recall.abort();
    const move = { seq, action, sent: this.#socket.live, recall: new AbortController() };
    this.#move = move;
    try {
      await this.send(action, move.recall.signal, wait);
      return true;
    } catch (error) {
      if (error === move.recall.signal.reason) return false;
      if (!(error instanceof Refusal)) throw error;
      toast(error.message, "error");
      return false;
    } finally {
      if (this.#move === move) this.#move = null;
    }
  };

  /** @param {Action} action @param {AbortSignal} [signal] @param {number} [wait] */
  send(action, signal, wait) {
    const { state, room } = this.#now();
    const command = { type: "act", seq: state.seq, game_id: room.game_id, action, wait };
    return this.#socket.send(command, { signal });
  }

  /** @param {Action} action @returns {Promise<import("../../contract.js").Verdict>} */
  check = async (action) => {
    const { seat, seq } = this.#now().state;
    if (seat === null) return { ok: false, message: gettext("You are watching this game.") };
    if (!this.#socket.live)
      return { ok: false, message: gettext("Reconnecting. Try again in a moment.") };
    const question = JSON.stringify([seq, action]);
    if (question === this.#allowed.question) return { ok: true, ...this.#allowed };
    try {
      const { alternatives = [] } = await this.#socket.send({ type: "check", action });
      this.#allowed = { question, alternatives };
      return { ok: true, alternatives };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ok: false, message: error.message };
    }
  };
}
