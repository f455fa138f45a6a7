/** A chosen player's cards: all of them once the game is over, and until then those seen. */

import { el } from "../../shell/dom.js";
import { ofType } from "../../shell/legal.js";
import { gettext, ngettext, parts } from "../../shell/words.js";
import { countedSwatches } from "../cards.js";
import { counted } from "../words/names.js";

/** @import { Cards, GameEvent, State, Table } from "../types.js" */

/**
 * The cards that a player must still hold, going by what the whole table saw.
 * @param {GameEvent[]} events That player's.
 */
export function seenCards(events) {
  /** @type {Cards} */
  const seen = {};
  /** @param {Cards} cards @param {number} sign */
  function count(cards, sign) {
    for (const [card, n] of counted(cards)) seen[card] = Math.max(0, (seen[card] ?? 0) + sign * n);
  }
  /** What lies on the table for a tunnel. @type {Cards} */
  let laid = {};
  for (const event of events) {
    if (event.type === "face_up_drawn") count({ [event.card]: 1 }, 1);
    else if (event.type === "tunnel_attempted") {
      laid = event.paid;
      count(laid, -1);
    } else if (event.type === "tunnel_forfeited" || "paid" in event) {
      count(laid, 1);
      laid = {};
      if ("paid" in event) count(event.paid, -1);
    }
  }
  return seen;
}

/** @param {Table} table @param {number} seat @param {State} state */
export function profile(table, seat, { view, result, seq, seat: viewer }) {
  /** @param {import("../../shell/dom.js").Child[]} lines */
  const sheet = (...lines) =>
    el("div", { class: "railway-profile" }, ...lines.map((line) => line && el("p", {}, line)));
  const standing = result?.find((one) => one.seat === seat);
  if (standing) {
    const hand = counted(standing.hand);
    const left = hand.length ? gettext("Cards left in hand {cards}") : gettext("No cards left");
    return sheet(parts(left, { cards: countedSwatches(hand) }));
  }
  const events = table
    .moves()
    .flatMap((move) => (move.seq <= seq ? move.events : []))
    .filter((event) => "seat" in event && event.seat === seat);
  const seen = counted(seenCards(events));
  const { cards, tickets } = view.players[seat];
  const unseen = cards - seen.reduce((sum, [, count]) => sum + count, 0);
  const done = ofType(events, "ticket_completed").length - ofType(events, "ticket_reopened").length;
  const known = knownWords(seat === viewer && !table.readOnly, unseen);
  return sheet(
    seen.length
      ? parts(known, { cards: countedSwatches(seen) })
      : gettext("No cards known to the table"),
    view.mode === "race" &&
      ngettext("{done} of {count} ticket complete", "{done} of {count} tickets complete", tickets, {
        done,
      }),
  );
}

/** @param {boolean} own @param {number} unseen */
function knownWords(own, unseen) {
  if (unseen <= 0)
    return own ? gettext("Rivals know that you hold {cards}") : gettext("Known to hold {cards}");
  return own
    ? ngettext(
        "Rivals know that you hold {cards} and {count} unseen",
        "Rivals know that you hold {cards} and {count} unseen",
        unseen,
      )
    : ngettext(
        "Known to hold {cards} and {count} unseen",
        "Known to hold {cards} and {count} unseen",
        unseen,
      );
}
