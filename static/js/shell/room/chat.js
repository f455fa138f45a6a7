/** Chat lines in the feed, the field to write one, and muting a person. */

import { reportMessage } from "../../records/reports.js";
import { avatar, button, iconButton } from "../controls.js";
import { openDialog } from "../dialog.js";
import { el, redraw } from "../dom.js";
import { recall, remember } from "../prefs.js";

/** @typedef {import("../messages.js").Chat} Chat */

const LONGEST = 500;

export class ChatBox {
  /** @type {Chat[]} */
  #messages = [];
  #feed;
  #code;
  #form;
  #input = el("input", {
    type: "text",
    "aria-label": "Message",
    placeholder: "Say something…",
    autocomplete: "off",
    enterkeyhint: "send",
    maxlength: LONGEST,
  });

  /**
   * @param {import("../table/feed.js").Feed} feed
   * @param {import("./socket.js").RoomSocket} socket
   * @param {string} code
   */
  constructor(feed, socket, code) {
    this.#code = code;
    this.#feed = feed;
    /** The viewer's player. @type {number | null} */
    this.me = null;
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const text = this.#input.value;
      if (!text.trim()) return;
      this.#input.value = "";
      await socket.send({ type: "chat", text }).catch((refusal) => {
        this.#input.value ||= text;
        throw refusal;
      });
    };
    const send = iconButton("send", "Send", () => this.#input.focus(), { type: "submit" });
    this.#form = el("form", { class: "chat-form", onsubmit }, this.#input, send);
  }

  /** @param {number | null} player @param {() => void} askName */
  speakAs(player, askName) {
    this.me = player;
    redraw(this.#feed.footer, player, () =>
      player === null ? button("Give a name to chat", askName, { kind: "small" }) : this.#form,
    );
  }

  /** @param {Chat[]} messages */
  reset(messages) {
    this.#messages = [...messages];
    this.#feed.clear("chat-");
    for (const message of messages) this.#write(message);
  }

  /** Returns whether it was shown. @param {Chat} message */
  add(message) {
    this.#messages.push(message);
    if (this.isMuted(message.player)) return false;
    this.#write(message);
    this.#feed.announce(`${message.name} says: ${message.text}`);
    return true;
  }

  /** @param {number} n */
  remove(n) {
    this.reset(this.#messages.filter((message) => message.n !== n));
  }

  /** @param {number} player */
  isMuted(player) {
    return recall(`mute:${player}`) === "yes";
  }

  /** @param {number} player @param {boolean} muted */
  mute(player, muted) {
    remember(`mute:${player}`, muted ? "yes" : "no");
    this.reset(this.#messages);
  }

  /** @param {Chat} message */
  #write(message) {
    const { n, at, player, name, text } = message;
    if (this.isMuted(player)) return;
    const mine = player === this.me;
    const more = () => this.#offerActions(message);
    const line = el(
      "div",
      { class: mine ? "chat-line is-mine" : "chat-line" },
      avatar(message),
      el("p", {}, el("b", {}, el("bdi", {}, name)), " ", el("bdi", { class: "chat-text" }, text)),
      !mine &&
        iconButton("more", `Options for ${name}’s message`, more, { "data-key": `chat-${n}` }),
    );
    this.#feed.put(`chat-${n}`, at, line);
  }

  /** @param {Chat} message */
  #offerActions(message) {
    const mute = () => {
      this.mute(message.player, true);
      dialog.close();
    };
    const report = async () => {
      await reportMessage(this.#code, message.n);
      dialog.close();
    };
    const dialog = openDialog({
      title: `Message from ${message.name}`,
      body: [
        el("blockquote", { class: "chat-text" }, message.text),
        el(
          "p",
          { class: "help" },
          "Muting hides a person’s messages from you. Undo it under People.",
        ),
      ],
      footer: [
        this.me !== null && button("Report", report, { icon: "flag" }),
        button(`Mute ${message.name}`, mute, { icon: "muted" }),
      ],
    });
  }
}
