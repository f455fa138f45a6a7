/** What some routes would cost, set against a hand. */

/** @import { Color, Route } from "../board/types.js" */
/** @import { Card, Cards } from "../types.js" */

/**
 * @typedef {object} Needs
 * @property {[Card | "grey", number][]} short What the hand's cards of each kind leave unpaid, the
 *   most first. Grey is for grey routes that no spare cards go toward, and wild for ferries.
 * @property {number} ferryWilds How many wilds the ferries take.
 * @property {number} wilds How many of `short` the hand's other wilds can stand in for.
 * @property {number} missing How many cards must still be drawn.
 * @property {number} trains
 * @property {number} tunnels Each may cost up to three more.
 */

/**
 * Ferries have first call on wilds, and coloured routes on their colours. Each grey one, from the
 * longest, then takes the smallest set of spare cards that pays for it, or else the largest.
 * @param {Pick<Route, "color" | "length" | "tunnel" | "ferry">[]} routes
 * @param {Cards} hand
 * @returns {Needs}
 */
export function needsOf(routes, { wild = 0, ...colours }) {
  /** Below zero is a shortfall. */
  const spare = /** @type {Map<Color | "grey", number>} */ (new Map(Object.entries(colours)));
  /** @param {Color | "grey"} color @param {number} count */
  const spend = (color, count) => spare.set(color, (spare.get(color) ?? 0) - count);

  const costs = routes.map(({ color, length, ferry = 0 }) => ({ color, length: length - ferry }));
  for (const { color, length } of costs) if (color !== "grey") spend(color, length);
  const greys = costs.filter(({ color }) => color === "grey").map(({ length }) => length);
  for (const length of greys.sort((p, q) => q - p)) {
    const sets = [...spare].filter(([, count]) => count > 0).sort(([, p], [, q]) => p - q);
    const [color] = sets.find(([, count]) => count >= length) ?? sets.at(-1) ?? ["grey"];
    spend(color, length);
  }

  /** @type {Needs["short"]} */
  const short = [...spare].flatMap(([color, count]) => (count < 0 ? [[color, -count]] : []));
  const ferryWilds = routes.reduce((sum, { ferry = 0 }) => sum + ferry, 0);
  if (ferryWilds > wild) short.push(["wild", ferryWilds - wild]);
  const unpaid = short.reduce((sum, [, count]) => sum + count, 0);
  const wilds = Math.min(Math.max(0, wild - ferryWilds), unpaid);
  return {
    short: short.sort(([, p], [, q]) => q - p),
    ferryWilds,
    wilds,
    missing: unpaid - wilds,
    trains: routes.reduce((sum, { length }) => sum + length, 0),
    tunnels: routes.filter(({ tunnel }) => tunnel).length,
  };
}
