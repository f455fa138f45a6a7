/** The tray's page for one open offer, worded from the viewer's side. Each player has a row. */

import { button } from "../../shell/controls.js";
import { isSlow } from "../../shell/days.js";
import { el } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { icon } from "../../shell/icons.js";
import { isListed } from "../../shell/legal.js";
import { gettext, parts, pgettext } from "../../shell/words.js";
import { answerOf, awaitsMe, isCrowded, isWilling, opponents } from "./stakes.js";
import { dealButton, lengthOf, named, reversed, scales, side, sides } from "./terms.js";

/** @import { Action, Offer, State, Table } from "../types.js" */
/** @import { Trading } from "./trading.js" */

const SIGNS = /** @type {const} */ ({
  accept: "check",
  decline: "close",
  counter: "swap",
  failed: "close",
});

const REPLIES = {
  accept: gettext("{name} accepted"),
  decline: gettext("{name} declined"),
  counter: gettext("{name} countered"),
  failed: gettext("{name} lacked the cards"),
};

const MY_REPLIES = {
  accept: gettext("You accepted. Now they choose."),
  decline: gettext("You declined."),
  counter: gettext("You countered. Now they choose."),
  failed: gettext("You lacked the cards."),
};

/** @param {Trading} trading @param {State} state @param {Offer} offer */
export function offerPage(trading, state, offer) {
  const { seat, view } = state;
  if (seat === view.turn) {
    const withdraw = () => trading.table.act({ type: "withdraw_trade", offer: offer.id });
    const control = button(gettext("Withdraw"), withdraw, {
      kind: "small",
      "data-key": `withdraw-${offer.id}`,
    });
    return [
      summary(parts(gettext("You offer {give} for {get}"), sides(offer)), control, lengthOf(offer)),
      ...answers(trading, state, offer),
    ];
  }
  const maker = [emblem(view.turn), named(trading.table.name(view.turn))];
  if (seat === null) {
    const words = parts(gettext("{name} offers {give} for {get}"), {
      name: maker,
      ...sides(offer),
    });
    return [summary(words, false, lengthOf(offer)), ...answers(trading, state, offer)];
  }
  const mine = answerOf(offer, seat);
  const countered = mine?.reply === "counter";
  const { give, get } = countered ? mine : reversed(offer);
  const heading = countered ? gettext("Your counter to {name}") : `${gettext("{name} offers")} `;
  return [
    el(
      "div",
      { class: "tray-maker" },
      el("p", {}, parts(heading, { name: maker })),
      rollCall(trading, state, offer),
    ),
    scales([gettext("You give"), side(give)], [gettext("You get"), side(get)]),
    awaitsMe(state, offer) ? replies(trading, state, offer) : myAnswer(trading, offer, seat),
    awaitsMe(state, offer) && trading.declining.shortcut(view.turn),
  ];
}

/** @param {import("../../shell/dom.js").Leaf[]} words @param {HTMLElement | false} [control] */
const summary = (words, control = false, length = "") =>
  el("div", { class: `tray-summary ${length}` }, el("p", {}, words), control);

/** Each other player's emblem, and a sign for their answer.
 * @param {Trading} trading @param {State} state @param {Offer} offer */
function rollCall({ table }, state, offer) {
  const others = opponents(state).filter((it) => it !== state.seat);
  return el(
    "ul",
    { class: "tray-answers is-brief" },
    others.map((it) => replyRow(table, offer, it)),
  );
}

/** A row for each player, or at a crowded table for each who has shown interest, in that order.
 * @param {Trading} trading @param {State} state @param {Offer} offer */
function answers(trading, state, offer) {
  /** @param {number[]} seats */
  const rows = (seats) =>
    el(
      "ul",
      { class: "tray-answers" },
      seats.map((it) => answerRow(trading, state, offer, it)),
    );
  if (!isCrowded(state)) return [rows(opponents(state))];
  // A row outlasts its answer, so that those under it stay where they are.
  const interested = offer.answers.filter((it) => it.reply !== "decline" || it.retracted);
  return [rollCall(trading, state, offer), rows(interested.map(({ seat }) => seat))];
}

