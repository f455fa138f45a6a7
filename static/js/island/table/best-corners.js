/** The few corners that are marked out in the opening. */

import { ofType } from "../../shell/legal.js";

/** More are marked only if they tie for the very best. */
const MOST_MARKED = 5;

/** By pips, and then by how many resources they bring. @param {import("../types.js").State} state */
export function bestCorners({ board, legal }) {
  const corners = ofType(legal, "build_settlement").map(({ vertex }) => {
    const { hexes, pips } = board.vertices[vertex];
    const kinds = new Set(hexes.flatMap((hex) => board.hexes[hex].resource ?? []));
    return { vertex, worth: pips + kinds.size / 10 };
  });
  const ranked = corners.map(({ worth }) => worth).sort((a, b) => b - a);
  return corners
    .filter(({ worth }) => worth === ranked[0] || worth > (ranked[MOST_MARKED] ?? 0))
    .map(({ vertex }) => vertex);
}
