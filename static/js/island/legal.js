/** Looks moves up in the server's list. Nothing on the page works out what is allowed. */

/** @typedef {import("./types.js").Action} Action */
/** @typedef {import("./types.js").State} State */

/**
 * @template {Action["type"]} Type
 * @param {State} state
 * @param {Type} type
 */
export function legalOf(state, type) {
  const found = state.legal.filter((action) => action.type === type);
  return /** @type {Extract<Action, {type: Type}>[]} */ (found);
}

/** @param {State} state @param {Action["type"]} type */
export const can = (state, type) => state.legal.some((action) => action.type === type);

/** @param {import("./types.js").Piece} piece @param {number} spot @returns {Action} */
export function building(piece, spot) {
  if (piece === "road") return { type: "build_road", edge: spot };
  return { type: piece === "city" ? "build_city" : "build_settlement", vertex: spot };
}
