/** Chat lines in the feed, the field to write one, and muting a person. */

import { avatar, button, choiceField, iconButton } from "../../controls.js";
import { el, redraw, replace } from "../../dom.js";
import { colorEmblem } from "../../emblems.js";
import { gettext, pgettext } from "../../words.js";
import { isMuted, optionsButton, setMuted } from "./nuisances.js";
import { Outbox } from "./outbox.js";
import { reactionButtons, reactionIcon, readable } from "./reactions.js";

/** @typedef {import("../../contract.js").Move} Move */
/**
 * A person's message, or a bot's reaction, whose `player` is its `speaker`.
 * @typedef {Omit<import("../../messages.js").Chat, "type" | "player"> & {player: number | string}} Chat
 */

/** Who is muted, for a seat. @param {import("../../messages.js").Seat} seat */
export const speaker = ({ player, name }) => player ?? `bot ${name}`;

const LONGEST = 500;
const SHOWING = {
  name: "feed",
  label: pgettext("verb", "Show"),
  choices: [
    { value: false, label: pgettext("log filter", "All") },
    { value: true, label: gettext("Chat") },
  ],
};

export class ChatBox {
  /** The viewer's player. @type {number | null} */
  me = null;
  /** The latest message, for a table whose log is folded away. */
  latest = el("span", { class: "chat-latest" });
  /** @type {Chat[]} */
  #messages = [];
  /** @type {Outbox | undefined} */
  #outbox;
  /** @type {import("../../messages.js").Seat[]} */
  #seats = [];
  #feed;
  #socket;
  #code;
  #filter = el("div", { class: "feed-filter" });
  #input = el("input", {
    type: "text",
    "aria-label": gettext("Message"),
    placeholder: gettext("Say something…"),
    autocomplete: "off",
    enterkeyhint: "send",
    maxlength: LONGEST,
  });

  /**
   * @param {import("../../table/feed.js").Feed} feed
   * @param {import("../socket.js").RoomSocket} socket
   * @param {string} code
   */
  constructor(feed, socket, code) {
    this.#feed = feed;
    this.#socket = socket;
    this.#code = code;
    this.showAlone(false);
  }

  /** @param {number | null} player @param {() => void} askName */
  speakAs(player, askName) {
    if (player !== null && player !== this.me) {
      this.#outbox = new Outbox(this.#feed, this.#socket, `${this.#code} ${player}`);
    }
    this.me = player;
    redraw(this.#feed.footer, player, () => [
      this.#filter,
      ...(player === null
        ? [button(gettext("Give a name to chat"), askName, { kind: "small" })]
        : [reactionButtons((text) => this.#outbox?.send(text)), this.#form()]),
    ]);
  }

  /** Players' lines carry their emblems. @param {import("../../messages.js").Seat[]} seats */
  reseat(seats) {
    const colors = () =>
      String(this.#seats.flatMap(({ player, color }) => (player && color ? [player, color] : [])));
    const before = colors();
    this.#seats = seats;
    if (colors() !== before) this.reset(this.#messages);
  }

  /** Whether the feed leaves the game's log out. @param {boolean} alone */
  showAlone(alone) {
    this.#feed.filter(alone);
    const field = choiceField(SHOWING, alone, (chosen) => this.#feed.filter(chosen === true));
    replace(this.#filter, field);
  }

  /** @param {Chat[]} messages */
  reset(messages) {
    this.#messages = [...messages];
    this.#feed.clear("chat-");
    this.#feed.hush();
    replace(this.latest);
    for (const message of messages) this.#write(message);
  }

  /** Returns whether it was shown. @param {Chat} message */
  add(message) {
    this.#messages.push(message);
    if (message.player === this.me) this.#outbox?.arrived(message.text);
    if (isMuted(message.player)) return false;
    this.#write(message);
    this.#feed.announce(
      gettext("{name} says: {text}", { name: message.name, text: readable(message.text) }),
    );
    return true;
  }

  /** What a bot said of a move, as a message. @param {Omit<Move, "events">} move @returns {Chat[]} */
  reactionTo({ seq, at, reaction }) {
    const seat = reaction && this.#seats[reaction.seat];
    if (!seat) return [];
    const { name, avatar = null } = seat;
    return [{ n: -seq, at, player: speaker(seat), name, avatar, text: reaction.text }];
  }

  /** @param {number} n */
  remove(n) {
    this.reset(this.#messages.filter((message) => message.n !== n));
  }

  /** @param {Chat["player"]} player @param {boolean} muted */
  mute(player, muted) {
    setMuted(player, muted);
    this.reset(this.#messages);
  }

  #form() {
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const text = this.#input.value;
      if (!text.trim()) return;
      this.#input.value = "";
      await this.#outbox?.send(text).catch((refusal) => {
        this.#input.value ||= text;
        throw refusal;
      });
    };
    const send = iconButton("send", gettext("Send"), () => this.#input.focus(), {
      type: "submit",
      "data-repeats": true,
    });
    return el("form", { class: "chat-form", onsubmit }, this.#input, send);
  }

  /** @param {Chat} message */
  #write(message) {
    const { n, at, player, name, text } = message;
    if (isMuted(player)) return;
    const mine = player === this.me;
    const isBot = typeof player === "string";
    const color = this.#seats.find((seat) => speaker(seat) === player)?.color;
    /** @param {string | null} kind */
    const words = (kind) => [
      el("b", {}, el("bdi", {}, name)),
      isBot && el("small", {}, " ", pgettext("after a name", "bot")),
      " ",
      reactionIcon(text),
      el("bdi", { class: kind }, readable(text)),
    ];
    const line = el(
      "div",
      { class: mine ? "chat-line is-mine" : "chat-line" },
      avatar(message),
      el("p", {}, color && colorEmblem(color), words("chat-text")),
      !mine && optionsButton({ n, name, text: readable(text) }, () => this.#remedies(message)),
    );
    this.#feed.put(`chat-${n}`, at, line);
    if (!isBot) replace(this.latest, words(null));
  }

  /** @param {Chat} message */
  #remedies({ n, player }) {
    const reportable = this.me !== null && n > 0;
    return {
      help: gettext("Muting hides a person’s messages from you. Undo it under People."),
      mute: () => this.mute(player, true),
      report: reportable ? { route: "/api/reports", body: { room: this.#code, n } } : null,
    };
  }
}
