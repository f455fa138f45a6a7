/** A tunnel's three cards: turned up for the table to see, and for the digger to answer. */

import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el, redraw, replace, spoken } from "../../shell/dom.js";
import { can, ofType } from "../../shell/legal.js";
import { animate } from "../../shell/motion.js";
import { withColon } from "../../shell/table/sentence.js";
import { gettext, ngettext, parts } from "../../shell/words.js";
import { cardFace } from "../cards.js";
import { cardsFor } from "../legal.js";
import { between, COLOUR_NAMES, cardWords } from "../words/names.js";
import { paymentField, waysToPay } from "./payment.js";

/** @import { Board } from "../board/types.js" */
/** @import { Card, Dig, Purchase, State, Table, Tunnel } from "../types.js" */

export const TURN_MS = 450;
const LINGER_MS = 3600;

/** @type {Record<Card, (count: number) => string>} */
const LACKING = {
  red: (n) => ngettext("{count} more red or wild card", "{count} more red or wild cards", n),
  orange: (n) =>
    ngettext("{count} more orange or wild card", "{count} more orange or wild cards", n),
  yellow: (n) =>
    ngettext("{count} more yellow or wild card", "{count} more yellow or wild cards", n),
  green: (n) => ngettext("{count} more green or wild card", "{count} more green or wild cards", n),
  blue: (n) => ngettext("{count} more blue or wild card", "{count} more blue or wild cards", n),
  purple: (n) =>
    ngettext("{count} more purple or wild card", "{count} more purple or wild cards", n),
  black: (n) => ngettext("{count} more black or wild card", "{count} more black or wild cards", n),
  white: (n) => ngettext("{count} more white or wild card", "{count} more white or wild cards", n),
  wild: (n) => ngettext("{count} more wild", "{count} more wilds", n),
};

/** @param {Pick<Dig, "paid" | "revealed">} dig */
export function revealedCards({ paid, revealed }) {
  const cards = revealed.map((card) => {
    const matches = card === "wild" || card in paid;
    return el(
      "li",
      { class: matches ? "is-match" : null },
      cardFace(card),
      spoken(withColon(COLOUR_NAMES[card], "")),
      el("b", {}, matches ? gettext("+1 card") : gettext("no match")),
    );
  });
  return el("ul", { class: "tunnel-cards", "aria-label": gettext("Cards turned up") }, cards);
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
  const { extra, color } = dig;
  const cost = chosen
    ? ngettext("It costs {count} more card.", "It costs {count} more cards.", extra)
    : ngettext(
        "It costs {cards}, which you don't have.",
        "It costs {cards}, which you don't have.",
        extra,
        { cards: LACKING[color ?? "wild"](extra) },
      );
  const laid = gettext("You laid down {cards} for {route}.", {
    cards: cardWords(dig.paid),
    route: between(state.board, state.board.routes[dig.route]),
  });
  const pay = () => (chosen ? table.act(chosen) : table.explain({ type: "pay_tunnel", wilds: 0 }));
  const dialog = openDialog({
    title: gettext("Tunnel"),
    body: [
      revealedCards(dig),
      el(
        "p",
        {},
        `${laid} `,
        el("b", {}, `${cost} `),
        gettext("If you give up, you get your cards back and your turn ends."),
      ),
      choices,
    ],
    footer: [
      button(gettext("Give up"), () => table.act({ type: "forfeit_tunnel" }), {
        kind: chosen ? "" : "primary",
      }),
      button(ngettext("Pay {count} more card", "Pay {count} more cards", extra), pay, {
        kind: chosen ? "primary" : "",
        "aria-disabled": !chosen,
      }),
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
    const outcome = dig.extra
      ? ngettext("It costs {count} more card", "It costs {count} more cards", dig.extra)
      : gettext("Nothing to add");
    const route = between(board, board.routes[dig.route]);
    const player = el("b", {}, table.name(seat));
    replace(
      element,
      el("p", {}, parts(gettext("{player} digs {route}"), { player, route }), el("br"), outcome),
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
