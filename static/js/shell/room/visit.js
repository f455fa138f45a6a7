/** One visit to a room: hands each message to the store, and then to the screen. */

import { request } from "../api.js";
import { isSlow } from "../days.js";
import { CODE_MISSING, orReload } from "../deferred.js";
import { el } from "../dom.js";
import { Feed } from "../table/feed.js";
import { askName, chosenName, currentPlayer } from "../visitor/name.js";
import { gettext } from "../words.js";
import { setTitle } from "./attention.js";
import { ChatBox } from "./chat/box.js";
import { comingsAndGoings } from "./chat/comings.js";
import { readable } from "./chat/reactions.js";
import { mayJoin } from "./door.js";
import { arrivedToJoin, isWatching } from "./intent.js";
import { Screens } from "./screens.js";
import { RoomSocket } from "./socket.js";
import { applyState, boardName, gameIn, isMyTurn } from "./store.js";

/** @typedef {import("../messages.js").Message} Message */
/** @typedef {import("../messages.js").ListedRoom} ListedRoom */
/** @typedef {import("./store.js").Snapshot} Snapshot */

const UNKNOWN_VISITOR = 4401;
const NO_ROOM = 4404;
const ANOTHER_PLAYER = 4409;
const JUST_RELOADED_MS = 30_000;

/** @param {Snapshot | null} before @param {Snapshot} after */
function arrival(before, { room, state }) {
  if (!before) return "under way";
  if (before.room.game_id !== room.game_id) return state.seq ? "under way" : "started";
  return before.room.take_backs === room.take_backs ? "under way" : "rewound";
}

export class Visit {
  /** @type {Snapshot | null} */
  #snapshot = null;
  /** Messages wait their turn behind one that has a game's script to fetch. */
  #inbox = Promise.resolve();
  #reconnecting = el("p", { class: "reconnecting", role: "status" });
  #screens;
  /** @type {import("./store.js").RoomContext} */
  #context;
  #comings;
  /** @type {Promise<void> | undefined} */
  #betweenTurns;

  /**
   * @param {HTMLElement} parent
   * @param {ListedRoom} listing
   * @param {import("../messages.js").Catalog} catalog
   */
  constructor(parent, listing, catalog) {
    const feed = new Feed();
    const socket = new RoomSocket(listing.code, {
      message: (message) => this.#inTurn(() => this.#receive(message)),
      shutOut: (code, reason) => this.#inTurn(() => this.#shutOut(code, reason)),
      pong: (pong) => this.#inTurn(() => this.#catchUp(pong)),
      link: (live) => {
        this.#reconnecting.textContent = live ? "" : gettext("Reconnecting…");
      },
    });
    const chat = new ChatBox(feed, socket, listing.code);
    this.#context = {
      socket,
      catalog,
      feed,
      chat,
      aside: el("div", { class: "notices", "aria-live": "polite" }),
      now: () => this.#now(),
      join: () => this.#join(),
    };
    this.#comings = comingsAndGoings(this.#context);
    this.#screens = new Screens(parent, listing, this.#context);
    parent.after(feed.announcer, this.#reconnecting);
    addEventListener(CODE_MISSING, (event) => this.#reloadWhenLinked(event));
  }

  async begin() {
    const toJoin = arrivedToJoin();
    if (!currentPlayer() && !isWatching()) return this.#screens.showInvite();
    this.#context.socket.connect();
    if (!toJoin || !chosenName() || !mayJoin(this.#screens.listing)) return;
    this.#screens.joining = true;
    await this.#join().finally(() => {
      this.#screens.joining = false;
      this.#inTurn(() => this.#screens.isBlank && this.#screens.showRoom());
    });
  }

  /** @param {Event} event */
  async #reloadWhenLinked(event) {
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    // Otherwise a file that is gone for good would reload the page for ever.
    if (load?.type === "reload" && performance.now() < JUST_RELOADED_MS) return;
    event.preventDefault();
    // The first waits for the link, and the second for the moves that were made meanwhile.
    await this.#context.socket.send({ type: "ping" });
    await this.#context.socket.send({ type: "ping" });
    location.reload();
  }

  #now() {
    if (!this.#snapshot) throw new Error("No state has arrived yet.");
    return this.#snapshot;
  }

