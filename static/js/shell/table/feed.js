/** The panel where the turn log and the chat run together, in order of time. */

import { el, setAttributes } from "../dom.js";

export class Feed {
  /** @type {Map<string, HTMLElement>} */
  #entries = new Map();
  #following = true;
  #frame = 0;
  #list = el("div", {
    class: "feed-list",
    role: "log",
    "aria-label": "Log and chat",
    // Old lines come back in bulk, and a turn's line is rewritten, so only news is announced.
    "aria-live": "off",
    tabindex: 0,
  });

  /** Kept outside the panel, so that it still speaks when that is folded away. */
  announcer = el("div", { class: "visually-hidden announcer", "aria-live": "polite" });
  footer = el("div", { class: "feed-footer" });
  element = el("div", { class: "feed" }, this.#list, this.footer);

  constructor() {
    const list = this.#list;
    let size = "";
    const measure = () => `${list.clientWidth} ${list.clientHeight}`;
    list.addEventListener("scroll", () => {
      // A resize scrolls too, but only the reader may leave the end.
      if (size !== measure()) return;
      this.#following = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    });
    new ResizeObserver(() => {
      size = measure();
      this.#follow();
    }).observe(list);
  }

  /**
   * Adds an entry in its place, or replaces the one with this key.
   * @param {string} key
   * @param {number} at
   * @param {HTMLElement} entry
   */
  put(key, at, entry) {
    setAttributes(entry, { "data-at": at });
    const old = this.#entries.get(key);
    this.#entries.set(key, entry);
    if (old) old.replaceWith(entry);
    else {
      let earlier = this.#list.lastElementChild;
      while (earlier && Number(earlier.getAttribute("data-at")) > at) {
        earlier = earlier.previousElementSibling;
      }
      if (earlier) earlier.after(entry);
      else this.#list.prepend(entry);
    }
    this.#follow();
  }

  /** Removes each entry whose key starts so. @param {string} prefix */
  clear(prefix) {
    for (const [key, entry] of this.#entries) {
      if (!key.startsWith(prefix)) continue;
      entry.remove();
      this.#entries.delete(key);
    }
  }

  /** @param {string} text */
  announce(text) {
    if (this.announcer.childElementCount > 10) this.announcer.firstElementChild?.remove();
    this.announcer.append(el("p", {}, text));
  }

  #follow() {
    if (!this.#following) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.#list.scrollTop = this.#list.scrollHeight;
    });
  }
}
