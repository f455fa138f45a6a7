/** What a move sounds and looks like. The state is drawn already, and is right without this. */

import { byKey, el } from "../../shell/dom.js";
import { isolated } from "../../shell/errors.js";
import { animate, fly } from "../../shell/motion.js";
import { toast } from "../../shell/toast.js";
import { gettext } from "../../shell/words.js";
import { cardFace, oneByOne } from "../cards.js";
import { TURN_MS } from "../dialogs/tunnel.js";
import { railwayIcon } from "../icons.js";
import { between } from "../words/names.js";
import * as sounds from "./sounds.js";

/** @import { Place } from "../board/types.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Card, Cards, GameEvent, Move, State, Table } from "../types.js" */

const POP = { scale: [1, 1.18, 1] };
/** A move that follows the last sooner than this is played in brief, so that none pile up. */
const HURRY_MS = 450;

let playedAt = Number.NEGATIVE_INFINITY;

/** On a zoomed map, a rival may build out of sight. @param {Element} place @param {Element} frame */
function inView(place, frame) {
  const [it, box] = [place.getBoundingClientRect(), frame.getBoundingClientRect()];
  return it.right > box.left && it.left < box.right && it.bottom > box.top && it.top < box.bottom;
}

/** @param {Table} table @param {Scene} scene @param {Move} move @param {State} state */
export function playEffects(table, scene, move, { board, me, seat: viewer }) {
  const { supply, hand, wallet, underway } = scene;
  const { map } = scene.building;
  const hurried = performance.now() - playedAt < HURRY_MS && move.seat !== viewer;
  playedAt = performance.now();

  /** @param {number} seat @param {Card | null} card */
  const handOf = (seat, card) =>
    seat === viewer && card ? hand.stackOf(card) : table.seatElement(seat);

  /** @param {number} seat @param {Card | null} card @param {Element} from */
  function draw(seat, card, from) {
    sounds.cardSound();
    // Only what a rival takes face up is worth following.
    if (card || !hurried) fly(cardFace(card), from, handOf(seat, card));
    if (seat === viewer) animate(handOf(seat, card), POP, { delay: 600, duration: 300 });
  }

  /** @param {number} seat @param {Cards} paid @param {Place} place */
  function build(seat, paid, place) {
    map.animateBuild(place);
    if (!inView(map.node(place), table.regions.board)) {
      const player = table.name(seat);
      toast(
        "city" in place
          ? gettext("{player} placed a station in {city}.", {
              player,
              city: board.cities[place.city].name,
            })
          : gettext("{player} claimed {route}.", {
              player,
              route: between(board, board.routes[place.route]),
            }),
      );
    }
    for (const [i, card] of (hurried ? [] : oneByOne(paid)).entries()) {
      fly(cardFace(card), handOf(seat, card), supply.deck, { delay: i * 70 });
    }
  }

  /** The ticket jumps in the wallet, and a pulse runs along its way. @param {number} ticket */
  function celebrate(ticket) {
    const name = between(board, board.tickets[ticket]);
    toast(gettext("Ticket complete: {ticket}", { ticket: name }), "good");
    sounds.ticketSound();
    map.animateJourney(me?.tickets.find((held) => held.ticket === ticket)?.routes ?? []);
    const face = byKey(wallet.element, `ticket-${ticket}`);
    const [still, lit] = ["none", "0 0 0 4px var(--lit), 0 0 18px 6px var(--lit)"];
    const jump = { rotate: ["0deg", "-4deg", "3deg", "0deg"], boxShadow: [still, lit, lit, still] };
    if (face) animate(face, jump, { delay: 700, duration: 1200, easing: "ease-in-out" });
  }

  /** @param {GameEvent} event */
  function play(event) {
    switch (event.type) {
      case "face_up_drawn":
        return draw(event.seat, event.card, supply.row[event.slot]);
      case "deck_drawn":
        return draw(event.seat, event.card, supply.deck);
      case "card_turned_up":
        return animate(supply.row[event.slot], { rotate: ["y 90deg", "y 0deg"] }, { delay: 200 });
      case "row_discarded":
        return toast(gettext("Three wilds showed, so the row was dealt again."));
      case "route_claimed":
        sounds.claimSound(hurried ? 0 : board.routes[event.route].length);
        return build(event.seat, event.paid, { route: event.route });
      case "station_placed":
        sounds.stationSound();
        return build(event.seat, event.paid, { city: event.city });
      case "tunnel_attempted":
        for (const i of hurried ? [0] : event.revealed.keys()) sounds.cardSound(i * TURN_MS);
        // The digger who has something to answer sees the cards turn in the dialog.
        if (event.seat === viewer && event.extra && !table.readOnly) return;
        return underway.part?.reveal.play(event, event.seat, hurried);
      case "tunnel_forfeited":
        return sounds.forfeitSound();
      case "tickets_drawn": {
        sounds.cardSound();
        const back = el("span", { class: "ticket-back" }, railwayIcon("ticket"));
        return fly(back, supply.tickets, table.seatElement(event.seat));
      }
      case "ticket_completed":
        if (event.ticket !== null) return celebrate(event.ticket);
        return animate(table.seatElement(event.seat), { scale: [1, 1.06, 1] }, { delay: 700 });
      case "final_round_began":
        sounds.finalRoundSound();
        return animate(table.regions.banner, { opacity: [0, 1] }, 700);
    }
  }

  for (const event of move.events) isolated(() => play(event));
}
