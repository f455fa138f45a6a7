/** The routes that you mean to claim. They stay in this browser, and the server never hears of them. */

import { toast } from "../../shell/toast.js";
import { gettext } from "../../shell/words.js";
import { twinOf } from "../board/track.js";
import { closedRoutes } from "../legal.js";
import { between } from "../words/names.js";
import { needsOf } from "./needs.js";

/** @import { Pin } from "../board/types.js" */
/** @import { State, Table } from "../types.js" */

export class Plan {
  /** Whether the viewer can plan at all. */
  available = false;
  /** @type {Pin[]} */
  pins = [];
  #table;
  #state;

  /** @param {Table} table @param {State} state */
  constructor(table, state) {
    this.#table = table;
    this.#state = state;
  }

  /** @param {State} state */
  render(state) {
    this.#state = state;
    const { board, view, me, seat, result } = state;
    this.available = me !== null && !result && !this.#table.readOnly;
    /** @type {number[]} */
    const marked = (this.available && this.#table.memory.game.get("plan")) || [];
    const known = this.lost;
    this.pins = marked
      .filter((route) => ![route, twinOf(board, route)].some((half) => view.routes[half] === seat))
      .map((route) => ({ route, lost: !this.#isOpen(route) }));
    const news = this.lost.filter((route) => !known.includes(route));
    for (const route of news)
      toast(gettext("Your plan: {news}", { news: this.lossWords(route) }), "error");
  }

  /** The marked routes that rivals have taken or closed. */
  get lost() {
    return this.pins.filter(({ lost }) => lost).map(({ route }) => route);
  }

  get needs() {
    const { board, me } = this.#state;
    const open = this.pins.filter(({ lost }) => !lost).map(({ route }) => board.routes[route]);
    return needsOf(open, me?.hand ?? {});
  }

  /** @param {number} route */
  has(route) {
    return this.pins.some((pin) => pin.route === route);
  }

  /** A lost route can only be unmarked. @param {number} route */
  canToggle(route) {
    return this.available && (this.has(route) || this.#isOpen(route));
  }

  /**
   * Nobody may own both halves of a double, so marking one unmarks the other.
   * @param {number} route
   * @returns {() => void} Undoes it.
   */
  toggle(route) {
    const halves = [route, twinOf(this.#state.board, route)];
    const marked = this.pins.map((pin) => pin.route);
    const others = marked.filter((other) => !halves.includes(other));
    this.#keep(this.has(route) ? others : [...others, route]);
    return () => this.#keep(marked);
  }

  clear() {
    this.#keep([]);
  }

  /** @param {number} route One that is lost. */
  lossWords(route) {
    const { board, view } = this.#state;
    const twin = twinOf(board, route);
    const names = {
      name: this.#table.name(view.routes[route] ?? view.routes[twin] ?? 0),
      route: between(board, board.routes[route]),
    };
    if (view.routes[route] === null)
      return gettext("{name} closed {route} by taking its other track.", names);
    if (this.#isOpen(twin))
      return gettext("{name} took {route}. Its other track is still free.", names);
    return gettext("{name} took {route}.", names);
  }

  /** @param {number} route */
  #isOpen(route) {
    return this.#state.view.routes[route] === null && !closedRoutes(this.#state).includes(route);
  }

  /** @param {number[]} routes */
  #keep(routes) {
    this.#table.memory.game.set("plan", routes);
    this.#table.refresh();
  }
}
