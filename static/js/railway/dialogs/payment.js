/** Choosing among the ways to pay that the server lists. */

import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";
import { inPoints } from "../../shell/table/sentence.js";
import { toast } from "../../shell/toast.js";
import { gettext } from "../../shell/words.js";
import { cardFan } from "../cards.js";
import { cardsFor } from "../legal.js";
import { between, briefly, counted, price, ROUTE_POINTS } from "../words/names.js";

/** @import { Claim, Purchase, State, Station, Table } from "../types.js" */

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
    const spent = counted(cards).map(([card, count]) => briefly(card, count));
    const left = counted(cards).map(([card, count]) =>
      briefly(card, (state.me?.hand[card] ?? 0) - count),
    );
    // Translators: what a payment leaves in your hand.
    const leaves = gettext("leaves {cards}", { cards: left.join(", ") });
    return el(
      "label",
      { class: "payment" },
      el("input", {
        type: "radio",
        name: "payment",
        checked: index === 0,
        onchange: () => onchange(way),
      }),
      el("span", {}, el("b", {}, spent.join(" + ")), el("small", {}, ` ${leaves}`)),
      cardFan(cards),
    );
  });
  return el("fieldset", { class: "payments" }, el("legend", {}, gettext("Pay with")), options);
}

/** @param {State} state @param {Claim | Station} purchase */
function terms({ board, view }, purchase) {
  if (purchase.type === "place_station") {
    return {
      title: gettext("Station in {city}", { city: board.cities[purchase.city].name }),
      text: gettext(
        "A station lets your tickets use one rival's route into its city. The best one is picked for you. Each station that you keep scores 4 at the end.",
      ),
      verb: gettext("Place station"),
    };
  }
  const route = board.routes[purchase.route];
  const title = between(board, route);
  const facts = { cards: price(route), points: inPoints(ROUTE_POINTS[route.length]) };
  const isRace = view.mode === "race";
  if (route.ferry && !route.tunnel) {
    const text = isRace
      ? gettext("This ferry takes {cards}, and scores {points}.", facts)
      : gettext("This ferry takes {cards}.", facts);
    return { title, text, verb: gettext("Claim ferry") };
  }
  if (!route.tunnel) {
    const text = isRace
      ? gettext("This route takes {cards} and scores {points}.", facts)
      : gettext("This route takes {cards}.", facts);
    return { title, text, verb: gettext("Claim route") };
  }
  const takes = isRace
    ? gettext("This tunnel takes {cards} and scores {points}.", facts)
    : gettext("This tunnel takes {cards}.", facts);
  const risk = gettext(
    "Three cards will be turned up, and each wild or card of your colour adds one to the price. You may then pay, or take your cards back.",
  );
  return { title, text: `${takes} ${risk}`, verb: gettext("Dig tunnel") };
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
      button(gettext("Cancel"), () => dialog.close()),
      button(verb, pay, { kind: "primary", autofocus: true }),
    ],
  });
  return dialog;
}
