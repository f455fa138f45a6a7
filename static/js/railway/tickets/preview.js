/** The large map beside the tickets in a dialog. A tapped route shows its price, and can be planned. */

import { button } from "../../shell/controls.js";
import { el, redraw, replace, setAttributes } from "../../shell/dom.js";
import { withSemicolons } from "../../shell/table/sentence.js";
import { createViewport } from "../../shell/viewport.js";
import { gettext, parts, pgettext } from "../../shell/words.js";
import { BoardView } from "../board/board.js";
import { swatches } from "../cards.js";
import { railwayIcon } from "../icons.js";
import { closedRoutes } from "../legal.js";
import { planGlance } from "../plan/summary.js";
import { between, cardWords, price, printedCards } from "../words/names.js";

/** @import { Board, Place } from "../board/types.js" */
/** @import { Plan } from "../plan/plan.js" */
/** @import { State, Table } from "../types.js" */

const PROMPT = gettext("Choose a route to see the cards that it needs.");

/** @param {Table} table @param {State} first @param {Plan} plan */
export function createPreview(table, first, plan) {
  let state = first;
  const { board } = state;
  const caption = el("p", { class: "preview-caption", "aria-live": "polite" }, PROMPT);
  /** @type {number | null} */
  let chosen = null;
  const marker = button(
    [railwayIcon("pin"), gettext("Plan it")],
    () => chosen !== null && plan.toggle(chosen),
    { kind: "small", "data-key": "plan-it" },
  );
  const glance = el("p", { class: "preview-plan" });
  const map = new BoardView(board, {
    onTap(place) {
      chosen = place && "route" in place ? place.route : null;
      explain(place);
      render(state);
    },
  });
  const viewport = createViewport(map.svg, map.box);
  const cities = el("ul");
  const ontoggle = () => replace(cities, routesByCity(board, ownerWords));
  const element = el(
    "div",
    { class: "preview" },
    el("div", { class: "preview-map" }, viewport.element),
    el("div", { class: "preview-route" }, caption, marker),
    glance,
    el("details", { ontoggle }, el("summary", {}, gettext("The map as a list")), cities),
  );

  /** @param {number} route */
  function ownerWords(route) {
    const owner = state.view.routes[route];
    if (owner !== null) return gettext("claimed by {name}", { name: table.name(owner) });
    return closedRoutes(state).includes(route) ? pgettext("route", "closed") : null;
  }

  /** @param {Place | null} place */
  function explain(place) {
    map.select(place);
    if (!place) return replace(caption, PROMPT);
    if ("city" in place) return replace(caption, el("b", {}, board.cities[place.city].name));
    const route = board.routes[place.route];
    const name = el("b", {}, between(board, route));
    const owner = state.view.routes[place.route];
    if (ownerWords(place.route)) {
      const taken =
        owner === null ? gettext("{route} is closed.") : gettext("{route} is claimed by {name}.");
      return replace(
        caption,
        parts(taken, { route: name, name: owner !== null && table.name(owner) }),
      );
    }
    const cards = swatches(printedCards(route).flatMap(([card, count]) => Array(count).fill(card)));
    cards.ariaHidden = "true";
    const { wild, ...colours } = state.me?.hand ?? {};
    const useful = Object.entries(colours)
      .filter(([color]) => route.color === "grey" || color === route.color)
      .sort(([, p], [, q]) => q - p);
    const held = cardWords({ ...Object.fromEntries(useful.slice(0, 1)), wild });
    const needs = route.tunnel
      ? gettext("{route} needs {cards}, and up to 3 more as a tunnel.")
      : gettext("{route} needs {cards}.");
    const holding = held
      ? gettext("You hold {cards}.", { cards: held })
      : gettext("You hold none.");
    replace(
      caption,
      parts(needs, { route: [name, " ", cards], cards: price(route) }),
      state.me && ` ${holding}`,
    );
  }

  /** @param {State} next */
  function render(next) {
    state = next;
    map.update(state.view, closedRoutes(state));
    map.plan(plan.pins);
    setAttributes(marker, {
      hidden: chosen === null || !plan.canToggle(chosen),
      "aria-pressed": chosen !== null && plan.has(chosen),
    });
    redraw(glance, [plan.pins, plan.needs], () => plan.pins.length > 0 && planGlance(plan, state));
  }

  render(first);
  return { element, map, viewport, render };
}

/** @param {Board} board @param {(route: number) => string | null} ownerWords */
function routesByCity({ cities, routes }, ownerWords) {
  return cities.map(({ name }, city) => {
    const ways = routes.flatMap((route, index) => {
      if (route.a !== city && route.b !== city) return [];
      const cards = route.ferry ? gettext("{cards}, ferry", { cards: price(route) }) : price(route);
      const cost = route.tunnel ? gettext("{cards}, tunnel", { cards }) : cards;
      return `${cities[route.a + route.b - city].name} (${ownerWords(index) ?? cost})`;
    });
    return el(
      "li",
      {},
      // Translators: a city, and a list of the cities that its routes lead to.
      parts(gettext("{city} to {others}"), {
        city: el("b", {}, name),
        others: withSemicolons(ways),
      }),
    );
  });
}
