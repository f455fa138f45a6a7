/** One visit to a room: hands each message to the store, and shows the screen that fits. */

import { el } from "../dom.js";
import { askName, currentPlayer } from "../name.js";
import { Feed } from "../table/feed.js";
import { loadGame } from "../table/load.js";
import { setTitle } from "./attention.js";
import { ChatBox } from "./chat.js";
import { mayJoin, showInvite, showNotLoaded, showShutOut, showWaiting } from "./door.js";
import { arrivedToJoin, isWatching, startWatching } from "./intent.js";
import { openLobby } from "./lobby.js";
import { openTable } from "./play.js";
import { RoomSocket } from "./socket.js";
import { applyState, gameIn, isMyTurn } from "./store.js";

/** @typedef {import("../messages.js").Message} Message */
/** @typedef {import("../messages.js").ListedRoom} ListedRoom */
/** @typedef {import("../contract.js").Move} Move */

/**
 * @typedef {object} Screen
 * @property {(move?: Move | null) => void} [update]
 * @property {() => void} [close]
 * @property {import("../table/stage.js").Stage} [stage]
 */

const UNKNOWN_VISITOR = 4401;
const KICKED = 4403;

export class Visit {
  /** @type {import("./store.js").Snapshot | null} */
  #snapshot = null;
  /** @type {Screen} */
  #screen = {};
  #screenName = "";
  /** Someone who has already asked for a seat is not shown the invitation meanwhile. */
  #joining = false;
  /** Messages wait their turn behind one that has a game's script to fetch. */
  #inbox = Promise.resolve();
  #reconnecting = el("p", { class: "reconnecting", role: "status" });
  #parent;
  #listing;
  #context;

  /**
   * @param {HTMLElement} parent
   * @param {ListedRoom} listing
   * @param {import("../messages.js").Catalog} catalog
   */
  constructor(parent, listing, catalog) {
    this.#parent = parent;
    this.#listing = listing;
    const feed = new Feed();
    const socket = new RoomSocket(listing.code, {
      message: (message) => this.#inTurn(() => this.#receive(message)),
      shutOut: (code, reason) => this.#inTurn(() => this.#shutOut(code, reason)),
      pong: (pong) => this.#inTurn(() => this.#catchUp(pong)),
      link: (live) => {
        this.#reconnecting.textContent = live ? "" : "Reconnecting…";
      },
    });
    const chat = new ChatBox(feed, socket, listing.code);
    this.#context = {
      socket,
      catalog,
      feed,
      chat,
      now: () => this.#now(),
      join: () => this.#join(),
    };
    parent.after(feed.announcer, this.#reconnecting);
  }

  async begin() {
    const toJoin = arrivedToJoin();
    if (!currentPlayer() && !isWatching()) return this.#invite();
    this.#context.socket.connect();
    if (!toJoin || !mayJoin(this.#listing)) return;
    this.#joining = true;
    await this.#join().finally(() => {
      this.#joining = false;
      this.#inTurn(() => this.#screenName || this.#showRoom());
    });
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
    if (!currentPlayer() && !(await askName())) return;
    if (this.#screenName) this.#identify();
    await this.#context.socket.send({ type: "join" });
  }

  /** @param {Message} message */
  async #receive(message) {
    const { chat } = this.#context;
    if (message.type === "state") await this.#applyState(message);
    else if (message.type === "history") {
      chat.reset(message.chat);
      this.#screen.stage?.setMoves(message.moves);
    } else if (message.type === "chat") {
      if (chat.add(message)) this.#screen.stage?.layout.markUnread();
    } else if (message.type === "chat_removed") chat.remove(message.n);
  }

