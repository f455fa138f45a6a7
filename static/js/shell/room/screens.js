/** Which screen of a room is on show: the invitation, a refusal, the lobby or the table. */

import { loadGame, loadSheet } from "../table/load.js";
import {
  mayJoin,
  showInvite,
  showNotLoaded,
  showRefused,
  showShutOut,
  showWaiting,
} from "./door.js";
import { isWatching, startWatching } from "./intent.js";
import { openTable } from "./play/table.js";

/** @import { GameModule, Move } from "../contract.js" */
/** @import { ListedRoom } from "../messages.js" */
/** @import { RoomContext, Snapshot } from "./store.js" */

/**
 * @typedef {object} Screen
 * @property {(move?: Move | null) => void} [update]
 * @property {() => void} [close]
 * @property {() => void} [recordChanged]
 * @property {import("../table/stage.js").Stage} [stage]
 */

/**
 * Puts another screen in the table's place, until that calls `done`.
 * @typedef {(open: (parent: HTMLElement, done: () => void) => Screen) => void} Interlude
 */

/** A new game, a new seat or a take-back gets a new table. @param {Snapshot} snapshot */
const tableName = ({ room, state }) => `table ${room.game_id} ${state.seat} ${room.take_backs}`;

/** Only when it is needed, since many tables are opened with their game under way. */
async function loadLobby() {
  const sheets = ["room/lobby", "room/boards"].map((name) => loadSheet(name));
  const [{ openLobby }] = await Promise.all([import("./lobby.js"), ...sheets]);
  return openLobby;
}

export class Screens {
  /** @type {Screen} */
  current = {};
  /** Someone who has already asked for a seat is not shown the invitation meanwhile. */
  joining = false;
  #name = "";
  /** @type {Awaited<ReturnType<typeof loadLobby>> | undefined} */
  #openLobby;
  #parent;
  #context;

  /** @param {HTMLElement} parent @param {ListedRoom} listing @param {RoomContext} context */
  constructor(parent, listing, context) {
    this.#parent = parent;
    this.#context = context;
    this.listing = listing;
  }

  get isBlank() {
    return this.#name === "";
  }

  /** The game's script, if this state needs a new table. @param {Snapshot} snapshot */
  async prepare(snapshot) {
    if (this.#name === tableName(snapshot)) return null;
    try {
      if (snapshot.state.view) return await loadGame(snapshot.room.game);
      this.#openLobby ??= await loadLobby();
      return null;
    } catch (error) {
      // A module that failed to load stays failed until the page is reloaded.
      this.#context.socket.close();
      this.#open("not loaded", () => showNotLoaded(this.#parent, this.listing));
      throw error;
    }
  }

  /** @param {GameModule} module @param {import("./play/table.js").Arrival} arrival */
  showTable(module, arrival) {
    const context = this.#context;
    this.#open(tableName(context.now()), () =>
      openTable(this.#parent, context, module, arrival, this.#interlude),
    );
  }

  /** @type {Interlude} */
  #interlude = (open) => {
    this.current.close?.();
    this.current = open(this.#parent, () => {
      // A new socket is sent the state and the history, from which the table opens again.
      if (this.#name !== "returning") this.#context.socket.connect();
      this.#name = "returning";
    });
  };

  /** Whatever fits while there is no game to see. */
  showRoom() {
    const [parent, listing, context] = [this.#parent, this.listing, this.#context];
    const { access, host, may_ask_at } = context.now().you;
    const staying =
      access === "seated" || host || isWatching() || listing.visibility === "approval";
    if (access === "waiting") {
      const withdraw = () => context.socket.send({ type: "leave" });
      this.#open(`waiting ${listing.host_present}`, () => showWaiting(parent, listing, withdraw));
    } else if (access === "refused") {
      const at = may_ask_at == null ? null : may_ask_at - context.now().skew;
      this.#open(`refused ${may_ask_at}`, () => showRefused(parent, listing, at, context.join));
    } else if (access !== "outside" && staying) {
      this.#open("lobby", () => this.#openLobby?.(parent, context));
      this.current.update?.();
    } else this.showInvite();
  }

  /** @param {string} [why] Why a name is needed even to watch. */
  showInvite(why = "") {
    if (this.joining) return;
    const [listing, { socket, join }] = [this.listing, this.#context];
    const watch = () => {
      startWatching();
      socket.connect();
    };
    const { game, board_name, status, visibility } = listing;
    const name = `invite ${[game, board_name, status, visibility, mayJoin(listing), why]}`;
    this.#open(name, () => showInvite(this.#parent, listing, { watch, join }, why));
  }

  /** @param {string} title @param {string} why */
  showShutOut(title, why) {
    this.#open(title, () => showShutOut(this.#parent, this.listing, title, why));
  }

  /** @param {string} name @param {() => Screen | void} open */
  #open(name, open) {
    if (name === this.#name) return;
    this.current.close?.();
    this.current = open() ?? {};
    this.#name = name;
    // A game's first dialog may have the focus already.
    if (document.activeElement !== document.body) return;
    const home = this.#parent.querySelector("[data-focus-home]");
    if (home instanceof HTMLElement) home.focus({ preventScroll: true });
  }
}
