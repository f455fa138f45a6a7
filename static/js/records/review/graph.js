/** Everyone's chance of winning, as a graph that is also a way to move through the game. */

import { el, replace, setAttributes, svg } from "../../shell/dom.js";
import { emblemShape } from "../../shell/emblems.js";
import { gettext, list } from "../../shell/words.js";
import { LineChart } from "../chart.js";
import { percent, signOf } from "./moments.js";

/** @import { Playhead } from "../replay/playhead.js" */
/** @import { Moment } from "./moments.js" */

const PIN_Y = -9;
const PIN_GAP = 19;

export class ChanceGraph {
  #pins = svg("g");
  #riders = svg("g");
  #area = svg("path", { class: "graph-area" });
  /** @type {Moment[]} */
  #moments = [];
  #subject = 0;
  #chances;
  #names;
  #head;
  #chart;
  #open;

  /**
   * @param {number[][]} chances
   * @param {string[]} names
   * @param {Playhead} head
   * @param {(moment: Moment) => void} open
   */
  constructor(chances, names, head, open) {
    this.#chances = chances;
    this.#names = names;
    this.#head = head;
    this.#open = open;
    this.element = el("div", {
      class: "review-graph",
      role: "slider",
      tabindex: 0,
      "aria-label": gettext("Chance of winning"),
      "aria-valuemin": 0,
      "aria-valuemax": head.last,
    });
    const lines = names.map((_, seat) => ({ seat, values: chances.map((row) => 100 * row[seat]) }));
    this.#chart = new LineChart(this.element, lines, gettext("Chance of winning"), {
      range: [0, 100],
      tick: (value) => percent(value / 100),
      drawn: () => {
        this.#chart.element.prepend(this.#area);
        this.#chart.element.append(this.#riders, this.#pins);
        this.annotate(this.#subject, this.#moments);
      },
    });
    this.#listen();
  }

  /** Brings one seat's line forward, and pins the moments. @param {number} subject @param {Moment[]} moments */
  annotate(subject, moments) {
    [this.#subject, this.#moments] = [subject, moments];
    const chart = this.#chart;
    for (const line of chart.element.querySelectorAll(":scope > g[data-seat]"))
      line.classList.toggle("is-subject", line.getAttribute("data-seat") === `${subject}`);
    const top = this.#chances.map((_, seq) => `${chart.x(seq)} ${this.#y(seq, subject)}`);
    const d = `M${chart.x(0)} ${chart.y(0)}L${top.join(" ")}V${chart.y(0)}z`;
    setAttributes(this.#area, { d, "data-seat": subject });
    let taken = Number.NEGATIVE_INFINITY;
    const count = moments.filter(({ kind }) => kind === "turning").length;
    const pins = moments.map((moment) => {
      const [x, y] = [chart.x(moment.seq), this.#y(moment.seq, moment.seat)];
      if (moment.kind !== "turning") return this.#pin(moment, x, y);
      // Points that come close together stand side by side, each on its own stalk.
      const furthest = chart.x(this.#head.last) - (count - moment.rank - 0.5) * PIN_GAP;
      taken = Math.min(Math.max(x, taken + PIN_GAP), furthest);
      const stalk = svg("path", { class: "graph-stalk", d: `M${taken} ${PIN_Y}L${x} 9V${y}` });
      return svg("g", {}, stalk, this.#pin(moment, taken, PIN_Y));
    });
    replace(this.#pins, pins.reverse());
    this.update();
  }

  update() {
    const { move } = this.#head;
    const chances = this.#names.map((name, seat) =>
      // Translators: one of a list of chances of winning, such as "Ada 52%".
      gettext("{name} {chance}", { name, chance: percent(this.#chances[move][seat]) }),
    );
    setAttributes(this.element, {
      "aria-valuenow": move,
      "aria-valuetext": gettext("Move {move}: {chances}", { move, chances: list(chances) }),
    });
    this.#chart.mark(move);
    // Each line carries its emblem past the mark, so that none is known by its colour alone.
    const x = this.#chart.x(move);
    const riders = [...this.#names.keys()].map((seat) => {
      const y = this.#y(move, seat);
      const disc = svg("circle", { class: "chart-end", cx: x, cy: y, r: 6.5 });
      return svg("g", { "data-seat": seat }, disc, emblemShape(seat, 8.5, x, y));
    });
    replace(this.#riders, move < this.#head.last && riders);
  }

  /** @param {number} seq @param {number} seat */
  #y(seq, seat) {
    return this.#chart.y(100 * this.#chances[seq][seat]);
  }

  /** @param {Moment} moment @param {number} x @param {number} y */
  #pin(moment, x, y) {
    const onpointerdown = (/** @type {Event} */ event) => {
      event.stopPropagation();
      this.#open(moment);
    };
    return svg(
      "g",
      { class: "graph-pin", "data-sign": moment.kind, transform: `translate(${x} ${y})` },
      svg("circle", { class: "graph-reach", r: 12, onpointerdown }),
      moment.kind === "turning"
        ? svg("path", { d: "M0-10 10 0 0 10-10 0z" })
        : svg("circle", { r: 7.5 }),
      svg("text", { dy: "0.35em" }, signOf(moment)),
    );
  }

  /** The left and right arrows are the whole page's. */
  #listen() {
    const { element } = this;
    const follow = (/** @type {PointerEvent} */ event) => {
      const move = this.#chart.indexAt(event);
      if (move !== this.#head.move) this.#head.seek(move);
    };
    element.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      element.setPointerCapture(event.pointerId);
      follow(event);
    });
    element.addEventListener("pointermove", (event) => {
      if (element.hasPointerCapture(event.pointerId)) follow(event);
    });
    element.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      this.#head.step(event.key === "ArrowUp" ? 1 : -1);
    });
  }
}
