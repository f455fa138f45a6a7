/** Arithmetic on cards. A resource with none is left out, as it is on the wire. */

import { RESOURCES } from "./words.js";

/** @import { Cards } from "./types.js" */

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
