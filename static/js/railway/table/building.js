/** The board as a control: what you can build on or mark, and why not the rest. */

import { orReload } from "../../shell/deferred.js";
import { byKey } from "../../shell/dom.js";
import { ofType } from "../../shell/legal.js";
import { toast } from "../../shell/toast.js";
import { createViewport } from "../../shell/viewport.js";
import { gettext } from "../../shell/words.js";
import { BoardView } from "../board/board.js";
import { cardsFor, closedRoutes } from "../legal.js";
import { createMarking } from "../plan/marking.js";
import { rescueOf } from "../tickets/rescue.js";
import { cardWords, routeName } from "../words/names.js";
import { watchNearMisses } from "./near.js";
import { wordsFor } from "./reasons.js";

/** @import { Target } from "../../shell/contract.js" */
/** @import { Dialog } from "../../shell/dialog.js" */
/** @import { Place } from "../board/types.js" */
/** @import { Plan } from "../plan/plan.js" */
/** @import { Rescue } from "../tickets/rescue.js" */
/** @import { Claim, GameEvent, State, Station, Table } from "../types.js" */
/** @typedef {"claim" | "station" | "plan"} Mode What choosing a place does. */

/** It comes with `underway.js`, well before anything can be bought. */
const paying = () => orReload(import("../dialogs/payment.js"));

/** @param {{route: number} | {city: number}} thing @returns {Place} */
const placeOf = (thing) => ("city" in thing ? { city: thing.city } : { route: thing.route });

/** @param {Place} place */
const keyOf = (place) => ("city" in place ? `city-${place.city}` : `route-${place.route}`);

/** @param {GameEvent} event */
const isBuild = (event) => event.type === "route_claimed" || event.type === "station_placed";

/** Tunnels and stations go on to a dialog for the cards. @param {State} state @param {Claim | Station} purchase */
function labelOf(state, purchase) {
  const { board } = state;
  if ("city" in purchase)
    return gettext("Place a station in {city}…", { city: board.cities[purchase.city].name });
  const route = routeName(board, purchase.route);
  if (board.routes[purchase.route].tunnel) return gettext("Dig the tunnel {route}…", { route });
  return gettext("Claim {route} with {cards}", {
    route,
    cards: cardWords(cardsFor(state, purchase)),
  });
}

export class Building {
  /** @type {Rescue | null} */
  rescue = null;
  /** @type {Mode} */
  #mode = "claim";
  #table;
  #plan;
  #state;
  /** @type {Claim | Station | null} */
  #advised = null;
  /** @type {Dialog | null} */
  #payment = null;
  #nearMiss;
  #marking;

