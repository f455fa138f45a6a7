/** The room's socket. It reconnects, notices a dead link, and resends what was not answered. */

import { Refusal, randomId } from "../api.js";
import { currentPlayer } from "../visitor/name.js";

/** @typedef {import("../messages.js").Message} Message */
/** @typedef {import("../messages.js").Ok} Ok */
/** @typedef {{type: string} & Record<string, unknown>} Command */

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} message Anything but the answer to a command.
 * @property {(live: boolean) => void} link
 * @property {(code: number, reason: string) => void} shutOut The server will not have us back.
 * @property {(answer: Ok) => void} pong
 */

const HEARTBEAT_MS = 6000;
const RETRY_MS = 1000;
const LONGEST_WAIT_MS = 4000;
const RATE_LIMITED = 4429;
const FINAL = [4401, 4403, 4404, 4409];

export class RoomSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, resolve: (ok: Ok) => void, reject: (no: Refusal) => void}>} */
  #unanswered = new Map();
  #url;
  #listener;
  #failures = 0;
  #timer = 0;
  /** The question, over HTTP, whether the server is back. @type {AbortController | undefined} */
  #probe;
  #heard = false;
  #lastError = "";
  live = false;

  /** @param {string} code @param {Listener} listener */
  constructor(code, listener) {
    this.#url = `${location.origin.replace("http", "ws")}/ws/rooms/${code}/`;
    this.#listener = listener;
    const wake = () => {
      if (!this.#timer || document.hidden) return;
      if (this.live) this.#ping();
      else this.#reconnect();
    };
    addEventListener("offline", () => this.live && this.#lost(0));
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  }

  /** Also starts afresh, for a full state and history, or as a newly named player. */
  connect() {
    this.close();
    const player = currentPlayer();
    const socket = new WebSocket(player ? `${this.#url}?player=${player.id}` : this.#url);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lost(code);
    this.#socket = socket;
    this.#heard = false;
    this.#after(2 * HEARTBEAT_MS, () => this.#beat());
  }

  close() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#probe?.abort();
    this.live = false;
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * Waits as long as it takes for an answer. The server ignores a repeat, so resending is safe.
   * @param {Command} command
   * @param {{id?: string, signal?: AbortSignal}} [options] The signal stops the resending.
   * @returns {Promise<Ok>}
   */
  send(command, { id = randomId(), signal } = {}) {
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => {
        this.#unanswered.delete(id);
        reject(signal.reason);
      });
      this.#unanswered.set(id, { text: JSON.stringify({ ...command, id }), resolve, reject });
      this.#transmit(id);
    });
  }

  /** @param {string} id */
  #transmit(id) {
    const waiting = this.#unanswered.get(id);
    if (waiting && this.live) this.#write(waiting.text);
  }

  /** A socket is closing for a while before it says so. @param {string} text */
  #write(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  /** @param {Message} message */
  #receive(message) {
    this.#heard = true;
    if (message.type === "ok" || message.type === "error") return this.#answer(message);
    if (message.type === "state" && !this.live) {
      this.live = true;
      this.#failures = 0;
      this.#after(HEARTBEAT_MS, () => this.#beat());
      this.#listener.link(true);
      for (const id of this.#unanswered.keys()) this.#transmit(id);
    }
    this.#listener.message(message);
  }

  /** @param {Ok | import("../messages.js").Failure} answer */
  #answer(answer) {
    const id = answer.id ?? "";
    const waiting = this.#unanswered.get(id);
    if (answer.type === "ok") {
      if (id.startsWith("ping-")) this.#listener.pong(answer);
      waiting?.resolve(answer);
    } else if (waiting && answer.code === "unavailable") {
      this.#listener.link(false);
      setTimeout(() => this.#transmit(id), RETRY_MS);
      return;
    } else {
      this.#lastError = answer.message;
      waiting?.reject(new Refusal(answer.code, answer.message));
    }
    if (this.#unanswered.delete(id) && this.live) this.#listener.link(true);
  }

  #beat() {
    if (this.#heard && this.live) this.#ping();
    else this.#lost(0);
  }

  #ping() {
    this.#heard = false;
    this.#write(JSON.stringify({ type: "ping", id: `ping-${randomId()}` }));
    this.#after(HEARTBEAT_MS, () => this.#beat());
  }

  /** @param {number} code */
  #lost(code) {
    this.close();
    if (FINAL.includes(code)) return this.#listener.shutOut(code, this.#lastError);
    this.#listener.link(false);
    const backoff = Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++);
    const wait = code === RATE_LIMITED ? 3 * LONGEST_WAIT_MS : backoff;
    // Jitter keeps a restarted server from meeting every page at once.
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#reconnect());
  }

  /** Firefox holds a socket back for up to a minute after failed ones, so none is tried in vain. */
  async #reconnect() {
    this.close();
    const probe = new AbortController();
    this.#probe = probe;
    this.#after(HEARTBEAT_MS, () => this.#lost(0));
    const answer = await fetch("/health", { cache: "no-store", signal: probe.signal }).catch(
      () => null,
    );
    if (probe.signal.aborted) return;
    this.#probe = undefined;
    if (answer?.ok) this.connect();
    else this.#lost(0);
  }

  /** @param {number} ms @param {() => void} next */
  #after(ms, next) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(next, ms);
  }
}
