/** Terms in the making: what may be added to them, and what the bank would do with them. */

import { ofType } from "../../shell/legal.js";
import { gettext, pgettext } from "../../shell/words.js";
import { added, less, piles, RESOURCES, total, within } from "../sums.js";
import { SAID } from "../words/resources.js";

/** @import { Cards, Me, Resource, State, Terms } from "../types.js" */

/**
 * @typedef {object} Aims
 * @property {boolean} [any] Asks for any card, in place of `get`.
 * @property {number[]} [to] The seats to ask. Left out, it is everyone.
 * @property {number} [counters] The id of the offer that it answers.
 * @property {Cards} [goal] The cost of what the trade is for.
 */
/** @typedef {Terms & Aims} Draft */
/** @typedef {State & {me: Me}} Seated */

/** A stored board from before there were others doesn't say. @param {State} state */
const cardsOfEach = ({ board }) => board.bank ?? 19;

/** Anyone can count these, from the bank and their own hand.
 * @param {Seated} state @param {Resource} resource */
const heldByOthers = (state, resource) =>
  cardsOfEach(state) - state.view.bank[resource] - state.me.hand[resource];

/** @param {number} count @param {Resource} resource */
const othersHold = (count, resource) =>
  count
    ? gettext("The other players hold only {cards}.", { cards: SAID[resource].some(count) })
    : SAID[resource].noneWithOthers;

/**
 * Why one more of a card can't go on one side, if it can't.
 * @param {Seated} state @param {Draft} draft @param {"give" | "get"} side @param {Resource} resource
 */
export function whyNoMore(state, draft, side, resource) {
  const { hand, rates } = state.me;
  const chosen = draft[side][resource] ?? 0;
  if (draft[side === "give" ? "get" : "give"][resource]) {
    return SAID[resource].notBothWays;
  }
  if (side === "give") {
    return chosen >= hand[resource] && SAID[resource][chosen ? "noMoreHeld" : "noneHeld"];
  }
  const held = heldByOthers(state, resource);
  const lots = RESOURCES.reduce((sum, it) => sum + Math.floor(hand[it] / rates[it]), 0);
  const fromBank = draft.counters ? 0 : Math.min(lots, state.view.bank[resource]);
  if (state.view.short_turn) {
    // The first is let in even so, for the bank's button to say what it would cost.
    if (!state.view.bank[resource]) return SAID[resource].noneInBank;
    return chosen >= Math.max(1, fromBank) && gettext("The bank won't sell you any more of those.");
  }
  if (chosen < Math.max(held, fromBank)) return false;
  return fromBank > held
    ? gettext("You can't get more than {cards}, even from the bank.", {
        cards: SAID[resource].some(fromBank),
      })
    : othersHold(held, resource);
}

/** Why no player could agree to it as it stands, if none could.
 * @param {Seated} state @param {Draft} draft */
export function whyNotSend(state, { give, get, any }) {
  if (state.view.short_turn) return gettext("In a short turn you can trade only with the bank.");
  if (!total(give)) return gettext("Pick what you give from your hand first.");
  if (!total(get) && !any) return gettext("Pick what you want first.");
  const scarce = piles(get).find(({ resource, count }) => count > heldByOthers(state, resource));
  return !!scarce && othersHold(heldByOthers(state, scarce.resource), scarce.resource);
}

/** @param {Draft} draft @returns {import("../types.js").Action} */
export function proposal({ give, get, any, to, counters }) {
  if (counters) return { type: "counter_trade", offer: counters, give, get };
  return { type: "offer_trade", give, get, ...(to && { to }), ...(any && { any_card: true }) };
}

/** @param {Terms & import("../types.js").Address & {offer?: number}} action @returns {Draft} */
export const draftOf = ({ give, get, any_card: any, to, offer: counters }) => ({
  give,
  get,
  any,
  to,
  counters,
});

/**
 * The bank's deal for one of the cards wanted. One card of a kind stands for as many as the rate
 * takes, and with none chosen it is paid from the pile that can best be spared.
 * @param {Seated} state @param {Draft} draft
 */
export function bankDeal(state, { give, get, goal = {} }) {
  const { legal, me } = state;
  const offered = piles(give);
  if (offered.length > 1) return undefined;
  const spare = less(me.hand, goal);
  /** @param {Terms} deal */
  const fits = (deal) => {
    const [{ resource, count }] = piles(deal.give);
    return offered.length ? give[resource] : !get[resource] && (spare[resource] ?? 0) >= count;
  };
  /** The cheapest first, and then the one that leaves most. @param {Terms} deal */
  const pain = (deal) =>
    total(deal.give) * cardsOfEach(state) - (spare[piles(deal.give)[0].resource] ?? 0);
  return ofType(legal, "trade_bank")
    .filter((deal) => get[piles(deal.get)[0].resource] && fits(deal))
    .sort((a, b) => pain(a) - pain(b))[0];
}

/** Why there is no `bankDeal`, in full and in brief. @param {Seated} state @param {Draft} draft */
export function whyNoBank({ me, view }, { give, get }) {
  const [first, second] = piles(give).map(({ resource }) => resource);
  if (second)
    return {
      reason: gettext("The bank takes one kind of card at a time."),
      brief: gettext("one kind only"),
    };
  if (first && me.hand[first] < me.rates[first]) {
    const price = SAID[first].some(me.rates[first]);
    const reason = gettext("The bank wants {price} for one card, and you have {held}.", {
      price,
      held: me.hand[first],
    });
    return { reason, brief: pgettext("the bank", "needs {price}", { price }) };
  }
  const wanted = piles(get).map(({ resource }) => resource);
  if (!wanted.length)
    return { reason: gettext("Pick what you want first."), brief: gettext("pick a card") };
  return wanted.some((it) => view.bank[it])
    ? {
        reason: gettext("You can't spare enough of one kind for the bank."),
        brief: gettext("too few to spare"),
      }
    : { reason: SAID[wanted[0]].noneInBank, brief: SAID[wanted[0]].noneInBankBriefly };
}

/** @param {Draft} draft @param {"give" | "get"} side @param {Resource} resource @returns {Draft} */
export const withOneMore = (draft, side, resource) => ({
  ...draft,
  [side]: added(draft[side], { [resource]: 1 }),
  any: side === "give" && draft.any,
});

/** It starts from their terms, less whatever they ask for that the hand lacks.
 * @param {import("../types.js").Offer} offer @param {Cards} hand @returns {Draft} */
export const counterTo = ({ id, give, get }, hand) => ({
  give: within(get, hand),
  get: give,
  counters: id,
});
