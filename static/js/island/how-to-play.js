/** Draws the figures of the how-to-play page with the table's own tiles, pieces and cards. */

import { el, svg } from "../shell/dom.js";
import { drawFigures, figureRow } from "../shell/figures.js";
import { icon } from "../shell/icons.js";
import { gettext } from "../shell/words.js";
import { pieceShape, pieceSymbol, symbol } from "./art.js";
import { at } from "./board/geometry.js";
import { drawPiece } from "./board/pieces.js";
import { drawTile } from "./board/tiles.js";
import { card } from "./cards.js";
import { dice } from "./dice.js";
import { RESOURCES, singly } from "./sums.js";
import { AWARDS, DEVELOPMENT } from "./words/names.js";

/** @typedef {import("./types.js").Resource} Resource */
/** @typedef {import("../shell/dom.js").Child} Child */

const HALF = 86.6;

/** @param {Resource} resource @param {number} number */
function tile(resource, number, x = 0, y = 0) {
  return drawTile({ resource, number, pips: 6 - Math.abs(7 - number), q: 0, r: 0 }, 0, { x, y });
}

/** @param {string} viewBox @param {...Child} parts */
const scene = (viewBox, ...parts) => svg("svg", { class: "island-board", viewBox }, ...parts);

/** @param {import("./types.js").Cards} cards */
const fan = (cards) =>
  el(
    "span",
    { class: "figure-cards" },
    singly(cards).map((it) => card(it)),
  );

/** @param {Element} picture @param {string} name @param {...Child} rest */
const entry = (picture, name, ...rest) =>
  el("div", { class: "figure-entry" }, picture, el("b", {}, name), ...rest);

/** @param {number} points */
const worth = (points) => el("span", { class: "figure-worth" }, points);

/** @param {number} x @param {number} y */
const cross = (x, y) =>
  svg(
    "g",
    { class: "crossed", transform: at({ x, y }) },
    svg("circle", { r: 15 }),
    svg("path", { d: "M-6-6 6 6M6-6-6 6" }),
  );

/** @param {number} wood */
const exchange = (wood) => figureRow(fan({ wood }), icon("arrow"), fan({ ore: 1 }));

/** @type {Record<string, () => Child>} */
const FIGURES = {
  land: () =>
    el(
      "div",
      { class: "figure-land" },
      RESOURCES.map((it, index) =>
        el("div", {}, scene("-88 -101 176 202", tile(it, [8, 5, 10, 3, 12][index])), card(it)),
      ),
    ),
  settling: () =>
    scene(
      "-200 -160 400 370",
      [tile("wood", 6, -HALF, -50), tile("grain", 9, HALF, -50), tile("brick", 4, 0, 100)],
      drawPiece("road", 0, { x: 0, y: -50, angle: -90 }),
      drawPiece("settlement", 0, { x: 0, y: 0 }),
      [cross(0, -104), cross(-HALF, 50), cross(HALF, 50)],
    ),
  rolling: () => [
    dice([5, 3]),
    figureRow(
      fan({ grain: 1 }),
      scene(
        "-125 -110 260 220",
        tile("grain", 8),
        drawPiece("settlement", 0, { x: -HALF, y: -50 }),
        drawPiece("city", 1, { x: HALF, y: 50 }),
      ),
      fan({ grain: 2 }),
    ),
  ],
  costs: () => [
    entry(pieceSymbol("road", 0), gettext("Road"), fan({ wood: 1, brick: 1 })),
    entry(
      pieceSymbol("settlement", 0),
      gettext("Settlement"),
      fan({ wood: 1, brick: 1, wool: 1, grain: 1 }),
    ),
    entry(pieceSymbol("city", 0), gettext("City"), fan({ grain: 2, ore: 3 })),
    entry(symbol("development"), gettext("Development card"), fan({ wool: 1, grain: 1, ore: 1 })),
  ],
  trading: () => [
    entry(symbol("bank"), gettext("Bank"), exchange(4)),
    entry(el("span", { class: "figure-port" }, "3:1"), gettext("General port"), exchange(3)),
    entry(
      el("span", { class: "figure-port", "data-card": "wood" }, "2:1"),
      gettext("Wood port"),
      exchange(2),
    ),
  ],
  robber: () => {
    const peaks = tile("ore", 6);
    peaks.classList.add("is-robbed");
    const robber = pieceShape("robber", { x: -53 });
    const city = drawPiece("city", 1, { x: HALF, y: 50 });
    return [dice([4, 3]), figureRow(scene("-135 -110 270 220", peaks, robber, city))];
  },
  development: () =>
    el(
      "div",
      { class: "figure-spread" },
      Object.keys(DEVELOPMENT).map((it) => card(/** @type {keyof typeof DEVELOPMENT} */ (it))),
    ),
  points: () => [
    entry(pieceSymbol("settlement", 0), gettext("Settlement"), worth(1)),
    entry(pieceSymbol("city", 0), gettext("City"), worth(2)),
    entry(symbol("victory_point"), gettext("Victory card"), worth(1)),
    entry(symbol("road_building"), AWARDS.longest_road, worth(2)),
    entry(symbol("knight"), AWARDS.largest_army, worth(2)),
  ],
};

drawFigures(FIGURES);
