/** The hexes, each with its scenery and its number token. */

import { svg } from "../../shell/dom.js";
import { picture } from "../art.js";
import { terrainOf } from "../words/names.js";
import { at, hexPath } from "./geometry.js";

/** @typedef {Omit<import("../types.js").Hex, "x" | "y" | "vertices">} Face */

const FACE = hexPath(94);

/**
 * @param {Face} hex
 * @param {number} index
 * @param {import("./geometry.js").Point} centre
 */
export function drawTile(hex, index, centre) {
  // Mirroring some keeps neighbours of one kind from looking stamped.
  const transform = (hex.q + hex.r) % 2 && hex.resource ? "scale(-1 1)" : null;
  return svg(
    "g",
    { class: "tile", "data-hex": index, transform: at(centre) },
    svg("path", { class: "tile-bed", d: hexPath(100) }),
    picture(`terrain/${terrainOf(hex)}`, 164, 188, transform),
    svg("path", { class: "tile-face", d: FACE }),
    hex.number !== null && token(hex),
    svg("path", { class: "tile-glow", d: hexPath(88) }),
  );
}

/** @param {Face} hex */
function token({ number, pips: count }) {
  const dots = Array.from({ length: count }, (_, dot) =>
    svg("circle", { class: "pip", cx: (dot - (count - 1) / 2) * 8, cy: 17, r: 2.9 }),
  );
  return svg(
    "g",
    { class: count === 5 ? "token hot" : "token", transform: "translate(0 10)" },
    svg("circle", { class: "shadow", cx: 2, cy: 6, r: 33 }),
    svg("circle", { class: "token-rim", cy: 3, r: 32 }),
    svg("circle", { class: "token-face", r: 32 }),
    svg("text", { y: 9 }, number),
    dots,
  );
}
