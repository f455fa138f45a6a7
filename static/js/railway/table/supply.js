/** What there is to draw: the deck, the face-up row and the tickets. */

import { ask } from "../../shell/dialog.js";
import { el, redraw, setAttributes, spoken } from "../../shell/dom.js";
import { attempt, can, isListed, ofType } from "../../shell/legal.js";
import { gettext, ngettext } from "../../shell/words.js";
import { cardFace } from "../cards.js";
import { railwayIcon } from "../icons.js";
import { moveWords } from "../words/moves.js";
import { FACE_UP } from "../words/names.js";

/** @import { Attributes, Child } from "../../shell/dom.js" */
/** @import { Plan } from "../plan/plan.js" */
/** @import { Action, State, Table } from "../types.js" */

/** @type {Action} */
const BLIND = { type: "draw_deck" };

/** @param {Table} table @param {State} first @param {Plan} plan */
export function createSupply(table, first, plan) {
  let state = first;
  /** How often the viewer has been left with no move. */
  let turnsEnded = 0;
  /** The blind draw that is still unanswered. @type {{again: boolean} | null} */
  let pending = null;

  /** A move made while another is unanswered is dropped, so a second press waits for the first. */
  async function drawBlind() {
    if (pending) {
      pending.again = true;
      return;
    }
    const [{ seq }, draw] = [state, { again: false }];
    pending = isListed(state, BLIND) ? draw : null;
    const made = await attempt(table, state, BLIND).finally(() => {
      pending = null;
    });
    if (made && draw.again && state.seq === seq + 1 && drawing(state)) await drawBlind();
  }

  async function drawTickets() {
    if (can(state, "draw_tickets") && !(await wantsTickets())) return;
    attempt(table, state, { type: "draw_tickets" });
  }

  /** The buttons last for the whole game, so focus stays put. @param {Action} action @param {Attributes} attributes */
  function pile(action, attributes) {
    const element = el("button", { type: "button", class: "pile", ...attributes });
    /** @param {string} label @param {() => Child} build */
    function draw(label, build) {
      setAttributes(element, { title: label, "aria-disabled": !isListed(state, action) });
      redraw(element, label, () => [spoken(label), build()].flat());
    }
    return { element, draw };
  }

  const deck = pile(BLIND, {
    "data-key": "deck",
    "data-repeats": true,
    "aria-keyshortcuts": "D",
    onclick: drawBlind,
  });
  const row = first.view.row.map((_, slot) => {
    /** @type {Action} */
    const action = { type: "draw_face_up", slot };
    return pile(action, {
      "data-key": `slot-${slot}`,
      onclick: () => attempt(table, state, action),
    });
  });
  const tickets = pile(
    { type: "draw_tickets" },
    { "data-key": "ticket-deck", "data-means": "tickets", onclick: drawTickets },
  );
  const element = el(
    "div",
    { class: "railway-supply", role: "group", "aria-label": gettext("Cards and tickets to draw") },
    [...row, deck, tickets].map((one) => one.element),
  );

  /** @param {State} next */
  function render(next) {
    if (state.legal.length && !next.legal.length) turnsEnded++;
    state = next;
    const { view } = state;
    element.classList.toggle("is-open", can(state, "pass") || drawing(state));
    const turnedUp = ofType(
      table.moves().flatMap(({ events }) => events),
      "card_turned_up",
    );
    const { short, missing } = plan.needs;
    for (const [slot, card] of view.row.entries()) {
      const wanted = missing > 0 && short.some(([color]) => color === card);
      const label =
        wanted && card
          ? gettext("Take {card}, which your plan needs", { card: FACE_UP[card] })
          : moveWords({ type: "draw_face_up", slot }, state);
      row[slot].draw(label, () => [
        card && cardFace(card),
        wanted && el("span", { class: "pile-pin" }, railwayIcon("pin")),
      ]);
      // A card that replaces one of its own colour is still another card.
      const nth = turnedUp.filter((event) => event.slot === slot).length;
      setAttributes(row[slot].element, { "data-means": `${card} ${nth}` });
    }
    const cards = ngettext(
      "{count} card, {discards} discarded",
      "{count} cards, {discards} discarded",
      view.deck,
      { discards: view.discards },
    );
    deck.draw(gettext("Draw from the deck: {cards}", { cards }), () => [
      view.deck + view.discards > 0 && cardFace(null),
      tally(gettext("Deck"), view.deck),
    ]);
    // Steady through a turn, so that a double press draws twice but never reaches the next turn.
    setAttributes(deck.element, {
      title: gettext("Draw from the deck (D): {cards}", { cards }),
      "data-means": `turn ${turnsEnded}`,
    });
    const left = ngettext(
      "Draw tickets: {count} left",
      "Draw tickets: {count} left",
      view.ticket_deck,
    );
    tickets.draw(left, () => [
      view.ticket_deck > 0 && el("span", { class: "ticket-back" }, railwayIcon("ticket")),
      tally(gettext("Tickets"), view.ticket_deck),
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
    gettext("Draw tickets?"),
    gettext(
      "This takes your turn. You must keep at least one, and a ticket that you fail to complete costs its points.",
    ),
    gettext("Draw tickets"),
  );
