/** Choosing among the ways to pay that the server lists. */

import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { toast } from "../shell/toast.js";
import { cardFan } from "./cards.js";
import { cardsFor } from "./legal.js";
import { between, counted, price, ROUTE_POINTS } from "./wording.js";

/** @import { Claim, Purchase, State, Station, Table } from "./types.js" */

/**
 * The listed way first, and then the others, from the fewest wilds to the most.
 * @template {Purchase} Way
 * @param {Table} table
 * @param {Way} listed
 * @returns {Promise<Way[]>} None if it is refused, which the player is told.
 */
export async function waysToPay(table, listed) {
  const verdict = await table.check(listed);
  if (!verdict.ok) {
    toast(verdict.message, "error");
    return [];
  }
  const others = /** @type {Way[]} */ (verdict.alternatives);
  return [listed, ...others.toSorted((p, q) => p.wilds - q.wilds)];
}

/** @param {Table} table @param {Purchase} listed */
export async function hasOtherWays(table, listed) {
  const verdict = await table.check(listed);
  return verdict.ok && verdict.alternatives.length > 0;
}

/**
 * Radio buttons, with the first way chosen.
 * @param {State} state
 * @param {Purchase[]} ways
 * @param {(way: Purchase) => void} onchange
 */
export function paymentField(state, ways, onchange) {
  const options = ways.map((way, index) => {
    const cards = cardsFor(state, way);
    const parts = counted(cards).map(([card, count]) => `${count} ${card}`);
    const left = counted(cards).map(
      ([card, count]) => `${(state.me?.hand[card] ?? 0) - count} ${card}`,
    );
    return el(
      "label",
      { class: "payment" },
      el("input", {
        type: "radio",
        name: "payment",
        checked: index === 0,
        onchange: () => onchange(way),
      }),
      el("span", {}, el("b", {}, parts.join(" + ")), el("small", {}, ` leaves ${left.join(", ")}`)),
      cardFan(cards),
    );
  });
  return el("fieldset", { class: "payments" }, el("legend", {}, "Pay with"), options);
}

/** @param {State} state @param {Claim | Station} purchase */
function terms({ board, view }, purchase) {
  if (purchase.type === "place_station") {
    return {
      title: `Station in ${board.cities[purchase.city].name}`,
      text: "A station lets your tickets use one rival's route into its city. The best one is picked for you. Each station that you keep scores 4 at the end.",
      verb: "Place station",
    };
  }
  const route = board.routes[purchase.route];
  const worth = view.mode === "race" ? ` and scores ${ROUTE_POINTS[route.length]}` : "";
  const risk =
    " Three cards will be turned up, and each wild or card of your colour adds one to the price. You may then pay, or take your cards back.";
  return {
    title: between(board, route),
    text: `This ${route.tunnel ? "tunnel" : "route"} takes ${price(route)}${worth}.${route.tunnel ? risk : ""}`,
    verb: route.tunnel ? "Dig tunnel" : "Claim route",
  };
}

/**
 * @param {Table} table
 * @param {State} state
 * @param {(Claim | Station)[]} ways
 */
export function openPayment(table, state, ways) {
  const { title, text, verb } = terms(state, ways[0]);
  /** @type {Purchase} */
  let chosen = ways[0];
  const pay = () => {
    dialog.close();
    table.act(chosen);
  };
  const field = paymentField(state, ways, (way) => {
    chosen = way;
  });
  const dialog = openDialog({
    title,
    body: [el("p", {}, text), field],
    footer: [
      button("Cancel", () => dialog.close()),
      button(verb, pay, { kind: "primary", autofocus: true }),
    ],
  });
  return dialog;
}
