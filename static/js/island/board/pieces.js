/** Roads, settlements and cities, in their owners' colours and with their emblems. */

import { svg } from "../../shell/dom.js";
import { emblemShape } from "../../shell/emblems.js";
import { pieceShape } from "../art.js";
import { at } from "./geometry.js";

/** @typedef {import("../types.js").Piece} Piece */

/** Size, x and y. @type {Record<Piece, [number, number, number]>} */
const EMBLEM = { road: [14, 0, 0], settlement: [19, -6, 5], city: [19, -17, 10] };

/**
 * @param {Piece} piece
 * @param {number} seat
 * @param {import("./geometry.js").Point & {angle?: number}} point
 */
export function drawPiece(piece, seat, point) {
  const scale = piece === "road" ? 1 : 1.1;
  return svg(
    "g",
    { class: `piece ${piece}`, "data-seat": seat, transform: `${at(point)} scale(${scale})` },
    svg(
      "g",
      { class: "piece-body" },
      pieceShape(piece, { transform: point.angle ? `rotate(${point.angle})` : null }),
      emblemShape(seat, ...EMBLEM[piece]),
    ),
  );
}

/** One place for each vertex or edge, which is redrawn only when what stands on it changes. */
export class PieceLayer {
  /** @type {Map<number, {signature: string, node: SVGGElement}>} */
  #drawn = new Map();
  element = svg("g");

  /** @param {import("./geometry.js").Point[]} points */
  constructor(points) {
    this.points = points;
  }

  /** @param {({piece: Piece, seat: number} | null)[]} wanted */
  update(wanted) {
    for (const [index, standing] of wanted.entries()) {
      const signature = standing && `${standing.piece} ${standing.seat}`;
      const old = this.#drawn.get(index);
      if ((old?.signature ?? null) === signature) continue;
      old?.node.remove();
      this.#drawn.delete(index);
      if (!standing || !signature) continue;
      const node = drawPiece(standing.piece, standing.seat, this.points[index]);
      this.#drawn.set(index, { signature, node });
      this.element.append(node);
    }
  }

  /** @param {number} index */
  at(index) {
    return this.#drawn.get(index)?.node;
  }
}
