/**
 * The pictures in images/island. A browser paints a whole image as one item, however much is in it,
 * so only the pieces, which take their owner's colour, are shapes in the page.
 */

import { el, svg } from "../shell/dom.js";

/** @typedef {import("./types.js").Piece} Piece */
/** @typedef {import("../shell/dom.js").Attributes} Attributes */

const FOLDER = new URL("../../images/island/", import.meta.url).pathname;

/**
 * For use inside an SVG, centred on the origin.
 * @param {string} name Such as "terrain/forest".
 * @param {number} width
 * @param {number} height
 * @param {string | null} [transform]
 */
export function picture(name, width, height, transform = null) {
  const box = { x: -width / 2, y: -height / 2, width, height };
  return svg("image", { href: `${FOLDER}${name}.svg`, ...box, transform });
}

/** For use inside an SVG. @param {Piece | "robber"} piece @param {Attributes} [attributes] */
export function pieceShape(piece, attributes = {}) {
  return svg("use", { href: `${FOLDER}pieces.svg#${piece}`, ...attributes });
}

/** The symbol of a resource or a development card, for use in HTML. @param {string} name */
export function symbol(name) {
  const src = `${FOLDER}symbols/${name}.svg`;
  return el("img", { class: "island-symbol", src, alt: "", draggable: "false" });
}

const BOXES = {
  road: "-35 -35 70 70",
  settlement: "-32 -36 66 66",
  city: "-40 -48 82 82",
  robber: "-40 -44 82 82",
};

/**
 * A piece in a seat's colour, for use in HTML.
 * @param {Piece | "robber"} piece
 * @param {number | null} [seat]
 */
export function pieceSymbol(piece, seat = null) {
  return svg(
    "svg",
    { class: "island-symbol piece", viewBox: BOXES[piece], "data-seat": seat, "aria-hidden": true },
    pieceShape(piece, { transform: piece === "road" ? "rotate(-30)" : null }),
  );
}
