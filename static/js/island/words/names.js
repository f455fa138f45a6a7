/** What things are called, and how cards are put into words. */

import { gettext, list, ngettext, pgettext } from "../../shell/words.js";
import { piles } from "../sums.js";
import { SAID } from "./resources.js";

/** @typedef {import("../types.js").Cards} Cards */
/** @typedef {import("../types.js").Hex} Hex */

const TERRAIN = { wood: "forest", brick: "hills", wool: "pasture", grain: "fields", ore: "peaks" };

/** @type {Record<import("../types.js").CardKind, {name: string, text: string}>} */
export const DEVELOPMENT = {
  knight: {
    name: gettext("Knight"),
    text: gettext("Move the robber and steal a card. Counts toward Largest Army."),
  },
  road_building: { name: gettext("Road building"), text: gettext("Place two roads for free.") },
  year_of_plenty: {
    name: gettext("Year of plenty"),
    text: gettext("Take any two cards from the bank."),
  },
  monopoly: {
    name: gettext("Monopoly"),
    text: gettext("Name a resource. Everyone hands you all they have of it."),
  },
  victory_point: {
    name: gettext("Victory point"),
    text: gettext("Already counts as 1 point, hidden until the end."),
  },
};

export const AWARDS = {
  longest_road: gettext("Longest Road"),
  largest_army: gettext("Largest Army"),
};

/** @param {Pick<Hex, "resource">} hex */
export const terrainOf = ({ resource }) => (resource ? TERRAIN[resource] : "desert");

/** "2 wood and 1 ore". @param {Cards} cards */
export const cardsInWords = (cards) =>
  list(piles(cards).map(({ resource, count }) => SAID[resource].some(count))) || gettext("nothing");

/** "5 roads": what an award is held with. @param {import("../types.js").Award} award @param {number} size */
export const awardSize = (award, size) =>
  award === "largest_army"
    ? ngettext("{count} knight", "{count} knights", size)
    : ngettext("{count} road", "{count} roads", size);

/** "an 8". @param {number} number */
export const aNumber = (number) =>
  number === 8 || number === 11
    ? pgettext("a roll of 8 or 11", "an {number}", { number })
    : pgettext("any other roll", "a {number}", { number });
