/** After a seven: choosing the cards to give up. It is open for just as long as they are owed. */

import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el, redraw } from "../../shell/dom.js";
import { ofType } from "../../shell/legal.js";
import { gettext, ngettext } from "../../shell/words.js";
import { pieceSymbol } from "../art.js";
import { total } from "../sums.js";
import { SAID } from "../words/resources.js";
import { countOut, enough, pickMore } from "./picker.js";

export class Discarding {
  /** @type {import("../../shell/dialog.js").Dialog | null} */
  #dialog = null;
  /** @type {import("../types.js").Cards} */
  #chosen = {};

  /** @param {import("../types.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {import("../types.js").Cards} cards */
  choose(cards) {
    this.#chosen = cards;
    this.table.refresh();
  }

  /** @param {import("../types.js").State} state */
  render(state) {
    const [suggested] = ofType(state.legal, "discard");
    if (!suggested || !state.me) {
      this.#dialog?.close();
      this.#dialog = null;
      this.#chosen = {};
      return;
    }
    const { hand } = state.me;
    const [cards, owed] = [this.#chosen, total(suggested.cards)];
    const short = owed - total(cards);
    const title = ngettext("Discard {count} card", "Discard {count} cards", owed);
    this.#dialog ??= openDialog({ title, body: null, required: true });
    redraw(this.#dialog.body, [hand, cards], () => [
      el(
        "p",
        { class: "island-lede" },
        pieceSymbol("robber"),
        ngettext(
          "A seven! You hold {count} card, more than the {limit} that are safe, so half go back to the bank.",
          "A seven! You hold {count} cards, more than the {limit} that are safe, so half go back to the bank.",
          total(hand),
          { limit: state.board.hand_limit },
        ),
      ),
      countOut({
        legend: gettext("Pick the cards to give up"),
        chosen: cards,
        onchange: (chosen) => this.choose(chosen),
        note: (resource) =>
          ngettext("{count} left", "{count} left", hand[resource] - (cards[resource] ?? 0)),
        refusal: (resource) =>
          (cards[resource] ?? 0) >= hand[resource]
            ? SAID[resource][hand[resource] ? "noMoreHeld" : "noneHeld"]
            : !short && enough(owed),
      }),
    ]);
    redraw(this.#dialog.footer, cards, () => [
      button(gettext("Choose for me"), () => this.choose(suggested.cards), { kind: "quiet" }),
      button(short ? pickMore(short) : title, () => this.table.act({ type: "discard", cards }), {
        kind: "primary",
        "data-key": "discard",
        "aria-disabled": short > 0,
      }),
    ]);
  }
}
