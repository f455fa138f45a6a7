/** What the results show of this game: where the points came from, hidden cards, and two charts. */

import { el } from "../../shell/dom.js";
import { gettext, ngettext, parts } from "../../shell/words.js";
import { pieceSymbol, symbol } from "../art.js";
import { bundle, kindsIn } from "../cards.js";
import { productionChart, rollChart } from "../counting/charts.js";
import { total } from "../sums.js";
import { AWARDS, DEVELOPMENT } from "../words/names.js";

/** @param {import("../types.js").Standing} standing */
export function breakdown({ seat, points, hand, dev_cards: held }) {
  /** @type {[number, Element, string][]} */
  const sources = [
    [
      points.settlements,
      pieceSymbol("settlement", seat),
      ngettext("{count} settlement", "{count} settlements", points.settlements),
    ],
    [
      points.cities,
      pieceSymbol("city", seat),
      ngettext("{count} city", "{count} cities", points.cities / 2),
    ],
    [points.longest_road, symbol("road_building"), AWARDS.longest_road],
    [points.largest_army, symbol("knight"), AWARDS.largest_army],
    [
      points.victory_cards,
      symbol("victory_point"),
      ngettext("{count} victory card", "{count} victory cards", points.victory_cards),
    ],
  ];
  const unplayed = kindsIn({ ...held, victory_point: 0 }).map((kind) =>
    el("span", { class: "island-chip" }, held[kind], symbol(kind), DEVELOPMENT[kind].name),
  );
  return el(
    "div",
    { class: "island-breakdown" },
    el(
      "ul",
      {},
      sources.map(
        ([worth, picture, text]) =>
          worth > 0 && el("li", {}, picture, text, el("b", {}, ` +${worth}`)),
      ),
    ),
    (total(hand) > 0 || unplayed.length > 0) &&
      el(
        "p",
        {},
        parts(gettext("Still held: {cards}"), {
          cards: [total(hand) > 0 && bundle(hand), ...unplayed],
        }),
      ),
  );
}

/** @param {import("../types.js").State} state @param {(seat: number) => string} name */
export function summary({ view, result }, name) {
  const standings = (result ?? []).toSorted((a, b) => a.place - b.place);
  return el(
    "div",
    { class: "island-summary" },
    el("section", {}, el("h3", {}, gettext("Cards produced")), productionChart(standings, name)),
    el("section", {}, el("h3", {}, gettext("The dice")), rollChart(view.rolls)),
  );
}
