/** The board as a control: the routes and cities that you can build on, and why not the rest. */

import { byKey } from "../../shell/dom.js";
import { toast } from "../../shell/toast.js";
import { createViewport } from "../../shell/viewport.js";
import { BoardView } from "../board/board.js";
import { cardsFor, ofType } from "../legal.js";
import { openPayment, waysToPay } from "../payment.js";
import { closedRoutes } from "../tickets/preview.js";
import { between, cardWords, price } from "../wording.js";

/** @import { Target } from "../../shell/contract.js" */
/** @import { Dialog } from "../../shell/dialog.js" */
/** @import { Place } from "../board/types.js" */
/** @import { Claim, GameEvent, State, Station, Table } from "../types.js" */

/** @param {{route: number} | {city: number}} thing @returns {Place} */
export const placeOf = (thing) => ("city" in thing ? { city: thing.city } : { route: thing.route });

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

  /** @param {Table} table @param {State} state */
  constructor(table, state) {
    this.#table = table;
    this.#state = state;
    this.map = new BoardView(state.board, { onTap: (place) => place && this.#explain(place) });
    this.viewport = createViewport(this.map.svg, this.map.box);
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
    if (placing && first && byKeyboard) byKey(document, `target-${keyOf(first)}`)?.focus();
  }

  /** Selects the place, ready to be confirmed with this payment. @param {Claim | Station} purchase */
  advise(purchase) {
    this.#advised = purchase;
    this.placing = purchase.type === "place_station";
    this.#table.refresh();
    this.#table.selectTarget(keyOf(purchase));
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
        : `${route?.tunnel ? "Dig the tunnel" : "Claim"} ${between(board, board.routes[place.route], "to")}`;
    return {
      key: keyOf(place),
      label: `${what} with ${cardWords(cardsFor(this.#state, purchase))}`,
      node: this.map.node(place),
      preview: (shown) => this.map.preview(shown ? place : null, seat ?? 0),
      choose: () => this.#buy(purchase, route !== null && !route.tunnel),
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

  /** @param {Place} place */
  async #explain(place) {
    if (this.#offered().some((purchase) => keyOf(purchase) === keyOf(place))) return;
    const { board, view, me, result } = this.#state;
    const owner = "city" in place ? view.stations[place.city] : view.routes[place.route];
    if ("city" in place) {
      const { name } = board.cities[place.city];
      if (owner !== null) return toast(`${name} has ${this.#table.name(owner)}'s station.`);
      const able = ofType(this.#state.legal, "place_station").length > 0;
      return toast(able ? `${name}. To place a station here, choose Station first.` : name);
    }
    const route = board.routes[place.route];
    const name = between(board, route);
    if (owner !== null) return toast(`${name} is ${this.#table.name(owner)}'s.`);
    if (this.placing) return toast("Choose a city for your station, or cancel it.");
    const facts = `${name} takes ${price(route)}${route.tunnel ? ", and is a tunnel" : ""}.`;
    if (!me || result || this.#table.readOnly) return toast(facts);
    const color = route.color === "grey" ? null : route.color;
    const verdict = await this.#table.check({ type: "claim_route", ...place, color, wilds: 0 });
    toast(verdict.ok ? facts : `${facts} ${verdict.message}`);
  }
}
