/** Keeps a growing list scrolled to its end, unless the reader has scrolled away. */

import { button } from "../controls.js";
import { gettext } from "../words.js";

const NEAR_THE_END_PX = 24;

export class Follower {
  #list;
  #following = true;
  #frame = 0;
  /** Whether the reader has touched the list since it was last scrolled for them. */
  #touched = false;
  button = button(gettext("New lines"), () => this.#return(), {
    icon: "down",
    kind: "small feed-news",
    hidden: true,
  });

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
    let [top, size] = [0, ""];
    const measure = () => `${list.clientWidth} ${list.clientHeight}`;
    const touch = () => {
      this.#touched = true;
    };
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      list.addEventListener(type, touch, { passive: true });
    }
    list.addEventListener("scroll", () => {
      const rose = list.scrollTop < top;
      top = list.scrollTop;
      // Resizing and rewriting scroll it too, but only the reader may leave the end.
      const byReader = size === measure() && (this.#touched || !this.#frame);
      if (list.scrollHeight - top - list.clientHeight < NEAR_THE_END_PX) this.#setFollowing(true);
      else if (rose && byReader) this.#setFollowing(false);
    });
    new ResizeObserver(() => {
      size = measure();
      this.#scroll();
    }).observe(list);
  }

  grew() {
    this.button.hidden = this.#following;
    this.#scroll();
  }

  resume() {
    this.#touched = false;
    this.#setFollowing(true);
    this.#scroll();
  }

  #return() {
    this.#list.focus({ preventScroll: true });
    this.resume();
  }

  /** @param {boolean} following */
  #setFollowing(following) {
    this.#following = following;
    if (following && !this.button.hidden) this.button.hidden = true;
  }

  #scroll() {
    if (!this.#following || this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      if (!this.#following) return;
      this.#touched = false;
      this.#list.scrollTop = this.#list.scrollHeight;
    });
  }
}
