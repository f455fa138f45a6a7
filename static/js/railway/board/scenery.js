/** Coasts and ornaments. A map plays the same without them, so they arrive in their own time. */

import { svg } from "../../shell/dom.js";
import { caption, cartouche, compass, figure, placeName, ship } from "./ornaments.js";

/** @import { Caption, Drawing, Figure } from "./ornaments.js" */
/** @import { Board } from "./types.js" */
/** @typedef {number[][]} Lines Each is the x and y of its start, then those of each step. */
/** @typedef {[x: number, y: number, size: number]} Glyph */
/** @typedef {number[]} Spot Its x and y, and perhaps a scale. */

/**
 * @typedef {object} Ornaments
 * @property {Spot} compass
 * @property {Spot} cartouche
 * @property {Spot[]} [ships]
 * @property {Caption[]} [captions]
 * @property {Figure[]} [figures]
 * @property {Drawing} [crest]
 */

/**
 * What scripts/scenery writes, in the board's units.
 * @typedef {object} Scenery
 * @property {Lines} land
 * @property {Lines} lakes
 * @property {Lines[]} shallows
 * @property {Lines} rivers
 * @property {Lines} borders
 * @property {Lines} provinces
 * @property {Lines} graticule
 * @property {Lines} highland
 * @property {Lines} sketch A rough `land`, for thumbnails.
 * @property {Glyph[]} mountains
 * @property {Glyph[]} trees
 * @property {Ornaments} ornaments
 */

/** @type {Map<string, Promise<Scenery>>} */
const fetched = new Map();

/** @param {string} name @returns {Promise<Scenery>} */
async function download(name) {
  const response = await fetch(new URL(`../../../maps/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`The scenery ${name} did not load (${response.status})`);
  return response.json();
}

/** Fetched once for the page, however many boards ask. @param {Board} board */
export async function loadScenery({ scenery: name }) {
  if (!name) return null;
  const pending = fetched.get(name) ?? download(name);
  fetched.set(name, pending);
  try {
    return await pending;
  } catch (error) {
    fetched.delete(name);
    console.warn("The map is drawn without its scenery.", error);
    return null;
  }
}

/** @param {Lines} lines */
const straight = (lines) => lines.map(([x, y, ...steps]) => `M${x} ${y}l${steps}`).join("");

/** A path that rounds each corner, from the middle of one step to the next. @param {Lines} lines */
export function smooth(lines) {
  let path = "";
  for (const [x, y, ...steps] of lines) {
    const half = [0, 0, ...steps.map((step) => step / 2), 0, 0];
    path += `M${x} ${y}`;
    for (let i = 2; i < half.length; i += 2) {
      const [u, v] = [half[i - 2], half[i - 1]];
      path += `q${u} ${v} ${u + half[i]} ${v + half[i + 1]}`;
    }
  }
  return path;
}

/**
 * One path for hundreds of glyphs, as each element costs something on every pan.
 * @param {Glyph[]} glyphs
 * @param {number[]} corners The x and y of each, for a glyph of size 10.
 */
function stamped(glyphs, corners) {
  return glyphs
    .map(([x, y, size]) => `M${corners.map((n, i) => ((i % 2 ? y : x) * 10 + n * size) / 10)}`)
    .join("");
}

const PEAK = [-11, 5, -6, -2, -4, -1, 0, -8, 5, -1, 7, -2, 11, 5];
const PEAK_SHADE = [0, -8, 5, -1, 7, -2, 11, 5, 3, 5, 0, 1, 1, -2];
const PINE = [0, -7, 3, -2, 1, -2, 4, 3, 1, 3, 1, 5, -1, 5, -1, 3, -4, 3, -1, -2, -3, -2];

/** @param {Scenery} scenery @param {Board} board */
export function sceneryNodes(scenery, board) {
  /** @param {string} name @param {string} d */
  const path = (name, d) => svg("path", { class: `scenery-${name}`, d });
  const { ornaments } = scenery;
  const { captions = [], ships = [], figures = [] } = ornaments;
  const borders = straight(scenery.borders);
  return [
    path("sea", "M-9000-9000H9000V9000H-9000z"),
    ...scenery.shallows.map((lines) => path("shallows", smooth(lines))),
    path("graticule", smooth(scenery.graticule)),
    path("land", smooth(scenery.land)),
    path("highland", smooth(scenery.highland)),
    path("provinces", straight(scenery.provinces)),
    path("border-band", borders),
    path("borders", borders),
    path("rivers", smooth(scenery.rivers)),
    path("lakes", smooth(scenery.lakes)),
    path("trees", stamped(scenery.trees, PINE)),
    path("peaks", stamped(scenery.mountains, PEAK)),
    path("peak-shades", stamped(scenery.mountains, PEAK_SHADE)),
    ...captions.map(caption),
    ...ships.map(ship),
    ...figures.flatMap(figure),
    compass(ornaments.compass),
    cartouche(ornaments.cartouche, placeName(board.title), ornaments.crest),
  ];
}
