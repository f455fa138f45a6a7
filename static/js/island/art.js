/** Pictures from the sprites in img/island. */

import { svg } from "../shell/dom.js";

/** @typedef {import("./types.js").Piece} Piece */

const FOLDER = new URL("../../img/island/", import.meta.url).pathname;

/**
 * For use inside an SVG.
 * @param {"terrain" | "pieces" | "cards"} sheet
 * @param {string} name
 * @param {import("../shell/dom.js").Attributes} [attributes]
 */
export function sprite(sheet, name, attributes = {}) {
  return svg("use", { href: `${FOLDER}${sheet}.svg#${name}`, ...attributes });
}

/** The symbol of a resource or a development card, for use in HTML. @param {string} name */
export function symbol(name) {
  const attributes = { class: "island-symbol", viewBox: "0 0 48 48", "aria-hidden": true };
  return svg("svg", attributes, sprite("cards", name));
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
    sprite("pieces", piece, { transform: piece === "road" ? "rotate(-30)" : null }),
  );
}
