/** Which page the trade tray is on, and the terms being made there. */

import { toast } from "../../shell/toast.js";
import { less, total, within } from "../sums.js";
import { counterTo, whyNoMore, withOneMore } from "./draft.js";
import { answerOf, awaitsMe, isAlive, isWilling, mayTrade, opponents } from "./stakes.js";

/** @import { Action, Cards, Offer, Resource, State, Table } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** The composer, the standing choices, or the offer with that id.
 * @typedef {"draft" | "declining" | number} Page */

/** @type {Draft} */
const BLANK = { give: {}, get: {} };

/** @param {State} state */
const turnOf = ({ view }) => `${view.round} ${view.turn} ${view.short_turn}`;

export class Trading {
  draft = BLANK;
  /** The page that the player turned to. Without one, an offer may show itself. @type {Page | null} */
  #chosen = null;
  /** The offers that were open when the tray was last closed. @type {number[]} */
  #putAway = [];
  /** @type {{draft: Draft, action: Action, seq: number} | null} */
  #sent = null;

  /** @param {Table} table @param {State} state @param {import("./declining.js").Declining} declining */
  constructor(table, state, declining) {
    this.table = table;
    this.state = state;
    this.declining = declining;
  }

  /** Null while the tray is closed. @returns {Page | null} */
  get page() {
    return this.#chosen ?? this.pressing.find(({ id }) => !this.#putAway.includes(id))?.id ?? null;
  }

  /** The offer on show. */
  get offer() {
    const { page } = this;
    return this.state.view.offers.find(({ id }) => id === page);
  }

  /** The offers in which the viewer has a part, those that wait for their answer first. */
  get pressing() {
    const { state } = this;
    const { seat, view } = state;
    const newestFirst = view.offers.toReversed();
    if (seat === null) return [...newestFirst.filter(isAlive), ...newestFirst];
    if (seat === view.turn) return newestFirst.filter(isAlive);
    const asking = this.declining.covers(view.turn) ? [] : view.offers;
    return [
      ...asking.filter((offer) => awaitsMe(state, offer)),
      ...newestFirst.filter((offer) => isWilling(answerOf(offer, seat))),
    ];
  }

  /** @param {State} shown */
  update(shown) {
    // Whoever's hand a replay shows, the person watching it is not "you".
    const state = this.table.readOnly ? { ...shown, seat: null, me: null } : shown;
    const sameTurn = turnOf(state) === turnOf(this.state);
    const known = this.state.view.offers.map(({ id }) => id);
    this.state = state;
    this.#settle();
    const { offers } = state.view;
    const { counters, give } = this.draft;
    const possible = counters
      ? offers.some((offer) => offer.id === counters && awaitsMe(state, offer))
      : mayTrade(state);
    if (!possible || !sameTurn) this.#dropDraft();
    else if (state.me && total(less(give, state.me.hand))) {
      this.draft = { ...this.draft, give: within(give, state.me.hand) };
    }
    const gone = typeof this.#chosen === "number" && !this.offer;
    const asked = this.pressing.some(
      (offer) => awaitsMe(state, offer) && !known.includes(offer.id),
    );
    if (asked && this.#chosen !== "draft") this.#chosen = null;
    if (gone || state.result || (!sameTurn && state.view.turn === state.seat)) this.#chosen = null;
  }

  open() {
    this.#putAway = [];
    const idle = this.state.view.offers.at(-1)?.id ?? "declining";
    this.turnTo(this.page === null ? (mayTrade(this.state) ? "draft" : idle) : this.#chosen);
  }

  close() {
    this.#putAway = this.state.view.offers.map(({ id }) => id);
    this.draft = BLANK;
    this.turnTo(null);
  }

  /** @param {Page | null} page */
  turnTo(page) {
    this.#chosen = page;
    this.table.refresh();
  }

  /** @param {Draft} draft */
  propose(draft) {
    this.draft = draft;
    this.turnTo("draft");
  }

  /** @param {Offer} offer */
  counter(offer) {
    this.propose(counterTo(offer, this.state.me?.hand ?? {}));
  }

  /** Asks for whatever the hand lacks of a cost, if a trade could bring it. @param {Cards} cost */
  seek(cost) {
    const hand = this.state.me?.hand ?? {};
    const get = less(cost, hand);
    if (mayTrade(this.state) && total(get) && total(hand)) {
      this.propose({ give: {}, get, goal: cost });
    }
  }

  /** One more card for the terms on show, or the first of new ones.
   * @param {"give" | "get"} side @param {Resource} resource */
  add(side, resource) {
    const { state, offer } = this;
    const { me } = state;
    const answering = offer && awaitsMe(state, offer);
    if (!me || !(this.page === "draft" || answering || mayTrade(state))) {
      this.table.explain({ type: "offer_trade", give: { wood: 1 }, get: { ore: 1 } });
      return;
    }
    const fresh = answering ? counterTo(offer, {}) : BLANK;
    const draft = this.page === "draft" ? this.draft : fresh;
    const reason = whyNoMore({ ...state, me }, draft, side, resource);
    if (reason) toast(reason);
    else this.propose(withOneMore(draft, side, resource));
  }

  /** @param {Action} action */
  async send(action) {
    const [earlier, sent] = [this.#sent, { draft: this.draft, action, seq: this.state.seq }];
    this.#sent = sent;
    const asked = action.type === "offer_trade" ? (action.to ?? opponents(this.state)) : undefined;
    // It may have been turned away only because an earlier one is still on its way.
    if (!(await this.table.act(action, asked)) && this.#sent === sent) this.#sent = earlier;
  }

  /** The page turns with the move itself. Its answer may come later, when the next has begun. */
  #settle() {
    if (!this.#sent) return;
    const { draft, action, seq } = this.#sent;
    const { seat, view } = this.state;
    if (!this.table.moves().some((move) => move.seq > seq && move.seat === seat)) return;
    this.#sent = null;
    if (draft !== this.draft || this.#chosen !== "draft") return;
    const get = action.type === "trade_bank" ? less(draft.get, action.get) : {};
    if (total(get)) this.draft = { ...draft, get };
    else this.#dropDraft();
    if (action.type === "offer_trade") this.#chosen = view.offers.at(-1)?.id ?? null;
  }

  #dropDraft() {
    this.draft = BLANK;
    if (this.#chosen === "draft") this.#chosen = null;
  }
}