  /** @param {Table} table @param {State} state @param {Plan} plan */
  constructor(table, state, plan) {
    this.#plan = plan;
    this.#table = table;
    this.#state = state;
    this.map = new BoardView(state.board, { onTap: (place, event) => this.#tap(place, event) });
    this.viewport = createViewport(this.map.svg, this.map.box);
    this.#nearMiss = watchNearMisses(this.map.svg);
    this.#marking = createMarking(state.board, this.map, plan);
    const cancel = (/** @type {KeyboardEvent} */ { key, defaultPrevented }) => {
      if (key === "Escape" && this.#mode !== "claim" && !defaultPrevented) this.setMode("claim");
    };
    addEventListener("keydown", cancel, { signal: table.signal });
  }

  get placing() {
    return this.#mode === "station";
  }

  /** No move ends it, or a press that was meant to mark a route could claim it. */
  get planning() {
    return this.#mode === "plan" && this.#plan.available;
  }

  /** @param {State} state */
  render(state) {
    if (state.seq !== this.#state.seq || !state.legal.length) {
      if (this.placing) this.#mode = "claim";
      this.#advised = null;
      this.#payment?.close();
    }
    this.#state = state;
    this.#offerRescue(rescueOf(state));
    this.map.update(state.view, closedRoutes(state));
    this.map.plan(this.#plan.pins);
    this.viewport.element.classList.toggle("is-planning", this.planning);
    const moves = this.#table.moves().filter(({ seq }) => seq <= state.seq);
    const latest = moves.flatMap(({ events }) => events).findLast(isBuild);
    this.map.markLatest(latest && !state.result ? placeOf(latest) : null);
    this.#table.setTargets(this.#targets());
  }

  /** @param {Mode} mode */
  setMode(mode) {
    const byKeyboard = document.activeElement?.matches(":focus-visible:not(input, textarea)");
    const opener = this.#mode;
    this.#mode = mode;
    this.#table.refresh();
    const [first] = this.#targets();
    if (byKeyboard) byKey(document, mode === "claim" ? opener : `target-${first?.key}`)?.focus();
  }

  /** Offers the place with this payment, and gives its target's key. @param {Claim | Station} purchase */
  advise(purchase) {
    this.#advised = purchase;
    this.#mode = purchase.type === "place_station" ? "station" : "claim";
    this.#table.refresh();
    return keyOf(purchase);
  }

  /** @param {Rescue | null} rescue */
  #offerRescue(rescue) {
    const [city, isNews] = [rescue?.station.city, !this.rescue];
    this.rescue = rescue;
    this.map.beacon(city);
    if (city === undefined || !isNews) return;
    // The map may yet be resized and framed for this state.
    requestAnimationFrame(() => this.viewport.reveal(this.map.node({ city })));
  }

  #targets() {
    if (this.planning) return this.#marking.targets();
    return this.#offered().map((purchase) => this.#target(purchase));
  }

  /** @returns {(Claim | Station)[]} */
  #offered() {
    const [advised, { legal }] = [this.#advised, this.#state];
    const purchases = this.placing
      ? ofType(legal, "place_station")
      : [...(this.rescue ? [this.rescue.station] : []), ...ofType(legal, "claim_route")];
    return purchases.map((one) => (advised && keyOf(advised) === keyOf(one) ? advised : one));
  }

  /** @param {Claim | Station} purchase @returns {Target} */
  #target(purchase) {
    const { board, seat } = this.#state;
    const place = placeOf(purchase);
    const route = "route" in place ? board.routes[place.route] : null;
    const plain = route !== null && !route.tunnel;
    return {
      key: keyOf(place),
      label: labelOf(this.#state, purchase),
      node: this.map.node(place),
      preview: (shown) => this.map.preview(shown ? place : null, seat ?? 0),
      choose: () => this.#buy(purchase, plain),
      asksMore: async () => !plain || (await (await paying()).hasOtherWays(this.#table, purchase)),
    };
  }

  /**
   * @param {Claim | Station} purchase
   * @param {boolean} plain Whether there is nothing to explain, if there is one way to pay.
   */
  async #buy(purchase, plain) {
    const { seq } = this.#state;
    const { waysToPay, openPayment } = await paying();
    const ways = await waysToPay(this.#table, purchase);
    if (!ways.length || seq !== this.#state.seq) return;
    this.#payment?.close();
    if (plain && ways.length === 1) await this.#table.act(purchase);
    else this.#payment = openPayment(this.#table, this.#state, ways);
  }

  /** @param {Place | null} place @param {MouseEvent} event */
  async #tap(place, event) {
    if (this.planning) return this.#mark(place, event);
    if (place && this.#offered().some((purchase) => keyOf(purchase) === keyOf(place))) return;
    const near =
      !(place && "route" in place) && this.#nearMiss(event, "[data-target]")?.dataset.target;
    if (near) {
      // Or the shell would take it for a tap on the open map, and drop the selection.
      event.stopPropagation();
      this.#table.selectTarget(near);
    } else if (place) toast(await wordsFor(this.#table, this.#state, place, this.placing));
  }

  /** @param {Place | null} place @param {MouseEvent} event */
  async #mark(place, event) {
    const route =
      place && "route" in place
        ? place.route
        : Number(this.#nearMiss(event, ".route")?.dataset.route);
    if (Number.isNaN(route)) return;
    if (this.#plan.canToggle(route)) this.#marking.tap(route);
    else toast(await wordsFor(this.#table, this.#state, { route }, false));
  }
}
