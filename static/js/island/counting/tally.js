/** Counts cards as anyone at the table could, from public events alone. */

import { added, less } from "../sums.js";

/** @import { Cards, GameEvent, Move } from "../types.js" */

const ONE_OF_EACH = { wood: 1, brick: 1, wool: 1, grain: 1, ore: 1 };

/**
 * The cards that a seat is sure to hold after a move.
 * @param {number} seat
 * @param {Move[]} moves
 * @param {number} seq
 */
export function seenCards(seat, moves, seq) {
  // Anything may have been spent in a move that the page lacks, so the count starts after it.
  const last = moves.findIndex((move) => move.seq === seq);
  const unbroken = moves.filter((move, index) => index <= last && last - index === seq - move.seq);
  return unbroken
    .flatMap(({ events }) => events)
    .reduce((held, event) => after(event, seat, held), /** @type {Cards} */ ({}));
}

/** @param {GameEvent} event @param {number} seat @param {Cards} held @returns {Cards} */
function after(event, seat, held) {
  if (event.type === "produced") {
    return event.payouts
      .filter((payout) => payout.seat === seat)
      .reduce((sum, { resource, count }) => added(sum, { [resource]: count }), held);
  }
  if (!("seat" in event)) return held;
  const own = event.seat === seat;
  if ("paid" in event) return own ? less(held, event.paid) : held;
  switch (event.type) {
    case "discarded":
      return own ? less(held, event.cards) : held;
    case "plenty_taken":
      return own ? added(held, event.cards) : held;
    case "card_stolen":
      // It could have been any of them.
      return event.victim === seat ? less(held, ONE_OF_EACH) : held;
    case "monopoly_taken":
      return own
        ? added(held, { [event.resource]: event.taken.reduce((a, b) => a + b) })
        : less(held, { [event.resource]: event.taken[seat] });
    case "bank_traded":
    case "trade_made":
      if (own) return added(less(held, event.give), event.get);
      if (event.type === "bank_traded" || event.partner !== seat) return held;
      return added(less(held, event.get), event.give);
    default:
      return held;
  }
}
