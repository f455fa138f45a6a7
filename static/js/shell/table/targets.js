/**
 * Choosing something on the board. A mouse previews and clicks; a finger selects and then
 * presses Confirm; a keyboard or screen reader has a labelled button for each target.
 */

import { button, iconButton } from "../controls.js";
import { byKey, el, redraw, replace } from "../dom.js";
import { icon } from "../icons.js";
import { preference } from "../prefs.js";
import { gettext } from "../words.js";
import { targetAfterKey } from "./target-keys.js";

/** @typedef {import("../contract.js").Target} Target */

export const confirmClicks = preference("confirm-clicks", {
  label: gettext("Confirm mouse moves"),
  help: gettext("A click on the board selects, and Confirm makes the move."),
});

export class Targets {
  /** @type {Map<string, Target>} */
  #targets = new Map();
  /** @type {Target | null} */
  #selected = null;
  /** Whether the selection stays until it is confirmed or cancelled. */
  #held = false;
  #byMouse = true;

  list = el("div", {
    class: "visually-hidden",
    role: "toolbar",
    "aria-label": gettext("Moves on the board"),
  });
  caption = el("div", { class: "target-caption" });

  /** @param {HTMLElement} root Holds every target's node. */
  constructor(root) {
    root.addEventListener("pointerdown", ({ pointerType }) => {
      this.#byMouse = pointerType === "mouse";
    });
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("pointerover", (event) => {
      if (event.pointerType !== "mouse") return;
      const target = this.#under(event);
      // A selection that was clicked must last while the mouse crosses the board to Confirm.
      if (this.#held && (!target || confirmClicks.isOn())) return;
      if (target !== this.#selected) this.#show(target);
    });
    root.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#held) return;
      event.preventDefault();
      this.#show(null);
    });
    this.list.addEventListener("keydown", (event) => this.#step(event));
    this.list.addEventListener("focusout", () => this.#held || this.#show(null));
  }

  /** @param {Target[]} targets */
  set(targets) {
    const [kept, held] = [this.#selected?.key ?? "", this.#held];
    const next = new Map(targets.map((target) => [target.key, target]));
    this.#mark(false);
    this.#selected = null;
    for (const { key, node } of this.#targets.values()) {
      if (next.get(key)?.node === node) continue;
      node.classList.remove("is-target");
      node.removeAttribute("data-target");
    }
    this.#targets = next;
    for (const { key, node } of targets) {
      if (node.getAttribute("data-target") !== key) node.setAttribute("data-target", key);
      node.classList.toggle("is-target", true);
    }
    const labels = targets.map(({ key, label }) => [key, label]);
    redraw(this.list, labels, () => targets.map((target, index) => this.#control(target, index)));
    this.#show(next.get(kept) ?? null, held);
  }

  /** Selects a target and offers to confirm it. @param {string} key */
  select(key) {
    this.#show(this.#targets.get(key) ?? null, true);
    this.#reveal();
  }

  /** @param {Target} target @param {number} index */
  #control({ key, label }, index) {
    const onfocus = () => {
      for (const other of this.list.children) other.setAttribute("tabindex", "-1");
      control.tabIndex = 0;
      this.#show(this.#targets.get(key) ?? null);
      this.#reveal();
    };
    const attributes = { "data-key": `target-${key}`, tabindex: index ? -1 : 0, class: null };
    /** @type {HTMLButtonElement} */
    const control = button(label, () => this.#choose(key), { ...attributes, onfocus });
    return control;
  }

  /** @param {Event} event */
  #under({ target }) {
    const node = target instanceof Element ? target.closest("[data-target]") : null;
    return this.#targets.get(node?.getAttribute("data-target") ?? "") ?? null;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const target = this.#under(event);
    if (!target) {
      const onPicture =
        event.target instanceof Element && event.target.closest(".viewport-surface");
      if (onPicture) this.#show(null);
      return;
    }
    if (!event.detail || (this.#byMouse && !confirmClicks.isOn())) this.#choose(target.key);
    else this.#show(target, true);
  }

  /** @param {string} key */
  #choose(key) {
    this.#show(null);
    this.#targets.get(key)?.choose();
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const all = [...this.#targets.values()];
    const key = document.activeElement?.getAttribute("data-key");
    const from = all.find((target) => `target-${target.key}` === key);
    const next = from && targetAfterKey(event.key, from, all);
    if (!next) return;
    event.preventDefault();
    byKey(this.list, `target-${next.key}`)?.focus({ preventScroll: true });
  }

  /** @param {Target | null} target */
  #show(target, held = false) {
    this.#mark(false);
    this.#selected = target;
    this.#held = held && target !== null;
    this.#mark(true);
    this.caption.classList.toggle("is-held", this.#held);
    if (!target) return replace(this.caption);
    const keyboard = this.list.contains(document.activeElement);
    replace(
      this.caption,
      el("span", {}, target.label),
      keyboard && !held && el("small", {}, gettext("Arrows move · Enter chooses")),
      held && [
        this.#confirm(target),
        iconButton("close", gettext("Cancel"), () => this.#show(null)),
      ],
    );
  }

  /** @param {Target} target */
  #confirm({ key, asksMore }) {
    const look = { icon: /** @type {const} */ ("check"), kind: "primary", "data-means": key };
    const control = button(gettext("Confirm"), () => this.#choose(key), look);
    asksMore?.().then((more) => more && replace(control, icon("arrow"), gettext("Next")));
    return control;
  }

  /** @param {boolean} shown */
  #mark(shown) {
    this.#selected?.node.classList.toggle("is-selected", shown);
    this.#selected?.preview?.(shown);
  }

  #reveal() {
    this.#selected?.node.dispatchEvent(new Event("reveal", { bubbles: true }));
  }
}
