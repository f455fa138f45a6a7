/** The names of hexes, corners and edges. No two places of a kind on one board share a name. */

import { gettext, list } from "../../shell/words.js";
import { SAID } from "./resources.js";

/** @import { Board, Hex } from "../types.js" */

/** @param {Hex} hex */
function face({ resource, number }) {
  // Translators: it follows "to", "of", "by" and "between", so leave out an article that would change.
  if (!resource || !number) return gettext("the desert");
  // Translators: a hex, such as "wood 6".
  return gettext("{resource} {number}", { resource: SAID[resource].name, number });
}

/** What tells apart hexes that look alike: the first, the last and the one between, along each axis.
 * @type {Record<"x" | "y", ((hex: string) => string)[]>} */
const TWINS = {
  y: [
    (hex) => gettext("{hex} (north)", { hex }),
    (hex) => gettext("{hex} (south)", { hex }),
    (hex) => gettext("{hex} (middle)", { hex }),
  ],
  x: [
    (hex) => gettext("{hex} (west)", { hex }),
    (hex) => gettext("{hex} (east)", { hex }),
    (hex) => gettext("{hex} (middle)", { hex }),
  ],
};

/**
 * "wood 6", or "wood 6 (north)" if there is another. No board has four alike.
 * @param {Board} board
 * @param {number} index
 * @param {string} [name] In place of "wood 6".
 */
export function hexName({ hexes }, index, name = face(hexes[index])) {
  const hex = hexes[index];
  const alike = hexes.filter((it) => it.resource === hex.resource && it.number === hex.number);
  if (alike.length < 2) return name;
  /** @param {"x" | "y"} axis */
  const leastGap = (axis) => {
    const along = alike.map((it) => it[axis]).sort((a, b) => a - b);
    return Math.min(...along.slice(1).map((it, before) => it - along[before]));
  };
  const axis = leastGap("x") * Math.sqrt(3) > leastGap("y") ? "x" : "y";
  const rank = alike.sort((a, b) => a[axis] - b[axis]).indexOf(hex);
  const [first, last, between] = TWINS[axis];
  return (rank === 0 ? first : rank === alike.length - 1 ? last : between)(name);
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

/** @param {Board} board @param {number} vertex */
const onLagoon = ({ shores = [] }, vertex) => shores.findIndex((it) => it.includes(vertex)) > 0;

/** "wood 6, ore 9 and the 3:1 general port". @param {Board} board @param {number} vertex */
export function vertexName(board, vertex) {
  const port = board.ports.find(({ edge }) => board.edges[edge].includes(vertex));
  const { hexes, x, y } = board.vertices[vertex];
  const names = hexes.map((hex) => hexName(board, hex));
  // One hex can have two corners on the coast, and only the direction tells them apart.
  if (hexes.length === 1) names[0] = CORNERS[compass(board.hexes[hexes[0]], { x, y })](names[0]);
  if (onLagoon(board, vertex)) names.push(gettext("the lagoon"));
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
  const sides = a.hexes.filter((hex) => b.hexes.includes(hex));
  const [one, other] = sides.map((hex) => hexName(board, hex));
  if (other) return gettext("between {one} and {other}", { one, other });
  return SHORES[compass(board.hexes[sides[0]], { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })](one);
}

/** @param {{x: number, y: number}} from @param {{x: number, y: number}} to */
function compass(from, to) {
  const northSouth = ["north", "", "south"][Math.sign(to.y - from.y) + 1];
  const eastWest = ["west", "", "east"][Math.sign(to.x - from.x) + 1];
  return [northSouth, eastWest].filter(Boolean).join("-");
}
