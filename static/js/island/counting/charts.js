/** The rolls of a game against the odds, and what each player's land produced. */

import { el, spoken } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { within } from "../../shell/table/sentence.js";
import { ngettext, number, pgettext } from "../../shell/words.js";
import { symbol } from "../art.js";
import { piles, total } from "../sums.js";
import { cardsInWords } from "../words/names.js";
import { SAID } from "../words/resources.js";

/** @param {number[]} rolls How often each of 2 to 12 has come up. */
export function rollChart(rolls) {
  const thrown = rolls.reduce((a, b) => a + b);
  // Before the first roll the marks still show the shape of the odds.
  const tallest = Math.max(...rolls, thrown / 6) || 1 / 6;
  const columns = rolls.map((count, index) => {
    const sum = index + 2;
    const chance = (6 - Math.abs(7 - sum)) / 36;
    const expected = number(chance * thrown, {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    });
    const label = ngettext(
      "{sum}: rolled {count} time, expected {expected}",
      "{sum}: rolled {count} times, expected {expected}",
      count,
      { sum, expected },
    );
    return el(
      "li",
      {
        title: label,
        "--rolled": count / tallest,
        "--expected": (chance * (thrown || 1)) / tallest,
      },
      el("span", { class: "bar", "aria-hidden": true }, el("i", {}, el("b", {}, count || ""))),
      el("span", { "aria-hidden": true }, sum),
      spoken(label),
    );
  });
  return el(
    "div",
    { class: "island-rolls" },
    el("ol", {}, columns),
    el(
      "p",
      { "aria-hidden": true },
      el("span", { class: "key-rolled" }, ngettext("{count} roll", "{count} rolls", thrown)),
      el("span", { class: "key-expected" }, pgettext("rolls", "expected")),
    ),
  );
}

/** @param {import("../types.js").Cards} cards */
const inAll = (cards) =>
  ngettext("{count} cards: {cards}", "{count} cards: {cards}", total(cards), {
    cards: cardsInWords(cards),
  });

/** @param {import("../types.js").Standing[]} standings @param {(seat: number) => string} name */
export function productionChart(standings, name) {
  const most = Math.max(1, ...standings.map(({ production }) => total(production)));
  const rows = standings.map(({ seat, production }) =>
    el(
      "li",
      {},
      el("span", { class: "who" }, emblem(seat), el("span", {}, name(seat))),
      el(
        "span",
        { class: "bar", "--share": total(production) / most, "aria-hidden": true },
        piles(production).map(({ resource, count }) =>
          el(
            "span",
            { "data-card": resource, "--count": count, title: SAID[resource].some(count) },
            el("b", {}, count),
            symbol(resource),
          ),
        ),
      ),
      el("b", { class: "sum" }, within(inAll(production), total(production))),
    ),
  );
  return el("ul", { class: "island-production" }, rows);
}
