/** A tunnel's three cards: turned up for the table to see, and for the digger to answer. */

import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { el, redraw, replace, spoken } from "../shell/dom.js";
import { can, ofType } from "../shell/legal.js";
import { animate } from "../shell/motion.js";
import { plural } from "../shell/words.js";
import { cardFace } from "./cards.js";
import { cardsFor } from "./legal.js";
import { paymentField, waysToPay } from "./payment.js";
import { between, cardWords } from "./wording.js";

/** @import { Board } from "./board/types.js" */
/** @import { Dig, Purchase, State, Table, Tunnel } from "./types.js" */

export const TURN_MS = 450;
const LINGER_MS = 3600;

/** @param {Pick<Dig, "paid" | "revealed">} dig */
export function revealedCards({ paid, revealed }) {
  const cards = revealed.map((card) => {
    const matches = card === "wild" || card in paid;
    return el(
      "li",
      { class: matches ? "is-match" : null },
      cardFace(card),
      spoken(`${card}: `),
      el("b", {}, matches ? "+1 card" : "no match"),
    );
  });
  return el("ul", { class: "tunnel-cards", "aria-label": "Cards turned up" }, cards);
}

/** Turns the cards over one by one. @param {Element} holder */
function turnOver(holder, ms = TURN_MS) {
  for (const [i, card] of holder.querySelectorAll(".tunnel-cards li").entries()) {
    const transform = ["perspective(400px) rotateY(90deg)", "perspective(400px) rotateY(0)"];
    animate(card, { transform }, { delay: i * ms, duration: ms });
  }
}

/** @param {Table} table @param {State} state @param {Tunnel} dig */
export function openTunnel(table, state, dig) {
  /** @type {Purchase | undefined} */
  let chosen = ofType(state.legal, "pay_tunnel")[0];
  const choices = el("div");
  const owed = plural(dig.extra, "more card");
  const { color } = dig;
  const lacking = `${plural(dig.extra, color ? `more ${color} or wild card` : "more wild")}, which you don't have`;
  const pay = () => (chosen ? table.act(chosen) : table.explain({ type: "pay_tunnel", wilds: 0 }));
  const dialog = openDialog({
    title: "Tunnel",
    body: [
      revealedCards(dig),
      el(
        "p",
        {},
        `You laid down ${cardWords(dig.paid)} for ${between(state.board, state.board.routes[dig.route])}. `,
        el("b", {}, `It costs ${chosen ? owed : lacking}. `),
        "If you give up, you get your cards back and your turn ends.",
      ),
      choices,
    ],
    footer: [
      button("Give up", () => table.act({ type: "forfeit_tunnel" }), {
        kind: chosen ? "" : "primary",
      }),
      button(`Pay ${owed}`, pay, { kind: chosen ? "primary" : "", "aria-disabled": !chosen }),
    ],
    required: true,
  });
  /** @param {Purchase[]} ways */
  const offer = (ways) =>
    redraw(
      choices,
      ways.map((way) => cardsFor(state, way)),
      () =>
        paymentField(state, ways, (way) => {
          chosen = way;
        }),
    );
  if (chosen) {
    offer([chosen]);
    waysToPay(table, chosen).then((ways) => ways.length && offer(ways));
  }
  turnOver(dialog.body);
  return { close: dialog.close };
}

/** The same cards in a corner of the board, for everyone who has nothing to answer. @param {Table} table @param {Board} board */
export function createReveal(table, board) {
  const element = el("div", { class: "tunnel-reveal", hidden: true });
  let pending = false;
  let lingering = 0;

  /** @param {Dig} dig @param {number} seat */
  function draw(dig, seat) {
    const outcome = dig.extra ? `It costs ${plural(dig.extra, "more card")}` : "Nothing to add";
    const route = between(board, board.routes[dig.route]);
    replace(
      element,
      el("p", {}, el("b", {}, table.name(seat)), ` digs ${route}`, el("br"), outcome),
      revealedCards(dig),
    );
    element.hidden = false;
  }

  return {
    element,
    /** @param {State} state */
    render(state) {
      const { view } = state;
      const answering = can(state, "forfeit_tunnel");
      pending = view.tunnel !== null && !answering;
      if (view.tunnel && pending && !lingering) draw(view.tunnel, view.turn);
      else element.hidden = answering || !lingering;
    },
    /** Stays long enough to be read, even if the answer comes at once. @param {Dig} dig @param {number} seat @param {boolean} hurried */
    play(dig, seat, hurried) {
      draw(dig, seat);
      turnOver(element, hurried ? TURN_MS / 4 : TURN_MS);
      clearTimeout(lingering);
      lingering = setTimeout(() => {
        lingering = 0;
        element.hidden = !pending;
      }, LINGER_MS);
    },
  };
}
