/** Arithmetic on cards. A resource with none is left out, as it is on the wire. */

/** @import { Cards, Resource } from "./types.js" */

/** @type {Resource[]} */
export const RESOURCES = ["wood", "brick", "wool", "grain", "ore"];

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

/** @param {(a: number, b: number) => number} join @returns {(a: Cards, b: Cards) => Cards} */
const pileByPile = (join) => (a, b) =>
  Object.fromEntries(
    RESOURCES.flatMap((resource) => {
      const count = join(a[resource] ?? 0, b[resource] ?? 0);
      return count > 0 ? [[resource, count]] : [];
    }),
  );

export const added = pileByPile((a, b) => a + b);

/** No pile goes below none. */
export const less = pileByPile((a, b) => a - b);

/** As much of the first as the second holds. */
export const within = pileByPile(Math.min);
