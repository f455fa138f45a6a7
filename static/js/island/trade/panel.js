/** One panel for the bank, ports and players. While it is shut, an open offer shows on the table. */

import { openDialog } from "../../shell/dialog.js";
import { el, redraw } from "../../shell/dom.js";
import { can, ofType } from "../../shell/legal.js";
import { piles } from "../words.js";
import { OfferBanner } from "./banner.js";
import { composer, sender } from "./composer.js";
import { awaitsMe, offerCard } from "./offer.js";

/** @typedef {import("../types.js").Offer} Offer */
/** @typedef {import("../types.js").State} State */
/** @typedef {import("./composer.js").Draft} Draft */

/** @param {State} state */
const turnOf = ({ view }) => `${view.round} ${view.turn}`;

export class TradePanel {
  /** @type {import("../../shell/dialog.js").Dialog | null} */
  #dialog = null;
  /** @type {Draft | null} */
  #draft = null;
  #offers = el("div", { class: "island-offers" });
  #composer = el("div", { class: "island-composer" });
  /** The turn whose offers are all to be declined. */
  #declinedTurn = "";
  /** Offers already declined that way, so that a refusal is not sent again and again. */
  #declined = new Set();
  #declining = false;
  #banner;

  /** @param {import("../types.js").Table} table @param {State} state */
  constructor(table, state) {
    this.table = table;
    this.state = state;
    this.#banner = new OfferBanner(this);
  }

  open() {
    const { state } = this;
    if (!can(state, "end_turn") && !state.view.offers.length) {
      this.table.explain({ type: "offer_trade", give: { wood: 1 }, get: { ore: 1 } });
      return;
    }
    this.#dialog ??= openDialog({
      title: "Trade",
      body: [this.#offers, this.#composer],
      wide: true,
      onClose: () => {
        this.#dialog = null;
        this.#draft = null;
        if (!this.table.signal.aborted) this.#drawBanner();
      },
    });
    this.#draw();
  }

  /** Sets the terms, whether or not the panel is open yet. @param {Draft} draft */
  propose = (draft) => {
    this.#draft = draft;
    this.#draw();
  };

  /** @param {Offer} offer */
  counter = (offer) => {
    // It starts from their terms, less whatever they ask for that you don't hold.
    const asked = piles(offer.get).map(({ resource, count }) => [
      resource,
      Math.min(count, this.state.me?.hand[resource] ?? 0),
    ]);
    const give = Object.fromEntries(asked.filter(([, count]) => count));
    this.#draft = { give, get: offer.give, to: offer.id };
    this.open();
  };

  declineAll = () => {
    this.#declinedTurn = turnOf(this.state);
    this.#dialog?.close();
    this.render(this.state);
  };

  /** @param {Offer} offer @param {number} partner */
  confirm = async ({ id }, partner) => {
    const dialog = this.#dialog;
    await this.table.act({ type: "confirm_trade", offer: id, partner });
    if (!this.state.view.offers.length) dialog?.close();
  };

  /** @param {State} state */
  render(state) {
    if (turnOf(state) !== turnOf(this.state)) {
      this.#dialog?.close();
      this.#draft = null;
    }
    this.state = state;
    if (!can(state, "end_turn") && !state.view.offers.length) this.#dialog?.close();
    this.#draw();
    if (this.#declinedTurn === turnOf(state)) this.#declineNext();
  }

  async #declineNext() {
    const decline = ofType(this.state.legal, "answer_trade").find(
      ({ offer, accept }) => !accept && !this.#declined.has(offer),
    );
    if (!decline || this.#declining) return;
    this.#declining = true;
    const done = await this.table.act(decline);
    this.#declining = false;
    this.#declined.add(decline.offer);
    if (!done) this.#declinedTurn = "";
    this.render(this.state);
  }

  /** The draft, if it can still be sent, or else a blank one if any can. @returns {Draft | null} */
  #current() {
    const { state } = this;
    const draft = this.#draft;
    if (can(state, "end_turn")) {
      return draft ?? { give: {}, get: {}, to: can(state, "trade_bank") ? "bank" : "players" };
    }
    const countered = state.view.offers.find(({ id }) => id === draft?.to);
    return countered && awaitsMe(state, countered) ? draft : null;
  }

  #draw() {
    this.#drawBanner();
    const { state } = this;
    const { view, me, legal } = state;
    if (!this.#dialog) return;
    const draft = me && this.#current();
    const countering = typeof draft?.to === "number";
    const offers = view.offers.filter(({ id }) => !countering || id === draft.to);
    redraw(this.#offers, [offers, legal, countering], () =>
      offers.toReversed().map((offer) => offerCard(this, state, offer, { countering })),
    );
    redraw(this.#composer, [draft, me?.hand, me?.rates, view.bank], () =>
      draft && me ? composer(draft, me, view.bank, this.propose) : null,
    );
    redraw(this.#dialog.footer, draft, () => draft && sender(draft, (it) => this.#send(it)));
  }

  /** @param {import("../types.js").Action} action */
  async #send(action) {
    const draft = this.#draft;
    // On a slow link, the next trade may be under way by the time that this one is answered.
    if (!(await this.table.act(action)) || this.#draft !== draft) return;
    if (action.type !== "offer_trade") return this.#dialog?.close();
    this.propose({ give: {}, get: {}, to: "players" });
    this.#dialog?.body.scrollTo({ top: 0 });
  }

  #drawBanner() {
    const quiet = this.#dialog !== null || this.#declinedTurn === turnOf(this.state);
    this.#banner.render(this.state, quiet);
  }
}
