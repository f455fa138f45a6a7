/** The open offer that matters most to the viewer, on the table and outside any dialog. */

import { button } from "../../shell/controls.js";
import { el, redraw } from "../../shell/dom.js";
import { awaitsMe, offerCard } from "./offer.js";

/** @typedef {import("../types.js").Offer} Offer */

export class OfferBanner {
  /** The offer that was put away, as it then stood: a new answer brings it back. */
  #hidden = "";

  /** @param {import("./offer.js").Dealings & {open: () => void}} panel */
  constructor(panel) {
    this.panel = panel;
  }

  /** @param {import("../types.js").State} state @param {boolean} quiet */
  render(state, quiet) {
    const { offers } = state.view;
    const asking = offers.find((it) => awaitsMe(state, it));
    const offer = asking ?? offers.findLast(isAlive);
    const shown = !quiet && JSON.stringify(offer) !== this.#hidden && offer;
    const hide = () => {
      this.#hidden = JSON.stringify(offer);
      this.panel.table.refresh();
    };
    redraw(this.panel.table.regions.banner, shown && [shown, offers.length, state.legal], () => {
      if (!shown) return null;
      const all = button(`See all ${offers.length} offers`, () => this.panel.open(), {
        kind: "quiet small",
        "data-key": "all-offers",
      });
      return el(
        "div",
        { class: "island-banner" },
        offerCard(this.panel, state, shown),
        offers.length > 1 && all,
        !asking && button("Hide", hide, { kind: "quiet small" }),
      );
    });
  }
}

/** Whether anything may yet come of it. @param {Offer} offer */
function isAlive({ waiting, answers }) {
  return (
    waiting.length > 0 || answers.some(({ reply }) => reply === "accept" || reply === "counter")
  );
}
