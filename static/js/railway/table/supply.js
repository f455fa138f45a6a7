/** What there is to draw: the deck, the face-up row and the tickets. */

import { ask } from "../../shell/dialog.js";
import { el, redraw, setAttributes, spoken } from "../../shell/dom.js";
import { attempt, can, isListed } from "../../shell/legal.js";
import { plural } from "../../shell/words.js";
import { cardFace } from "../cards.js";
import { railwayIcon } from "../icons.js";

/** @import { Child } from "../../shell/dom.js" */
/** @import { Action, State, Table } from "../types.js" */

/** @param {Table} table @param {State} first */
export function createSupply(table, first) {
  let state = first;

  /** The buttons last for the whole game, so focus stays put. @param {string} key @param {Action} action */
  function pile(key, action) {
    const onclick = async () => {
      if (action.type === "draw_tickets" && isListed(state, action) && !(await wantsTickets())) {
        return;
      }
      attempt(table, state, action);
    };
    const element = el("button", { type: "button", class: "pile", "data-key": key, onclick });
    /** @param {string} label @param {() => Child} build */
    function draw(label, build) {
      setAttributes(element, { title: label, "aria-disabled": !isListed(state, action) });
      redraw(element, label, () => [spoken(label), build()].flat());
    }
    return { element, draw };
  }

  const deck = pile("deck", { type: "draw_deck" });
  const row = first.view.row.map((_, slot) => pile(`slot-${slot}`, { type: "draw_face_up", slot }));
  const tickets = pile("ticket-deck", { type: "draw_tickets" });
  const element = el(
    "div",
    { class: "railway-supply", role: "group", "aria-label": "Cards and tickets to draw" },
    [...row, deck, tickets].map((one) => one.element),
  );

  /** @param {State} next */
  function render(next) {
    state = next;
    const { view } = state;
    element.classList.toggle("is-open", can(state, "pass") || drawing(state));
    for (const [slot, card] of view.row.entries()) {
      const label = card ? `Take the face-up ${card} card` : "Empty place in the row";
      row[slot].draw(label, () => card && cardFace(card));
    }
    const cards = `${plural(view.deck, "card")}, ${view.discards} discarded`;
    deck.draw(`Draw from the deck: ${cards}`, () => [
      view.deck + view.discards > 0 && cardFace(null),
      tally("Deck", view.deck),
    ]);
    tickets.draw(`Draw tickets: ${view.ticket_deck} left`, () => [
      view.ticket_deck > 0 && el("span", { class: "ticket-back" }, railwayIcon("ticket")),
      tally("Tickets", view.ticket_deck),
    ]);
  }

  return {
    element,
    render,
    deck: deck.element,
    row: row.map((slot) => slot.element),
    tickets: tickets.element,
  };
}

/** @param {State} state */
const drawing = ({ view, legal }) => view.phase === "second_draw" && legal.length > 0;

/** @param {string} name @param {number} count */
const tally = (name, count) =>
  el(
    "span",
    { class: "pile-tally", "aria-hidden": true },
    el("span", {}, name),
    el("b", {}, count),
  );

const wantsTickets = () =>
  ask(
    "Draw tickets?",
    "This takes your turn. You must keep at least one, and a ticket that you fail to complete costs its points.",
    "Draw tickets",
  );
