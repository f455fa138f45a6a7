/** What things are called, and how places and cards are put into words. */

import { listed, plural } from "../shell/words.js";

/** @typedef {import("./types.js").Board} Board */
/** @typedef {import("./types.js").Cards} Cards */
/** @typedef {import("./types.js").Hex} Hex */
/** @typedef {import("./types.js").Resource} Resource */

/** @type {Resource[]} */
export const RESOURCES = ["wood", "brick", "wool", "grain", "ore"];

const TERRAIN = { wood: "forest", brick: "hills", wool: "pasture", grain: "fields", ore: "peaks" };

/** @type {Record<import("./types.js").CardKind, {name: string, text: string}>} */
export const DEVELOPMENT = {
  knight: { name: "Knight", text: "Move the robber and steal a card. Counts toward Largest Army." },
  road_building: { name: "Road building", text: "Place two roads for free." },
  year_of_plenty: { name: "Year of plenty", text: "Take any two cards from the bank." },
  monopoly: { name: "Monopoly", text: "Name a resource. Everyone hands you all they have of it." },
  victory_point: {
    name: "Victory point",
    text: "Already counts as 1 point, hidden until the end.",
  },
};

export const AWARDS = { longest_road: "Longest Road", largest_army: "Largest Army" };

/** @param {Pick<Hex, "resource">} hex */
export const terrainOf = ({ resource }) => (resource ? TERRAIN[resource] : "desert");

/** Each resource that is there, with its count. @param {Cards} cards */
export function piles(cards) {
  return RESOURCES.flatMap((resource) => {
    const count = cards[resource];
    return count ? [{ resource, count }] : [];
  });
}

/** One entry for each card. @param {Cards} cards */
export const singly = (cards) =>
  piles(cards).flatMap(({ resource, count }) => Array.from({ length: count }, () => resource));

/** @param {Cards} cards */
export const total = (cards) => singly(cards).length;

/** "2 wood and 1 ore". @param {Cards} cards */
export const cardsInWords = (cards) =>
  listed(piles(cards).map(({ resource, count }) => `${count} ${resource}`)) || "nothing";

/** "an 8". @param {number} number */
export const aNumber = (number) => `${number === 8 || number === 11 ? "an" : "a"} ${number}`;

/** "wood 6". @param {Hex} hex */
export const hexName = ({ resource, number }) =>
  resource ? `${resource} ${number}` : "the desert";

/** @param {import("./types.js").Port} port */
export const portName = ({ rate, resource }) => `${rate}:1 ${resource ?? "general"} port`;

/** "wood 6, ore 9 and the 3:1 general port". @param {Board} board @param {number} vertex */
export function vertexName(board, vertex) {
  const port = board.ports.find(({ edge }) => board.edges[edge].includes(vertex));
  const { hexes, x, y } = board.vertices[vertex];
  const names = hexes.map((hex) => hexName(board.hexes[hex]));
  // One hex can have two corners on the coast, and only the direction tells them apart.
  if (hexes.length === 1)
    names[0] = `the ${compass(board.hexes[hexes[0]], { x, y })} of ${names[0]}`;
  return listed(port ? [...names, `the ${portName(port)}`] : names);
}

/** "between wood 6 and ore 9". @param {Board} board @param {number} edge */
export function edgeName(board, edge) {
  const [a, b] = board.edges[edge].map((vertex) => board.vertices[vertex]);
  const sides = a.hexes.filter((hex) => b.hexes.includes(hex)).map((hex) => board.hexes[hex]);
  if (sides.length === 2) return `between ${listed(sides.map(hexName))}`;
  const shore = compass(sides[0], { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  return `on the ${shore} shore of ${hexName(sides[0])}`;
}

/** @param {{x: number, y: number}} from @param {{x: number, y: number}} to */
function compass(from, to) {
  const northSouth = ["north", "", "south"][Math.sign(to.y - from.y) + 1];
  const eastWest = ["west", "", "east"][Math.sign(to.x - from.x) + 1];
  return [northSouth, eastWest].filter(Boolean).join("-");
}

/** "5 rolls in 36 (14%)". @param {number} pips */
export const odds = (pips) => `${plural(pips, "roll")} in 36 (${Math.round(pips / 0.36)}%)`;
