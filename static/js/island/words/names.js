/** What things are called, and how places and cards are put into words. */

import { gettext, list, ngettext, pgettext } from "../../shell/words.js";
import { piles } from "../sums.js";
import { SAID } from "./resources.js";

/** @typedef {import("../types.js").Board} Board */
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

/** "wood 6". @param {Hex} hex */
export function hexName({ resource, number }) {
  if (!resource || !number) return gettext("the desert");
  // Translators: a hex, such as "wood 6".
  return gettext("{resource} {number}", { resource: SAID[resource].name, number });
}

/** @type {Record<string, (hex: string) => string>} */
const CORNERS = {
  north: (hex) => gettext("the north of {hex}", { hex }),
  south: (hex) => gettext("the south of {hex}", { hex }),
  "north-east": (hex) => gettext("the north-east of {hex}", { hex }),
  "north-west": (hex) => gettext("the north-west of {hex}", { hex }),
  "south-east": (hex) => gettext("the south-east of {hex}", { hex }),
  "south-west": (hex) => gettext("the south-west of {hex}", { hex }),
};

/** @type {Record<string, (hex: string) => string>} */
const SHORES = {
  east: (hex) => gettext("on the east shore of {hex}", { hex }),
  west: (hex) => gettext("on the west shore of {hex}", { hex }),
  "north-east": (hex) => gettext("on the north-east shore of {hex}", { hex }),
  "north-west": (hex) => gettext("on the north-west shore of {hex}", { hex }),
  "south-east": (hex) => gettext("on the south-east shore of {hex}", { hex }),
  "south-west": (hex) => gettext("on the south-west shore of {hex}", { hex }),
};

/** "wood 6, ore 9 and the 3:1 general port". @param {Board} board @param {number} vertex */
export function vertexName(board, vertex) {
  const port = board.ports.find(({ edge }) => board.edges[edge].includes(vertex));
  const { hexes, x, y } = board.vertices[vertex];
  const names = hexes.map((hex) => hexName(board.hexes[hex]));
  // One hex can have two corners on the coast, and only the direction tells them apart.
  if (hexes.length === 1) names[0] = CORNERS[compass(board.hexes[hexes[0]], { x, y })](names[0]);
  if (!port) return list(names);
  const { rate, resource } = port;
  return list([
    ...names,
    resource ? SAID[resource].thePort(rate) : gettext("the {rate}:1 general port", { rate }),
  ]);
}

/** "between wood 6 and ore 9". @param {Board} board @param {number} edge */
export function edgeName(board, edge) {
  const [a, b] = board.edges[edge].map((vertex) => board.vertices[vertex]);
  const sides = a.hexes.filter((hex) => b.hexes.includes(hex)).map((hex) => board.hexes[hex]);
  const [one, other] = sides.map(hexName);
  if (other) return gettext("between {one} and {other}", { one, other });
  return SHORES[compass(sides[0], { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })](one);
}

/** @param {{x: number, y: number}} from @param {{x: number, y: number}} to */
function compass(from, to) {
  const northSouth = ["north", "", "south"][Math.sign(to.y - from.y) + 1];
  const eastWest = ["west", "", "east"][Math.sign(to.x - from.x) + 1];
  return [northSouth, eastWest].filter(Boolean).join("-");
}
