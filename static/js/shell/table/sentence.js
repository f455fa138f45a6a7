/** The words of a line in the log or the finale, with the name of the player whom it is about. */

import { el } from "../dom.js";
import { parts } from "../words.js";

/**
 * @param {import("../contract.js").Wording} wording
 * @param {string | null} name
 */
export function sentence({ says, params, parts: rest = [] }, name) {
  const player = name !== null && el("b", {}, el("bdi", {}, name));
  if (says !== undefined) return parts(says, { ...params, player });
  return player ? [player, " ", ...rest] : rest;
}