  /** @param {import("../messages.js").StateMessage} message */
  async #applyState(message) {
    const before = this.#snapshot;
    const after = applyState(before, message);
    const { room, you, state } = after;
    // Nothing changes until the game's script is here, so that the old screen never sees this state.
    const module =
      state.view && !this.#shows(tableName(after)) ? await this.#load(room.game) : null;
    this.#snapshot = after;
    const { catalog, chat, socket } = this.#context;
    const { title, max_seats } = gameIn(catalog, room.game);
    const players = room.seats.map(({ name }) => name);
    this.#listing = { ...this.#listing, ...room, title, max_seats, players };
    setTitle(`${title} · ${room.code}`, isMyTurn(after));
    chat.speakAs(you.player, async () => (await askName()) && this.#identify());

    if (module) {
      const started = before !== null && before.room.game_id !== room.game_id && state.seq === 0;
      this.#open(tableName(after), () => openTable(this.#parent, this.#context, module, started));
    } else if (state.view) {
      const step = state.seq - (before?.state.seq ?? 0);
      const move = message.move && step === 1 ? { ...message.move, events: message.events } : null;
      this.#screen.update?.(move);
      if (message.move && step > 1) socket.connect();
    } else this.#showRoom();
  }

  /** A module that failed to load stays failed until the page is reloaded. @param {string} key */
  async #load(key) {
    try {
      return await loadGame(key);
    } catch (error) {
      this.#context.socket.close();
      this.#open("not loaded", () => showNotLoaded(this.#parent, this.#listing));
      throw error;
    }
  }

  /** Every screen but the table. */
  #showRoom() {
    const { you } = this.#now();
    const [parent, listing, context] = [this.#parent, this.#listing, this.#context];
    if (you.access === "waiting") {
      const withdraw = () => context.socket.send({ type: "leave" });
      this.#open("waiting", () => showWaiting(parent, listing, withdraw));
    } else if (you.access === "refused") {
      const why = "The host has not admitted you to this room.";
      this.#open("refused", () => showShutOut(parent, listing, "Not this time", why));
    } else if (you.access === "outside") this.#invite();
    else if (
      you.access === "seated" ||
      you.host ||
      isWatching() ||
      listing.visibility === "approval"
    ) {
      this.#open("lobby", () => openLobby(parent, context));
      this.#screen.update?.();
    } else this.#invite();
  }

  #invite() {
    if (this.#joining) return;
    const { game, status, visibility } = this.#listing;
    const watch = () => {
      startWatching();
      this.#context.socket.connect();
    };
    this.#open(`invite ${game} ${status} ${visibility} ${mayJoin(this.#listing)}`, () =>
      showInvite(this.#parent, this.#listing, { watch, join: () => this.#join() }),
    );
  }

  /** @param {number} code @param {string} reason */
  #shutOut(code, reason) {
    this.#reconnecting.textContent = "";
    setTitle(this.#listing.title, false);
    if (code === UNKNOWN_VISITOR) return this.#invite();
    const title = code === KICKED ? "You can’t enter this room" : "This room has closed";
    this.#open("shut out", () => showShutOut(this.#parent, this.#listing, title, reason));
  }

  /** The heartbeat says where the game is. @param {import("../messages.js").Ok} pong */
  #catchUp({ seq, game_id }) {
    const { room, state, you } = this.#now();
    const inside = you.access === "seated" || you.access === "watching";
    if (inside && (seq !== state.seq || game_id !== room.game_id)) this.#context.socket.connect();
  }

  /** @param {string} name */
  #shows(name) {
    return name === this.#screenName;
  }

  /** @param {string} name @param {() => Screen | void} open */
  #open(name, open) {
    if (this.#shows(name)) return;
    this.#screen.close?.();
    this.#screen = open() ?? {};
    this.#screenName = name;
    // A game's first dialog may have the focus already.
    if (document.activeElement !== document.body) return;
    const home = this.#parent.querySelector("[data-focus-home]");
    if (home instanceof HTMLElement) home.focus({ preventScroll: true });
  }
}

/** A new game, or a new seat at it, gets a new table. @param {import("./store.js").Snapshot} now */
function tableName({ room, state }) {
  return `table ${room.game_id} ${state.seat}`;
}