  /** @param {() => unknown} step */
  #inTurn(step) {
    this.#inbox = this.#inbox.then(step).then(() => {}, reportError);
  }

  /** A socket knows its player from the handshake, so a new guest needs a new socket. */
  #identify() {
    const { socket } = this.#context;
    const known = this.#snapshot?.you.player ?? null;
    if (!socket.live || known !== currentPlayer()?.id) socket.connect();
  }

  async #join() {
    if (!chosenName() && !(await askName())) return;
    if (!this.#screens.isBlank) this.#identify();
    await this.#context.socket.send({ type: "join" });
  }

  /** @param {Message} message */
  async #receive(message) {
    const { chat } = this.#context;
    if (message.type === "state") await this.#applyState(message);
    else if (!this.#snapshot) return;
    else if (message.type === "history") {
      chat.reset([...message.chat, ...message.moves.flatMap((move) => chat.reactionTo(move))]);
      this.#comings.reset(message.notices ?? []);
      this.#screens.current.stage?.setMoves(message.moves);
    } else if (message.type === "chat") {
      if (chat.add(message)) this.#screens.current.stage?.layout.markUnread();
    } else if (message.type === "chat_removed") chat.remove(message.n);
    else if (message.type === "notice") this.#comings.add(message);
    else if (message.type === "record_changed") this.#screens.current.recordChanged?.();
  }

  /** @param {import("../messages.js").StateMessage} message */
  async #applyState(message) {
    const before = this.#snapshot;
    const after = applyState(before, message);
    const { room, you, state } = after;
    // Nothing changes until the game's script is here, so that the old screen never sees this state.
    const module = await this.#screens.prepare(after);
    this.#snapshot = after;
    const { catalog, chat, socket } = this.#context;
    const game = gameIn(catalog, room.game);
    const [title, board_name] = [game.title, boardName(game, room.options)];
    const players = room.seats.map(({ name }) => name);
    this.#screens.listing = { ...this.#screens.listing, ...room, title, board_name, players };
    chat.reseat(room.seats);
    setTitle(`${title} · ${room.code}`, isMyTurn(after));
    chat.speakAs(you.player, async () => (await askName()) && this.#identify());

    if (before && before.room.game_id !== room.game_id) this.#comings.reset([]);
    if (module) this.#screens.showTable(module, arrival(before, after));
    else if (state.view) {
      const step = state.seq - (before?.state.seq ?? 0);
      const move = message.move && step === 1 ? { ...message.move, events: message.events } : null;
      this.#screens.current.update?.(move);
      if (move?.reaction && chat.reactionTo(move).some((said) => chat.add(said))) {
        this.#screens.current.stage?.plates.say(move.reaction.seat, readable(move.reaction.text));
      }
      if (message.move && step > 1) socket.connect();
    } else this.#screens.showRoom();
    this.#updateInbox();
  }

  #updateInbox() {
    const [context, { room, you }] = [this.#context, this.#now()];
    context.inbox?.update();
    const byTheDay = you.access === "seated" && isSlow(room.options);
    if (!byTheDay && !document.querySelector("[data-other-games]")) return;
    this.#betweenTurns ??= orReload(import("../../app/between-turns.js")).then((code) => {
      context.inbox = code.betweenTurns(context);
    });
  }

  /** @param {number} code @param {string} reason */
  async #shutOut(code, reason) {
    this.#reconnecting.textContent = "";
    setTitle(this.#screens.listing.title, false);
    if (code === UNKNOWN_VISITOR && !currentPlayer()) return this.#screens.showInvite(reason);
    const title =
      code === NO_ROOM ? gettext("This room has closed") : gettext("You can’t enter this room");
    this.#screens.showShutOut(title, reason);
    if (code !== UNKNOWN_VISITOR && code !== ANOTHER_PLAYER) return;
    // Asked first, or a socket that never gets the cookie would reload the page for ever.
    /** @type {{player: import("../messages.js").Player | null}} */
    const { player } = await request("/api/me");
    if (player?.id !== currentPlayer()?.id) location.reload();
  }

  /** The heartbeat says where the game is. @param {import("../messages.js").Ok} pong */
  #catchUp({ seq, game_id }) {
    const { room, state, you } = this.#now();
    const inside = you.access === "seated" || you.access === "watching";
    if (inside && (seq !== state.seq || game_id !== room.game_id)) this.#context.socket.connect();
  }
}
