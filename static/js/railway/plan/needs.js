/** What some routes would cost, set against a hand. */

/** @import { Color, Route } from "../board/types.js" */
/** @import { Cards } from "../types.js" */

/**
 * @typedef {object} Needs
 * @property {[Color | "grey", number][]} short What the hand's coloured cards leave unpaid, the
 *   most first. Grey is for grey routes that no spare cards go toward.
 * @property {number} wilds How many of those the hand's wilds can stand in for.
 * @property {number} missing How many cards must still be drawn.
 * @property {number} trains
 * @property {number} tunnels Each may cost up to three more.
 */

/**
 * Coloured routes are served first. Each grey one, from the longest, then takes the smallest set of
 * spare cards that pays for it, or else the largest.
 * @param {Pick<Route, "color" | "length" | "tunnel">[]} routes
 * @param {Cards} hand
 * @returns {Needs}
 */
export function needsOf(routes, { wild = 0, ...colours }) {
  /** Below zero is a shortfall. */
  const spare = /** @type {Map<Color | "grey", number>} */ (new Map(Object.entries(colours)));
  /** @param {Color | "grey"} color @param {number} count */
  const spend = (color, count) => spare.set(color, (spare.get(color) ?? 0) - count);

  for (const { color, length } of routes) if (color !== "grey") spend(color, length);
  const greys = routes.filter(({ color }) => color === "grey").map(({ length }) => length);
  for (const length of greys.sort((p, q) => q - p)) {
    const sets = [...spare].filter(([, count]) => count > 0).sort(([, p], [, q]) => p - q);
    const [color] = sets.find(([, count]) => count >= length) ?? sets.at(-1) ?? ["grey"];
    spend(color, length);
  }

  /** @type {Needs["short"]} */
  const short = [...spare].flatMap(([color, count]) => (count < 0 ? [[color, -count]] : []));
  const unpaid = short.reduce((sum, [, count]) => sum + count, 0);
  const wilds = Math.min(wild, unpaid);
  return {
    short: short.sort(([, p], [, q]) => q - p),
    wilds,
    missing: unpaid - wilds,
    trains: routes.reduce((sum, { length }) => sum + length, 0),
    tunnels: routes.filter(({ tunnel }) => tunnel).length,
  };
}
