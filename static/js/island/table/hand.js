/** Your cards. Pressing a resource puts one into a trade. */

import { button } from "../../shell/controls.js";
import { el, redraw, spoken } from "../../shell/dom.js";
import { gettext, ngettext } from "../../shell/words.js";
import { card, counting, kindsIn } from "../cards.js";
import { RESOURCES } from "../sums.js";
import { SAID } from "../words/resources.js";

/** @typedef {import("../types.js").State} State */

export class Hand {
  resources = el("ul", { class: "island-resources", "aria-label": gettext("Your resource cards") });
  #development = el("div", { class: "island-development" });
  element = el("div", { class: "island-held" }, this.resources, this.#development);

  /** @param {import("../trade/trading.js").Trading} trading @param {() => void} openDevelopment */
  constructor(trading, openDevelopment) {
    this.trading = trading;
    if (trading.table.readOnly)
      this.resources.setAttribute("aria-label", gettext("Resource cards"));
    this.openDevelopment = openDevelopment;
  }

  /** @param {State} state */
  render({ me, result }) {
    const { table, page, draft } = this.trading;
    const playing = !table.readOnly && !result;
    const given = page === "draft" ? draft.give : {};
    this.element.hidden = !me;
    redraw(
      this.resources,
      [me?.hand, playing, given],
      () => me && RESOURCES.map((it) => this.#pile(it, me.hand[it], given[it] ?? 0, playing)),
    );
    redraw(this.#development, [me?.dev_cards, me?.playable], () => me && this.#fan(me));
  }

  /**
   * @param {import("../types.js").Resource} resource
   * @param {number} count
   * @param {number} given
   * @param {boolean} playing
   */
  #pile(resource, count, given, playing) {
    const face = [card(resource, count), spoken(SAID[resource].some(count))];
    const tag = given > 0 && el("span", { class: "pile-given", "aria-hidden": true }, `−${given}`);
    return el(
      "li",
      { "data-pile": resource, "data-depth": Math.min(count, 3) },
      playing
        ? button([...face, tag], () => this.trading.add("give", resource), {
            class: given ? "island-pile is-given" : "island-pile",
            title: count > given ? gettext("Trade {card}", { card: SAID[resource].some(1) }) : null,
            ...counting(`give-${resource}`),
          })
        : face,
    );
  }

  /** @param {import("../types.js").Me} me */
  #fan({ dev_cards: held, playable }) {
    // The last lies on top, and should be one that can be played.
    const kinds = kindsIn(held).toReversed();
    if (!kinds.length) return null;
    const count = kinds.reduce((sum, kind) => sum + held[kind], 0);
    const label = playable.length
      ? ngettext(
          "{count} development card: you can play one",
          "{count} development cards: you can play one",
          count,
        )
      : ngettext("{count} development card", "{count} development cards", count);
    return button(
      [
        spoken(label),
        ...kinds.map((kind) =>
          el("span", { class: "fan-slot" }, card(kind, held[kind] > 1 ? held[kind] : null)),
        ),
      ],
      this.openDevelopment,
      {
        class: playable.length ? "island-fan is-playable" : "island-fan",
        "data-key": "development",
      },
    );
  }
}