/** @param {Table} table @param {Offer} offer @param {number} seat */
function replyOf(table, offer, seat) {
  const answer = answerOf(offer, seat);
  if (answer) return answer.retracted ? gettext("{name} took it back") : REPLIES[answer.reply];
  if (!offer.waiting.includes(seat)) return gettext("{name} was not asked");
  return isSlow(table.options)
    ? gettext("{name} has yet to answer")
    : gettext("{name} is thinking…");
}

/** @param {Table} table @param {Offer} offer @param {number} seat */
function replyRow(table, offer, seat) {
  const answer = answerOf(offer, seat);
  const countered = answer?.reply === "counter";
  const terms =
    countered &&
    el("span", { class: "tray-counter" }, " ", parts(gettext("{give} for {get}"), sides(answer)));
  const reply = replyOf(table, offer, seat);
  const sign = answer ? SIGNS[answer.reply] : offer.waiting.includes(seat) ? "more" : "minus";
  const title = parts(reply, { name: table.name(seat) }).join("");
  return el(
    "li",
    { "data-reply": answer?.reply ?? "none", title, class: countered ? lengthOf(answer) : null },
    parts(reply, { name: [emblem(seat), named(table.name(seat))] }).map((part) =>
      typeof part === "string" ? el("span", {}, part) : part,
    ),
    terms,
    icon(sign),
  );
}

/** To the offer's maker, a willing answer is a button.
 * @param {Trading} trading @param {State} state @param {Offer} offer @param {number} seat */
function answerRow({ table }, state, offer, seat) {
  const answer = answerOf(offer, seat);
  if (!answer || !isWilling(answer) || state.seat !== state.view.turn) {
    return replyRow(table, offer, seat);
  }
  const who = [emblem(seat), named(table.name(seat))];
  const countered = answer.reply === "counter";
  /** @type {Action} */
  const confirm = { type: "confirm_trade", offer: offer.id, partner: seat };
  const title = parts(
    countered ? gettext("Accept {name}’s counter") : gettext("Trade with {name} on your terms"),
    { name: who },
  );
  const control = dealButton(title, reversed(answer), () => table.act(confirm), {
    kind: countered ? "small" : "small primary",
    "data-key": `confirm-${offer.id}-${seat}`,
    "aria-disabled": !isListed(state, confirm),
  });
  return el("li", { "data-reply": answer.reply }, control);
}

/** @param {Trading} trading @param {State} state @param {Offer} offer */
function replies(trading, state, offer) {
  const { table } = trading;
  const { id, any_card: open } = offer;
  /** @param {boolean} accept @returns {Action} */
  const answer = (accept) => ({ type: "answer_trade", offer: id, accept });
  const title = parts(gettext("Accept {name}’s offer"), {
    name: named(table.name(state.view.turn)),
  });
  return el(
    "div",
    { class: "tray-actions tray-replies" },
    !open &&
      dealButton(title, reversed(offer), () => table.act(answer(true)), {
        kind: "primary",
        "data-key": `accept-${id}`,
        "aria-disabled": !isListed(state, answer(true)),
      }),
    button(
      open ? gettext("Name a card") : pgettext("an offer", "Counter"),
      () => trading.counter(offer),
      {
        kind: open ? "primary" : "",
        "data-key": `counter-${id}`,
      },
    ),
    button(gettext("Decline"), () => table.act(answer(false)), { "data-key": `decline-${id}` }),
  );
}

/** @param {Trading} trading @param {Offer} offer @param {number} seat */
function myAnswer({ table }, offer, seat) {
  const answer = answerOf(offer, seat);
  if (!answer) return summary([gettext("You were not asked.")]);
  const reply = answer.retracted ? gettext("You took it back.") : MY_REPLIES[answer.reply];
  if (!isWilling(answer)) return summary([reply]);
  const retract = () => table.act({ type: "retract_answer", offer: offer.id });
  return summary(
    [reply],
    button(pgettext("an answer to an offer", "Take back"), retract, {
      "data-key": `retract-${offer.id}`,
    }),
  );
}
