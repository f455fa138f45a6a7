/** The panel where the turn log and the chat run together, in order of time. */

import { byKey, el, setAttributes } from "../dom.js";
import { gettext } from "../words.js";
import { Follower } from "./follower.js";

export class Feed {
  /** @type {Map<string, HTMLElement>} */
  #entries = new Map();
  #list = el("div", {
    class: "feed-list",
    role: "log",
    "aria-label": gettext("Log and chat"),
    "data-no-lines": gettext("Moves and messages will appear here."),
    "data-no-chat": gettext("No messages yet."),
    // Old lines come back in bulk, and a turn's line is rewritten, so only news is announced.
    "aria-live": "off",
    tabindex: 0,
  });
  #follower = new Follower(this.#list);

  /** Kept outside the panel, so that it still speaks when that is folded away. */
  announcer = el("div", { class: "visually-hidden announcer", "aria-live": "polite" });
  footer = el("div", { class: "feed-footer" });
  element = el("div", { class: "feed" }, this.#list, this.#follower.button, this.footer);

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
    const focused = old?.contains(document.activeElement) && document.activeElement;
    if (old) old.replaceWith(entry);
    else {
      let earlier = this.#list.lastElementChild;
      while (earlier && Number(earlier.getAttribute("data-at")) > at) {
        earlier = earlier.previousElementSibling;
      }
      if (earlier) earlier.after(entry);
      else this.#list.prepend(entry);
    }
    if (focused)
      byKey(entry, focused.getAttribute("data-key") ?? "")?.focus({ preventScroll: true });
    if (!this.#chatOnly || entry.matches(".chat-line")) this.#follower.grew();
  }

  /** Removes each entry whose key starts so. @param {string} prefix */
  clear(prefix) {
    for (const [key, entry] of this.#entries) {
      if (!key.startsWith(prefix)) continue;
      entry.remove();
      this.#entries.delete(key);
    }
  }

  /** Goes to the end, and follows it again. */
  follow() {
    this.#follower.resume();
  }

  /** @param {boolean} chatOnly */
  filter(chatOnly) {
    this.#list.classList.toggle("is-chat-only", chatOnly);
    this.follow();
  }

  get #chatOnly() {
    return this.#list.classList.contains("is-chat-only");
  }

  /** What was announced can still be read, so it goes when any of it may have been taken back. */
  hush() {
    this.announcer.replaceChildren();
  }

  /** @param {string} text */
  announce(text) {
    if (this.announcer.childElementCount > 10) this.announcer.firstElementChild?.remove();
    this.announcer.append(el("p", {}, text));
  }
}
