/** One open offer, worded from the viewer's side, with each answer to it. */

import { button } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { icon } from "../../shell/icons.js";
import { ofType } from "../../shell/legal.js";
import { bundle } from "../cards.js";

/** @typedef {import("../types.js").Offer} Offer */
/** @typedef {import("../types.js").State} State */
/** @typedef {import("../types.js").Terms} Terms */

/**
 * @typedef {object} Dealings
 * @property {import("../types.js").Table} table
 * @property {(offer: Offer) => void} counter
 * @property {() => void} declineAll
 * @property {(offer: Offer, partner: number) => void} confirm
 */

const REPLIES = {
  accept: "accepted",
  decline: "declined",
  counter: "countered",
  failed: "no longer had the cards",
};

/** The same terms as the other side sees them. @param {Terms} terms @returns {Terms} */
const reversed = ({ give, get }) => ({ give: get, get: give });

/** @param {State} state @param {Offer} offer */
export const awaitsMe = (state, offer) =>
  ofType(state.legal, "answer_trade").some((answer) => answer.offer === offer.id);

/** @param {Terms} terms @param {[string, string]} [labels] */
export function termsLine({ give, get }, [giving, getting] = ["You give", "You get"]) {
  return el(
    "p",
    { class: "island-terms" },
    el("span", {}, el("small", {}, `${giving} `), bundle(give)),
    icon("swap"),
    el("span", {}, el("small", {}, ` ${getting} `), bundle(get)),
  );
}

/** @param {Dealings} dealings @param {State} shown @param {Offer} offer */
export function offerCard(dealings, shown, offer, { countering = false } = {}) {
  const { table } = dealings;
  // Whoever's hand a replay shows, the person watching it is not "you".
  const state = table.readOnly ? { ...shown, seat: null } : shown;
  const { seat, view } = state;
  const mine = seat === view.turn;
  const heading = mine ? "Your offer" : `${table.name(view.turn)} offers`;
  const opponents = view.players.flatMap((_, it) => (it === view.turn ? [] : [it]));
  const asked = awaitsMe(state, offer);
  const answering = asked && !countering;
  const withdraw = ofType(state.legal, "withdraw_trade").find((it) => it.offer === offer.id);
  return el(
    "div",
    { class: "island-offer", role: "group", "aria-label": heading, "data-offer": offer.id },
    el(
      "div",
      { class: "offer-head" },
      el("b", {}, emblem(view.turn), heading),
      withdraw &&
        button("Withdraw", () => table.act(withdraw), {
          kind: "quiet small",
          "data-key": `withdraw-${offer.id}`,
        }),
      answering &&
        button("Decline all this turn", dealings.declineAll, {
          kind: "quiet small",
          "data-key": `decline-all-${offer.id}`,
        }),
      seat === null
        ? termsLine(offer, ["Gives", "Wants"])
        : termsLine(mine ? offer : reversed(offer)),
    ),
    el(
      "ul",
      { class: mine ? "offer-answers is-mine" : "offer-answers" },
      opponents.map((it) => !(asked && it === seat) && answerRow(dealings, state, offer, it)),
    ),
    answering && replies(dealings, state, offer),
  );
}

/** @param {Dealings} dealings @param {State} state @param {Offer} offer @param {number} seat */
function answerRow({ table, confirm }, state, offer, seat) {
  const answer = offer.answers.find((it) => it.seat === seat);
  const mine = state.seat === state.view.turn;
  const name = table.name(seat);
  const willing = answer?.reply === "accept" || answer?.reply === "counter";
  const allowed = ofType(state.legal, "confirm_trade").some(
    (it) => it.offer === offer.id && it.partner === seat,
  );
  const you = seat === state.seat;
  const words = answer ? REPLIES[answer.reply] : `${you ? "are" : "is"} thinking…`;
  return el(
    "li",
    { "data-reply": answer?.reply ?? "none" },
    el("span", {}, emblem(seat), `${you ? "You" : name} ${words}`),
    answer?.reply === "counter" &&
      (mine || you
        ? termsLine(mine ? reversed(answer) : answer)
        : termsLine(answer, ["Gives", "Wants"])),
    mine &&
      willing &&
      button(`Trade with ${name}`, () => confirm(offer, seat), {
        kind: "primary small",
        "data-key": `confirm-${offer.id}-${seat}`,
        "aria-disabled": !allowed,
      }),
  );
}

/** @param {Dealings} dealings @param {State} state @param {Offer} offer */
function replies({ table, counter }, state, offer) {
  const { id } = offer;
  const affordable = ofType(state.legal, "answer_trade").some((it) => it.offer === id && it.accept);
  /** @param {boolean} yes */
  const answer = (yes) => () => table.act({ type: "answer_trade", offer: id, accept: yes });
  // An offer can appear under a finger that was meant for the board, so a tap only arms Accept.
  let slippery = false;
  const onclick = () => {
    if (!slippery || !affordable || accept.classList.contains("is-armed")) return answer(true)();
    accept.classList.add("is-armed");
    accept.textContent = "Tap to confirm";
  };
  /** @type {HTMLButtonElement} */
  const accept = button("Accept", onclick, {
    kind: "primary",
    "data-key": `accept-${id}`,
    "aria-disabled": !affordable,
  });
  accept.addEventListener("pointerdown", ({ pointerType }) => {
    slippery = pointerType !== "mouse";
  });
  return el(
    "div",
    { class: "offer-replies" },
    accept,
    button("Counter", () => counter(offer), { "data-key": `counter-${id}` }),
    button("Decline", answer(false), { "data-key": `decline-${id}` }),
  );
}
