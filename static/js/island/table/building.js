/** The move that builds a piece. */

/** @param {import("../types.js").Piece} piece @param {number} spot @returns {import("../types.js").Action} */
export function building(piece, spot) {
  if (piece === "road") return { type: "build_road", edge: spot };
  return { type: piece === "city" ? "build_city" : "build_settlement", vertex: spot };
}
