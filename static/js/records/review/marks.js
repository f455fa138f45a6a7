/** Shows moves where they would be made: on the board, or on the card or pile that they take. */

import { el, svg } from "../../shell/dom.js";
import { pgettext } from "../../shell/words.js";
import { SIGNS, sign } from "./moments.js";

/** @import { State } from "../../shell/contract.js" */
/** @import { BoardSketch, Sketcher } from "./sketcher.js" */
/** @typedef {{tone: keyof typeof SIGNS, action: {type: string}}} Mark */

export const TONES = {
  mistake: pgettext("a move", "Played"),
  best: pgettext("a move", "Played"),
  better: pgettext("a move", "Better"),
};
/** In the board's units. */
const MARGIN = 130;
const LEAST_IN_VIEW = 560;
const NARROW_PX = 480;

/**
 * Gives a way to take them off again.
 * @param {Sketcher} sketcher @param {State} state @param {Mark[]} marks
 */
export function showMarks(sketcher, state, marks) {
  const { picture, viewport } = sketcher;
  const [shapes, flags] = [svg("g"), svg("g")];
  const layer = svg("g", { class: "move-marks" }, shapes, flags);
  const captions = el("div", { class: "move-captions", "aria-hidden": true });
  /** @type {Element[]} */
  const added = [layer, captions];
  for (const { tone, action } of marks) {
    const side = tone === "mistake" ? 1 : -1;
    const sketches = sketcher.sketch(action, state, side);
    // A move with no place, such as a trade, is written in the board's corner.
    if (!sketches.length) captions.append(tag(tone, sketcher.name(action, state)));
    for (const sketch of sketches) {
      if ("control" in sketch) {
        added.push(sketch.control.appendChild(frame(tone)));
      } else {
        shapes.append(shape(sketch, tone));
        flags.append(flag(sketch, tone, side));
      }
    }
  }
  picture.append(layer);
  viewport.element.append(captions);
  const lookBack = viewport.bookmark();
  const resizes = new ResizeObserver(() => bringIntoView(sketcher, shapes, layer));
  resizes.observe(viewport.element);
  return () => {
    resizes.disconnect();
    lookBack();
    for (const node of added) node.remove();
  };
}

/** @param {Mark["tone"]} tone @param {string} text */
const tag = (tone, text) =>
  el("span", { class: "move-tag", "data-sign": tone }, sign(tone, SIGNS[tone]), text);

/** @param {Mark["tone"]} tone */
const frame = (tone) =>
  el(
    "span",
    { class: "move-frame", "data-sign": tone, "aria-hidden": true },
    tag(tone, TONES[tone]),
  );

/** @param {BoardSketch} sketch @param {Mark["tone"]} tone */
function shape({ outline, width, piece }, tone) {
  return svg(
    "g",
    { class: width ? "move-mark is-band" : "move-mark", "data-sign": tone, "--width": width },
    svg("g", { class: "move-casing" }, outline.cloneNode(true)),
    svg("g", { class: "move-line" }, outline),
    piece && svg("g", { class: "move-piece" }, piece),
  );
}

/** @param {BoardSketch} sketch @param {Mark["tone"]} tone @param {number} side */
function flag({ at, sideways }, tone, side) {
  const place = sideways
    ? { x: side * 17, "text-anchor": side > 0 ? "start" : "end" }
    : { y: side * 20 };
  return svg(
    "g",
    { "data-sign": tone, transform: `translate(${at.x} ${at.y})` },
    svg(
      "g",
      {
        class: "move-flag",
        transform: sideways ? `translate(${side * 7})` : `translate(0 ${side * 7})`,
      },
      svg("text", { class: "move-flag-word", dy: "0.35em", ...place }, TONES[tone]),
      svg("circle", { r: 11 }),
      svg("text", { class: "move-flag-sign", dy: "0.35em" }, SIGNS[tone]),
    ),
  );
}

/** A phone closes in on the moves. Flags are the same size on any screen.
 * @param {Sketcher} sketcher @param {SVGGElement} shapes @param {SVGGElement} layer */
function bringIntoView({ picture, viewport }, shapes, layer) {
  const { x, y, width, height } = shapes.getBBox();
  if (width && viewport.element.clientWidth < NARROW_PX) {
    const spare = Math.max(MARGIN, (LEAST_IN_VIEW - width) / 2);
    const around = { width: width + 2 * spare, height: height + 2 * MARGIN };
    viewport.frame({ x: x - spare, y: y - MARGIN, ...around });
  } else viewport.fit();
  layer.style.setProperty("--pixel", `${1 / (picture.getScreenCTM()?.a || 1)}`);
  thinOut([...layer.querySelectorAll(".move-flag")]);
}

/** Flags that would run into each other keep only their signs. @param {Element[]} flags */
function thinOut(flags) {
  const boxes = flags.map((flag) => flag.getBoundingClientRect());
  for (const [index, box] of boxes.entries()) {
    const meets = (/** @type {DOMRect} */ { left, right, top, bottom }) =>
      left < box.right && box.left < right && top < box.bottom && box.top < bottom;
    flags[index].classList.toggle("is-crowded", boxes.filter(meets).length > 1);
  }
}
