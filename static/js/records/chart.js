/** A line chart that fills its parent, drawn in screen pixels so that text and lines stay crisp. */

import { replace, svg } from "../shell/dom.js";
import { emblemShape } from "../shell/emblems.js";
import { number } from "../shell/words.js";

const MARGIN = { top: 9, right: 10, bottom: 9 };
const DIGIT_WIDTH = 7;
const END_GAP = 12;
const LEADER = 16;

/** @typedef {{values: number[], seat?: number}} Line Every line has as many values. */

/**
 * @typedef {object} Look
 * @property {[number, number]} [range] If not from the lowest value to the highest.
 * @property {(value: number) => string} [tick]
 * @property {() => void} [drawn] To add to it, after each drawing.
 */

export class LineChart {
  #mark = svg("line", { class: "chart-mark", y2: "100%", visibility: "hidden" });
  /** @type {number | null} */
  #marked = null;
  #lines;
  #look;
  #left = 0;
  #pitch = 1;
  #high = 0;
  #scale = 1;

  /** @param {HTMLElement} parent @param {Line[]} lines @param {string} label @param {Look} [look] */
  constructor(parent, lines, label, look = {}) {
    this.#look = look;
    this.#lines = lines;
    this.element = svg("svg", { class: "chart", role: "img", "aria-label": label });
    parent.append(this.element);
    new ResizeObserver(([{ contentRect }]) => this.#draw(contentRect)).observe(parent);
  }

  /** @param {number | null} index */
  mark(index) {
    this.#marked = index;
    this.#mark.setAttribute("visibility", index === null ? "hidden" : "visible");
    this.#mark.setAttribute("transform", `translate(${this.x(index ?? 0)})`);
  }

  /** The index of the values under a pointer. @param {MouseEvent} event */
  indexAt({ clientX }) {
    const across = clientX - this.element.getBoundingClientRect().left;
    return Math.round((across - this.#left) / this.#pitch);
  }

  /** @param {number} index */
  x(index) {
    return this.#left + index * this.#pitch;
  }

  /** @param {number} value */
  y(value) {
    return MARGIN.top + (this.#high - value) * this.#scale;
  }

  /** @param {DOMRectReadOnly} size */
  #draw({ width, height }) {
    if (!width) return;
    const all = this.#lines.flatMap(({ values }) => values);
    const { range, tick = number, drawn } = this.#look;
    const low = range?.[0] ?? Math.min(...all);
    const high = range?.[1] ?? Math.max(low + 1, ...all);
    const rules = roundSteps(low, high, Math.max(3, height / 30));
    [this.#high, this.#scale] = [high, (height - MARGIN.top - MARGIN.bottom) / (high - low)];
    const y = this.y.bind(this);
    const last = this.#lines[0].values.length - 1;
    this.#left = 6 + DIGIT_WIDTH * Math.max(...rules.map((value) => tick(value).length));
    const leader = this.#lines.length > 1 ? LEADER : 0;
    this.#pitch = (width - this.#left - MARGIN.right - leader) / Math.max(1, last);
    const [left, right] = [this.#left, this.x(last) + leader];
    const ends = apart(
      this.#lines.map(({ values }) => y(values[last])),
      height - MARGIN.bottom,
    );

    replace(
      this.element,
      rules.flatMap((value) => [
        svg("line", { class: "chart-rule", x1: left, x2: width, y1: y(value), y2: y(value) }),
        svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, tick(value)),
      ]),
      this.#lines.map(({ values, seat }, line) => {
        const points = values.map((value, index) => `${this.x(index)},${y(value)}`).join(" ");
        const end = ends[line];
        return svg(
          "g",
          { "data-seat": seat },
          svg("polyline", { class: "chart-line", points }),
          svg("path", {
            class: "chart-leader",
            d: `M${this.x(last)} ${y(values[last])}L${right - leader / 3} ${end}`,
          }),
          svg("circle", { class: "chart-end", cx: right, cy: end, r: seat === undefined ? 3 : 7 }),
          seat !== undefined && emblemShape(seat, 9, right, end),
        );
      }),
      this.#mark,
    );
    this.mark(this.#marked);
    drawn?.();
  }
}

/**
 * Moves the lines' ends just enough that a close finish hides nobody's emblem.
 * @param {number[]} heights
 * @param {number} floor
 */
function apart(heights, floor) {
  const order = [...heights.keys()].sort((one, other) => heights[one] - heights[other]);
  const gap = Math.min(END_GAP, (floor - MARGIN.top) / order.length);
  const moved = [...heights];
  let above = Number.NEGATIVE_INFINITY;
  for (const [rank, line] of order.entries()) {
    const lowest = floor - (order.length - 1 - rank) * gap;
    above = Math.min(Math.max(heights[line], above + gap), lowest);
    moved[line] = above;
  }
  return moved;
}

/**
 * Round whole numbers within the range, at most this many steps apart from end to end.
 * @param {number} low
 * @param {number} high
 * @param {number} steps
 */
function roundSteps(low, high, steps) {
  const rough = Math.max(1, (high - low) / steps);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}
