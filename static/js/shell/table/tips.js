/** Short tips for a first game, one at a time. Each is shown once in a browser. */

import { button } from "../controls.js";
import { el, replace } from "../dom.js";
import { icon } from "../icons.js";
import { preference, recall, remember } from "../prefs.js";
import { gettext } from "../words.js";

const TIME_TO_READ_MS = 6000;

export const tipsShown = preference("tips", { label: gettext("Tips"), on: true });

export class Tips {
  /** @type {Map<string, string>} */
  #queue = new Map();
  #shownAt = 0;
  element = el("div", { class: "tips", "aria-live": "polite" });

  /** @param {string} key @param {string} text */
  offer(key, text) {
    if (!tipsShown.isOn() || recall(`tip:${key}`) || this.#queue.has(key)) return;
    this.#queue.set(key, text);
    if (this.#queue.size === 1) this.#draw();
  }

  /** A player who makes a move has finished with a tip that they had time to read. */
  moveOn() {
    if (performance.now() - this.#shownAt > TIME_TO_READ_MS) this.#next();
  }

  clear() {
    this.#queue.clear();
    this.#draw();
  }

  #next() {
    const [shown] = this.#queue.keys();
    this.#queue.delete(shown);
    this.#draw();
  }

  #draw() {
    const [first] = this.#queue;
    if (!first || !tipsShown.isOn()) return replace(this.element);
    const [key, text] = first;
    remember(`tip:${key}`, "seen");
    this.#shownAt = performance.now();
    const stop = () => {
      tipsShown.set(false);
      this.clear();
    };
    const buttons = el(
      "span",
      { class: "notice-buttons" },
      button(gettext("No more tips"), stop, { kind: "quiet small" }),
      button(gettext("Got it"), () => this.#next(), { kind: "small", "data-means": key }),
    );
    replace(
      this.element,
      el("div", { class: "notice tip" }, icon("hint"), el("p", {}, text), buttons),
    );
  }
}
