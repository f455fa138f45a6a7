/** The large map beside the tickets in a dialog. Tapping a route shows the cards that it needs. */

import { el, replace } from "../../shell/dom.js";
import { createViewport } from "../../shell/viewport.js";
import { BoardView } from "../board/board.js";
import { swatches } from "../cards.js";
import { closedRoutes } from "../legal.js";
import { between, cardWords, price } from "../wording.js";

/** @import { Board, Place } from "../board/types.js" */
/** @import { State, Table } from "../types.js" */

const PROMPT = "Choose a route to see the cards that it needs.";

/** @param {Table} table @param {State} first */
export function createPreview(table, first) {
  let state = first;
  const { board } = state;
  const caption = el("p", { class: "preview-caption", "aria-live": "polite" }, PROMPT);
  const map = new BoardView(board, { onTap: explain });
  const viewport = createViewport(map.svg, map.box);
  const cities = el("ul");
  const ontoggle = () => replace(cities, routesByCity(board, ownerWords));
  const element = el(
    "div",
    { class: "preview" },
    el("div", { class: "preview-map" }, viewport.element),
    caption,
    el("details", { ontoggle }, el("summary", {}, "The map as a list"), cities),
  );

  /** @param {number} route */
  function ownerWords(route) {
    const owner = state.view.routes[route];
    if (owner !== null) return `claimed by ${table.name(owner)}`;
    return closedRoutes(state).includes(route) ? "closed" : null;
  }

  /** @param {Place | null} place */
  function explain(place) {
    map.select(place);
    if (!place) return replace(caption, PROMPT);
    if ("city" in place) return replace(caption, el("b", {}, board.cities[place.city].name));
    const route = board.routes[place.route];
    const name = el("b", {}, between(board, route));
    const taken = ownerWords(place.route);
    if (taken) return replace(caption, name, ` is ${taken}.`);
    const cards = swatches(Array.from({ length: route.length }, () => route.color));
    cards.ariaHidden = "true";
    const { wild, ...colours } = state.me?.hand ?? {};
    const useful = Object.entries(colours)
      .filter(([color]) => route.color === "grey" || color === route.color)
      .sort(([, p], [, q]) => q - p);
    const held = cardWords({ ...Object.fromEntries(useful.slice(0, 1)), wild });
    replace(
      caption,
      [name, " ", cards, ` needs ${price(route)}`],
      route.tunnel ? ", and up to 3 more as a tunnel." : ".",
      state.me && ` You hold ${held || "none"}.`,
    );
  }

  /** @param {State} next */
  function render(next) {
    state = next;
    map.update(state.view, closedRoutes(state));
  }

  render(first);
  return { element, map, viewport, render };
}

/** @param {Board} board @param {(route: number) => string | null} ownerWords */
function routesByCity({ cities, routes }, ownerWords) {
  return cities.map(({ name }, city) => {
    const ways = routes.flatMap((route, index) => {
      if (route.a !== city && route.b !== city) return [];
      const cost = `${price(route)}${route.tunnel ? ", tunnel" : ""}`;
      return `${cities[route.a + route.b - city].name} (${ownerWords(index) ?? cost})`;
    });
    return el("li", {}, el("b", {}, name), ` to ${ways.join("; ")}`);
  });
}
