/** The poster's furniture: a compass rose, a cartouche, steamers and the names of seas. */

import { svg } from "../../shell/dom.js";
import { gettext, pgettext } from "../../shell/words.js";
import { outline } from "./track.js";

/** @typedef {{text: string, x: number, y: number, angle: number, on_land: boolean}} Caption */
/** @typedef {[tone: string, path: string][]} Drawing */
/** @typedef {{at: number[][], shapes: Drawing, on_land: boolean}} Figure */

/** Lands and seas have names in each language. Cities keep the map's own. */
const GEOGRAPHY = new Map([
  /* eslint-disable words/bare -- The keys are as a map spells them. */
  ["North America", gettext("North America")],
  ["Canada", gettext("Canada")],
  ["Pacific Ocean", gettext("Pacific Ocean")],
  ["Atlantic Ocean", gettext("Atlantic Ocean")],
  ["Gulf of Mexico", gettext("Gulf of Mexico")],
  ["Britain and Ireland", gettext("Britain and Ireland")],
  ["Europe", gettext("Europe")],
  ["North Sea", gettext("North Sea")],
  ["Black Sea", gettext("Black Sea")],
  ["Mediterranean Sea", gettext("Mediterranean Sea")],
  /* eslint-enable words/bare */
]);

/** @param {string} name As a map spells it. */
export const placeName = (name) => GEOGRAPHY.get(name) ?? name;

/** @param {string} tone @param {string} d */
const shape = (tone, d) => svg("path", { class: `tone-${tone}`, d });

/** @param {string} name @param {number[]} spot @param {SVGElement[]} parts */
const placed = (name, [x, y, scale = 1], parts) =>
  svg("g", { class: name, transform: `translate(${x} ${y}) scale(${scale})` }, parts);

/** @param {Drawing} drawing */
const drawn = (drawing) => drawing.map(([tone, d]) => shape(tone, d));

/** A map's own ornament, wherever it stands. @param {Figure} figure */
export const figure = ({ at, shapes, on_land }) =>
  at.map((spot) => placed(on_land ? "landmark" : "ship", spot, drawn(shapes)));

/** @param {Caption} caption */
export function caption({ text, x, y, angle, on_land }) {
  const transform = `translate(${x} ${y}) rotate(${angle})`;
  return svg(
    "text",
    { class: on_land ? "caption on-land" : "caption", transform },
    placeName(text),
  );
}

/** @param {number} count @param {number} first @param {number[][]} corners */
function around(count, first, corners) {
  return Array.from({ length: count }, (_, i) =>
    outline({ x: 0, y: 0, angle: first + (360 * i) / count }, corners),
  ).join("");
}

/** @param {number[]} spot */
export function compass(spot) {
  /** @param {number} count @param {number} first @param {number} reach @param {string} tone */
  const points = (count, first, reach, tone) =>
    [1, -1].map((side) => {
      const half = [
        [0, 0],
        [reach, 0],
        [reach / 7, (side * reach) / 7],
      ];
      return shape(side > 0 ? tone : "paper", around(count, first, half));
    });
  return placed("compass", spot, [
    svg("circle", { class: "compass-face", r: 56 }),
    svg("circle", { class: "compass-ticks", r: 52, pathLength: 64 }),
    svg("circle", { class: "compass-face", r: 48 }),
    ...points(8, 22.5, 38, "brass"),
    ...points(4, 45, 52, "red"),
    ...points(4, 0, 74, "ink"),
    svg("circle", { class: "tone-brass", r: 5 }),
    svg("text", { y: -81 }, pgettext("compass", "N")),
  ]);
}

/** @param {number[]} spot */
export function ship(spot) {
  return placed("ship", spot, [
    shape("smoke", "M4-24c3-9 12-6 16-10s13-3 16 0-4 6-10 6-12 0-22 4z"),
    shape("line", "M-20-4v-24M22-4v-20M-34-7l14-19M33-5L22-22"),
    shape("red", "M-7-10l1-12h5l-1 12zM3-10l1-12h5l-1 12z"),
    shape("paper", "M-15-3v-8h31v8z"),
    shape("ink", "M-35-7Q0-1 34-5l-5 10h-57z"),
    shape("wake", "M-42 8q5 3 10 0t10 0 10 0 10 0 10 0 10 0 10 0 10 0 10 0"),
  ]);
}

/** A plate with its corners bitten off. @param {number} x @param {number} y */
function plate(x, y) {
  const bite = "a12 12 0 0 0";
  const top = `M${12 - x} ${-y}H${x - 12}${bite} 12 12V${y - 12}`;
  return `${top}${bite} -12 12H${12 - x}${bite} -12 -12V${12 - y}${bite} 12 -12z`;
}

function locomotive() {
  const wheels = [
    [-27, 9, 4],
    [-17, 9, 4],
    [2, 4, 9],
    [22, 4, 9],
  ];
  return placed(
    "locomotive",
    [0, -36],
    [
      shape("smoke", "M-25-30c0-9 9-12 15-9 6-6 16-4 19 0 9-3 22-1 34 3-22 0-46 0-68 6z"),
      shape("red", "M12-21h21V2H12zM-33 3l-11 9h12z"),
      shape("paper", "M17-17h11v8H17z"),
      shape("brass", "M-13-12v-4a4 4 0 0 1 8 0v4zM0-12v-3a3 3 0 0 1 6 0v3zM-37-17h6v6h-6z"),
      shape("ink", "M-31-12h3v-6l-4-7 2-3h10l2 3-4 7v6h34V1h24v3h-69V0q-3-6 2-12zM9-24h27v3H9z"),
      ...wheels.map(([cx, cy, r]) => svg("circle", { class: "wheel", cx, cy, r })),
      shape("line", "M2-5v18M-7 4h18M22-5v18M13 4h18M-16 2L2 8h20M-78 14H78"),
    ],
  );
}

/** @param {number[]} spot @param {string} title @param {Drawing} [crest] */
export function cartouche(spot, title, crest) {
  return placed("cartouche", spot, [
    shape("paper", plate(114, 92)),
    shape("rule", plate(108, 86)),
    crest ? placed("crest", [0, -36], drawn(crest)) : locomotive(),
    // Translators: over the map's name, such as North America.
    svg("text", { class: "cartouche-over", y: 2 }, gettext("The railways of")),
    svg("text", { class: "cartouche-title", y: 32, "font-size": titleSize(title) }, title),
    shape("rule", "M-70 48h58M12 48h58M0 44l5 4-5 4-5-4z"),
    svg("text", { class: "cartouche-under", y: 70 }, gettext("Railway Rivals")),
  ]);
}

/** @param {string} title */
const titleSize = (title) => Math.min(30, Math.floor(345 / title.length));
