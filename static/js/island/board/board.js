/** The one picture of the island, for players, spectators and replays. */

import { setAttributes, svg } from "../../shell/dom.js";
import { createViewport } from "../../shell/viewport.js";
import { pieceShape } from "../art.js";
import { at, hexPath, layOut } from "./geometry.js";
import { drawPiece, PieceLayer } from "./pieces.js";
import { drawPort, drawShore, shoreBounds } from "./shore.js";
import { drawCorner, drawEdge, drawWorth } from "./spots.js";
import { drawTile } from "./tiles.js";

/** @typedef {import("../types.js").Piece} Piece */
/** @typedef {import("../types.js").Place} Place */

/** Across more than this, a phone draws the places smaller than a finger. */
const WIDE = 1100;

/** @param {Piece} piece @param {number} spot @returns {Place} */
const placeOf = (piece, spot) => (piece === "road" ? { edge: spot } : { vertex: spot });

export class IslandBoard {
  #ghost = svg("g", { class: "ghost" });
  #latest = svg("g", { class: "latest" });
  #pointed = svg("g", { class: "pointed" });
  #latestDrawn = "";
  /** @type {number | null} */
  #highlighted = null;
  robber = svg("g", { class: "robber" }, pieceShape("robber"));

  /** @param {import("../types.js").Board} board */
  constructor(board) {
    const layout = layOut(board);
    this.board = board;
    this.layout = layout;
    this.tiles = board.hexes.map((hex, index) => drawTile(hex, index, layout.hexes[index]));
    this.corners = layout.vertices.map((point, index) =>
      drawCorner(index, point, board.vertices[index].pips),
    );
    this.edges = layout.edges.map((point, index) => drawEdge(index, point));
    this.roads = new PieceLayer(layout.edges);
    this.buildings = new PieceLayer(layout.vertices);
    this.picture = svg(
      "svg",
      { class: "island-board", "aria-hidden": true },
      drawShore(board, layout),
      board.ports.map((_, index) => drawPort(board, layout, index)),
      svg("g", { class: "tiles" }, this.tiles),
      this.#latest,
      this.roads.element,
      this.buildings.element,
      this.robber,
      svg("g", { class: "spots" }, this.edges, this.corners),
      this.#ghost,
      this.#pointed,
    );
    const bounds = shoreBounds(board, layout);
    this.picture.classList.toggle("is-wide", Math.min(bounds.width, bounds.height) > WIDE);
    this.viewport = createViewport(this.picture, bounds);
  }

  /** @param {import("../types.js").View} view */
  update(view) {
    this.roads.update(view.roads.map((seat) => (seat === null ? null : { piece: "road", seat })));
    this.buildings.update(
      view.buildings.map((it) => it && { piece: it.city ? "city" : "settlement", seat: it.seat }),
    );
    const { x, y } = this.robberStand(view.robber);
    this.robber.style.translate = `${x}px ${y}px`;
    const rolled = view.rolled && view.dice ? view.dice[0] + view.dice[1] : 0;
    for (const [index, tile] of this.tiles.entries()) {
      const { number } = this.board.hexes[index];
      tile.classList.toggle("is-robbed", index === view.robber && number !== null);
      tile.classList.toggle("is-rolled", number === rolled);
    }
    this.picture.classList.toggle("shows-pips", view.phase === "set_up_settlement");
    this.#markLatest(view.latest);
    if (this.#highlighted !== null) this.highlight(this.#highlighted);
  }

  /** Beside the token, so that the blocked number can still be read. @param {number} hex */
  robberStand(hex) {
    const { x, y } = this.layout.hexes[hex];
    return this.board.hexes[hex].number === null ? { x, y } : { x: x - 53, y };
  }

  /** @param {import("../types.js").View["latest"]} latest */
  #markLatest(latest) {
    const signature = JSON.stringify(latest);
    if (signature === this.#latestDrawn) return;
    this.#latestDrawn = signature;
    this.#latest.replaceChildren(...this.rings(latest && placeOf(latest.piece, latest.at)));
  }

  /** @param {Place | null} place */
  rings(place) {
    const { hexes = [], vertex, edge } = place ?? {};
    /** @type {SVGElement[]} */
    const rings = hexes.map((hex) =>
      svg("path", { d: hexPath(92), transform: at(this.layout.hexes[hex]) }),
    );
    if (vertex !== undefined) {
      rings.push(svg("circle", { r: 45, cy: -3, transform: at(this.layout.vertices[vertex]) }));
    }
    if (edge !== undefined) {
      const point = this.layout.edges[edge];
      const transform = `${at(point)} rotate(${point.angle})`;
      rings.push(svg("rect", { x: -48, y: -23, width: 96, height: 46, rx: 23, transform }));
    }
    return rings;
  }

  /** @param {Place | null} place */
  point(place) {
    const rings = this.rings(place);
    const halos = this.rings(place);
    this.#pointed.replaceChildren(svg("g", { class: "halo" }, halos), ...rings);
    if (rings.length) this.viewport.reveal(rings[0]);
  }

  /** Shows a piece where it would go, until `hideGhost`.
   * @param {Piece | "robber"} piece @param {number} spot @param {number} seat */
  showGhost(piece, spot, seat) {
    if (piece === "robber") {
      const transform = at(this.robberStand(spot));
      this.#ghost.replaceChildren(pieceShape("robber", { transform }));
      return;
    }
    const point = (piece === "road" ? this.layout.edges : this.layout.vertices)[spot];
    const ring = svg("g", { class: "ring" }, this.rings(placeOf(piece, spot)));
    this.#ghost.replaceChildren(ring, drawPiece(piece, seat, point));
    if (piece === "settlement")
      this.#ghost.append(drawWorth(point, this.board.vertices[spot].pips));
  }

  hideGhost() {
    this.#ghost.replaceChildren();
  }

  /** Fades everything but one seat's pieces. @param {number | null} seat */
  highlight(seat) {
    this.#highlighted = seat;
    setAttributes(this.picture, { "data-highlight": seat });
    for (const piece of [...this.roads.element.children, ...this.buildings.element.children]) {
      piece.classList.toggle("is-faded", piece.getAttribute("data-seat") !== String(seat));
    }
  }
}
