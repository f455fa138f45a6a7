/** Messages on their way. They show as pending, and outlast a reload until the server has them. */

import { randomId } from "../../api.js";
import { el } from "../../dom.js";
import { memoryOf } from "../../table/memory.js";
import { gettext } from "../../words.js";
import { readable } from "./reactions.js";

/** @typedef {{id: string, text: string}} Letter */

export class Outbox {
  #feed;
  #socket;
  #memory;

  /**
   * @param {import("../../table/feed.js").Feed} feed
   * @param {import("../socket.js").RoomSocket} socket
   * @param {string} scope The room and the writer.
   */
  constructor(feed, socket, scope) {
    this.#feed = feed;
    this.#socket = socket;
    this.#memory = memoryOf(scope);
    // Each keeps its id, so one that did arrive is not said twice.
    for (const letter of this.#kept) this.#deliver(letter);
  }

  /** @param {string} text */
  send(text) {
    const letter = { id: randomId(), text };
    this.#memory.set("unsent", [...this.#kept, letter]);
    return this.#deliver(letter);
  }

  /** The message itself comes just before the answer, and should not show twice. @param {string} text */
  arrived(text) {
    const letter = this.#kept.find((kept) => kept.text === text);
    if (letter) this.#feed.clear(`pending-${letter.id}`);
  }

  /** @returns {Letter[]} */
  get #kept() {
    return this.#memory.get("unsent") ?? [];
  }

  /** @param {Letter} letter */
  async #deliver({ id, text }) {
    const words = el(
      "p",
      {},
      el("bdi", {}, readable(text)),
      " ",
      el("small", {}, gettext("Sending…")),
    );
    const line = el("div", { class: "chat-line is-mine is-pending" }, words);
    this.#feed.put(`pending-${id}`, Number.POSITIVE_INFINITY, line);
    this.#feed.follow();
    try {
      await this.#socket.send({ type: "chat", text }, { id });
    } finally {
      this.#feed.clear(`pending-${id}`);
      const rest = this.#kept.filter((letter) => letter.id !== id);
      this.#memory.set("unsent", rest);
    }
  }
}
