/** After a seven: choosing the cards to give up. It is open for just as long as they are owed. */

import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el, redraw } from "../../shell/dom.js";
import { ofType } from "../../shell/legal.js";
import { plural } from "../../shell/words.js";
import { pieceSymbol } from "../art.js";
import { total } from "../words.js";
import { countOut } from "./picker.js";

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
    const title = `Discard ${plural(owed, "card")}`;
    this.#dialog ??= openDialog({ title, body: null, required: true });
    redraw(this.#dialog.body, [hand, cards], () => [
      el(
        "p",
        { class: "island-lede" },
        pieceSymbol("robber"),
        `A seven! You hold ${total(hand)} cards, more than the ${state.board.hand_limit} that are safe, so half go back to the bank.`,
      ),
      countOut({
        legend: "Pick the cards to give up",
        chosen: cards,
        onchange: (chosen) => this.choose(chosen),
        note: (resource) => `${hand[resource] - (cards[resource] ?? 0)} left`,
        refusal: (resource) =>
          (cards[resource] ?? 0) >= hand[resource]
            ? `You have no ${hand[resource] ? "more " : ""}${resource}.`
            : !short && `That's ${owed} already. Take one back to swap it.`,
      }),
    ]);
    redraw(this.#dialog.footer, cards, () => [
      button("Choose for me", () => this.choose(suggested.cards), { kind: "quiet" }),
      button(
        short ? `Pick ${short} more` : title,
        () => this.table.act({ type: "discard", cards }),
        {
          kind: "primary",
          "data-key": "discard",
          "aria-disabled": short > 0,
        },
      ),
    ]);
  }
}
