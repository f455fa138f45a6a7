/** The board as a control: the routes and cities that you can build on, and why not the rest. */

import { byKey } from "../../shell/dom.js";
import { ofType } from "../../shell/legal.js";
import { toast } from "../../shell/toast.js";
import { createViewport } from "../../shell/viewport.js";
import { BoardView } from "../board/board.js";
import { cardsFor, closedRoutes } from "../legal.js";
import { hasOtherWays, openPayment, waysToPay } from "../payment.js";
import { between, cardWords } from "../wording.js";
import { wordsFor } from "./reasons.js";

/** @import { Target } from "../../shell/contract.js" */
/** @import { Dialog } from "../../shell/dialog.js" */
/** @import { Board, Place } from "../board/types.js" */
/** @import { Claim, GameEvent, State, Station, Table } from "../types.js" */

const FINGER_PX = 12;

/** @param {{route: number} | {city: number}} thing @returns {Place} */
const placeOf = (thing) => ("city" in thing ? { city: thing.city } : { route: thing.route });

/** @param {Place} place */
const keyOf = (place) => ("city" in place ? `city-${place.city}` : `route-${place.route}`);

/** @param {GameEvent} event */
const isBuild = (event) => event.type === "route_claimed" || event.type === "station_placed";

export class Building {
  /** Whether cities are on offer for a station, in place of routes. */
  placing = false;
  #table;
  #state;
  /** @type {Claim | Station | null} */
  #advised = null;
  /** @type {Dialog | null} */
  #payment = null;
  #byFinger = false;

  /** @param {Table} table @param {State} state */
  constructor(table, state) {
    this.#table = table;
    this.#state = state;
    this.map = new BoardView(state.board, { onTap: (place, event) => this.#tap(place, event) });
    this.viewport = createViewport(this.map.svg, this.map.box);
    // In Safari and Firefox, a click doesn't say what made it.
    this.map.svg.addEventListener("pointerdown", ({ pointerType }) => {
      this.#byFinger = pointerType === "touch";
    });
    const cancel = (/** @type {KeyboardEvent} */ { key, defaultPrevented }) => {
      if (key === "Escape" && this.placing && !defaultPrevented) this.setPlacing(false);
    };
    addEventListener("keydown", cancel, { signal: table.signal });
  }

  /** @param {State} state */
  render(state) {
    if (state.seq !== this.#state.seq || !state.legal.length) {
      this.placing = false;
      this.#advised = null;
      this.#payment?.close();
    }
    this.#state = state;
    this.map.update(state.view, closedRoutes(state));
    const moves = this.#table.moves().filter(({ seq }) => seq <= state.seq);
    const latest = moves.flatMap(({ events }) => events).findLast(isBuild);
    this.map.markLatest(latest && !state.result ? placeOf(latest) : null);
    this.#table.setTargets(this.#offered().map((purchase) => this.#target(purchase)));
  }

  /** @param {boolean} placing */
  setPlacing(placing) {
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    this.placing = placing;
    this.#table.refresh();
    const [first] = this.#offered();
    if (byKeyboard) byKey(document, placing ? `target-${keyOf(first)}` : "station")?.focus();
  }

  /** Offers the place with this payment, and gives its target's key. @param {Claim | Station} purchase */
  advise(purchase) {
    this.#advised = purchase;
    this.placing = purchase.type === "place_station";
    this.#table.refresh();
    return keyOf(purchase);
  }

  /** @returns {(Claim | Station)[]} */
  #offered() {
    const advised = this.#advised;
    return ofType(this.#state.legal, this.placing ? "place_station" : "claim_route").map(
      (purchase) => (advised && keyOf(advised) === keyOf(purchase) ? advised : purchase),
    );
  }

  /** @param {Claim | Station} purchase @returns {Target} */
  #target(purchase) {
    const { board, seat } = this.#state;
    const place = placeOf(purchase);
    const route = "route" in place ? board.routes[place.route] : null;
    const what =
      "city" in place
        ? `Place a station in ${board.cities[place.city].name}`
        : claimWords(board, place.route);
    const plain = route !== null && !route.tunnel;
    return {
      key: keyOf(place),
      // Tunnels and stations always go on to a dialog, where the cards are chosen.
      label: plain ? `${what} with ${cardWords(cardsFor(this.#state, purchase))}` : `${what}…`,
      node: this.map.node(place),
      preview: (shown) => this.map.preview(shown ? place : null, seat ?? 0),
      choose: () => this.#buy(purchase, plain),
      asksMore: async () => !plain || (await hasOtherWays(this.#table, purchase)),
    };
  }

  /**
   * @param {Claim | Station} purchase
   * @param {boolean} plain Whether there is nothing to explain, if there is one way to pay.
   */
  async #buy(purchase, plain) {
    const { seq } = this.#state;
    const ways = await waysToPay(this.#table, purchase);
    if (!ways.length || seq !== this.#state.seq) return;
    this.#payment?.close();
    if (plain && ways.length === 1) await this.#table.act(purchase);
    else this.#payment = openPayment(this.#table, this.#state, ways);
  }

  /** @param {Place | null} place @param {MouseEvent} event */
  async #tap(place, event) {
    if (place && this.#offered().some((purchase) => keyOf(purchase) === keyOf(place))) return;
    const near = this.#byFinger && !(place && "route" in place) && targetNear(event);
    if (near) {
      // Or the shell would take it for a tap on the open map, and drop the selection.
      event.stopPropagation();
      this.#table.selectTarget(near);
    } else if (place) toast(await wordsFor(this.#table, this.#state, place, this.placing));
  }
}

/** The two halves of a double route are told apart. @param {Board} board @param {number} index */
function claimWords(board, index) {
  const route = board.routes[index];
  const first = board.routes.findIndex(({ a, b }) => a === route.a && b === route.b);
  const name = `${between(board, route, "to")}${first === index ? "" : " (second track)"}`;
  return `${route.tunnel ? "Dig the tunnel" : "Claim"} ${name}`;
}

/** On a small map a route is thinner than a finger, so a near miss counts. @param {MouseEvent} tap */
function targetNear({ clientX, clientY }) {
  for (const reach of [5, FINGER_PX]) {
    for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 4) {
      const [x, y] = [clientX + reach * Math.cos(turn), clientY + reach * Math.sin(turn)];
      const target = document.elementFromPoint(x, y)?.closest("[data-target]");
      if (target) return target.getAttribute("data-target");
    }
  }
  return null;
}
