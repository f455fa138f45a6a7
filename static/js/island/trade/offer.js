/** The tray's page for one open offer, worded from the viewer's side. Each player has a row. */

import { button } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { icon } from "../../shell/icons.js";
import { isListed } from "../../shell/legal.js";
import { answerOf, awaitsMe, isWilling, opponents } from "./stakes.js";
import { dealButton, exchange, lengthOf, named, reversed, scales, side } from "./terms.js";

/** @import { Action, Offer, State } from "../types.js" */
/** @import { Trading } from "./trading.js" */

const SIGNS = /** @type {const} */ ({
  accept: "check",
  decline: "close",
  counter: "swap",
  failed: "close",
});

const REPLIES = {
  accept: "accepted",
  decline: "declined",
  counter: "countered",
  failed: "lacked the cards",
};

/** @param {Trading} trading @param {State} state @param {Offer} offer */
export function offerPage(trading, state, offer) {
  const { seat, view } = state;
  const rows = opponents(state).filter((it) => it !== seat);
  const answers = el(
    "ul",
    { class: "tray-answers" },
    rows.map((it) => answerRow(trading, state, offer, it)),
  );
  if (seat === view.turn) {
    const withdraw = () => trading.table.act({ type: "withdraw_trade", offer: offer.id });
    const control = button("Withdraw", withdraw, {
      kind: "small",
      "data-key": `withdraw-${offer.id}`,
    });
    return [summary(["You offer ", ...exchange(offer)], control, lengthOf(offer)), answers];
  }
  const maker = [emblem(view.turn), named(trading.table.name(view.turn))];
  if (seat === null) {
    return [summary([...maker, " offers ", ...exchange(offer)], false, lengthOf(offer)), answers];
  }
  const mine = answerOf(offer, seat);
  const countered = mine?.reply === "counter";
  const { give, get } = countered ? mine : reversed(offer);
  const heading = countered ? ["Your counter to ", ...maker] : [...maker, " offers "];
  return [
    el("div", { class: "tray-maker" }, el("p", {}, heading), answers),
    scales(["You give", side(give)], ["You get", side(get)]),
    awaitsMe(state, offer) ? replies(trading, state, offer) : myAnswer(trading, offer, seat),
    awaitsMe(state, offer) && trading.declining.shortcut(view.turn),
  ];
}

/** @param {import("../../shell/dom.js").Leaf[]} words @param {HTMLElement | false} [control] */
const summary = (words, control = false, length = "") =>
  el("div", { class: `tray-summary ${length}` }, el("p", {}, words), control);

/** @param {Offer} offer @param {number} seat */
function replyOf(offer, seat) {
  const answer = answerOf(offer, seat);
  if (answer) return answer.retracted ? "took it back" : REPLIES[answer.reply];
  return offer.waiting.includes(seat) ? "is thinking…" : "was not asked";
}

/** @param {Trading} trading @param {State} state @param {Offer} offer @param {number} seat */
function answerRow({ table }, state, offer, seat) {
  const answer = answerOf(offer, seat);
  const who = [emblem(seat), named(table.name(seat))];
  const countered = answer?.reply === "counter";
  const marks = { "data-reply": answer?.reply ?? "none" };
  if (!answer || !isWilling(answer) || state.seat !== state.view.turn) {
    const terms = countered && el("span", { class: "tray-counter" }, " ", exchange(answer));
    const reply = replyOf(offer, seat);
    const sign = answer ? SIGNS[answer.reply] : offer.waiting.includes(seat) ? "more" : "minus";
    const title = `${table.name(seat)} ${reply}`;
    return el(
      "li",
      { ...marks, title, class: countered ? lengthOf(answer) : null },
      who,
      el("span", {}, ` ${reply}`),
      terms,
      icon(sign),
    );
  }
  /** @type {Action} */
  const confirm = { type: "confirm_trade", offer: offer.id, partner: seat };
  const title = countered ? ["Accept ", who, "’s counter"] : ["Trade with ", who, " on your terms"];
  const control = dealButton(title, reversed(answer), () => table.act(confirm), {
    kind: countered ? "small" : "small primary",
    "data-key": `confirm-${offer.id}-${seat}`,
    "aria-disabled": !isListed(state, confirm),
  });
  return el("li", marks, control);
}

/** @param {Trading} trading @param {State} state @param {Offer} offer */
function replies(trading, state, offer) {
  const { table } = trading;
  const { id, any_card: open } = offer;
  /** @param {boolean} accept @returns {Action} */
  const answer = (accept) => ({ type: "answer_trade", offer: id, accept });
  const title = ["Accept ", named(table.name(state.view.turn)), "’s offer"];
  return el(
    "div",
    { class: "tray-actions tray-replies" },
    !open &&
      dealButton(title, reversed(offer), () => table.act(answer(true)), {
        kind: "primary",
        "data-key": `accept-${id}`,
        "aria-disabled": !isListed(state, answer(true)),
      }),
    button(open ? "Name a card" : "Counter", () => trading.counter(offer), {
      kind: open ? "primary" : "",
      "data-key": `counter-${id}`,
    }),
    button("Decline", () => table.act(answer(false)), { "data-key": `decline-${id}` }),
  );
}

/** @param {Trading} trading @param {Offer} offer @param {number} seat */
function myAnswer({ table }, offer, seat) {
  const answer = answerOf(offer, seat);
  if (!answer) return summary(["You were not asked."]);
  if (!isWilling(answer)) return summary([`You ${replyOf(offer, seat)}.`]);
  const retract = () => table.act({ type: "retract_answer", offer: offer.id });
  return summary(
    [`You ${replyOf(offer, seat)}. Now they choose.`],
    button("Take back", retract, { "data-key": `retract-${offer.id}` }),
  );
}
