/** What a move sounds and looks like. The state is drawn already, and is right without this. */

import { el } from "../shell/dom.js";
import { isolated } from "../shell/errors.js";
import { animate, fly } from "../shell/motion.js";
import { toast } from "../shell/toast.js";
import { cardFace, oneByOne } from "./cards.js";
import { railwayIcon } from "./icons.js";
import * as sounds from "./sounds.js";
import { ticketFace } from "./tickets/ticket.js";
import { TURN_MS } from "./tunnel.js";
import { between } from "./wording.js";

/** @import { Place } from "./board/types.js" */
/** @import { Scene } from "./table/scene.js" */
/** @import { Card, Cards, GameEvent, Move, State, Table } from "./types.js" */

const POP = { scale: [1, 1.18, 1] };

/** On a zoomed map, a rival may build out of sight. @param {Element} place @param {Element} frame */
function inView(place, frame) {
  const [it, box] = [place.getBoundingClientRect(), frame.getBoundingClientRect()];
  return it.right > box.left && it.left < box.right && it.bottom > box.top && it.top < box.bottom;
}

/** @param {Table} table @param {Scene} scene @param {Move} move @param {State} state */
export function playEffects(table, scene, move, { board, seat: viewer }) {
  const { supply, hand, wallet, reveal } = scene;
  const { map } = scene.building;

  /** @param {number} seat @param {Card | null} card */
  const handOf = (seat, card) =>
    seat === viewer && card ? hand.stackOf(card) : table.seatElement(seat);

  /** @param {number} seat @param {Card | null} card @param {Element} from */
  function draw(seat, card, from) {
    sounds.cardSound();
    fly(cardFace(card), from, handOf(seat, card));
    if (seat === viewer) animate(handOf(seat, card), POP, { delay: 600, duration: 300 });
  }

  /** @param {number} seat @param {Cards} paid @param {Place} place */
  function build(seat, paid, place) {
    map.animateBuild(place);
    if (!inView(map.node(place), table.regions.board)) {
      const deed =
        "city" in place
          ? `placed a station in ${board.cities[place.city].name}`
          : `claimed ${between(board, board.routes[place.route])}`;
      toast(`${table.name(seat)} ${deed}.`);
    }
    for (const [i, card] of oneByOne(paid).entries()) {
      fly(cardFace(card), handOf(seat, card), supply.deck, { delay: i * 70 });
    }
  }

  /** A completed ticket pops up over the board. @param {number} ticket */
  async function celebrate(ticket) {
    toast(`Ticket complete: ${between(board, board.tickets[ticket])}`, "good");
    sounds.ticketSound();
    const pop = el("div", { class: "ticket-pop" }, ticketFace(board, ticket, "done"));
    table.regions.board.append(pop);
    const frames = [
      { opacity: 0, scale: 0.3, rotate: "-14deg", easing: "cubic-bezier(.3, 1.7, .5, 1)" },
      { opacity: 1, scale: 1, rotate: "-3deg", offset: 0.22 },
      { opacity: 1, scale: 1, rotate: "-3deg", offset: 0.8, easing: "ease-in" },
      { opacity: 0, scale: 0.5, translate: "-20vw 30vh" },
    ];
    const earlier = table.regions.board.querySelectorAll(".ticket-pop").length - 1;
    await animate(pop, frames, { delay: 700 + 1500 * earlier, duration: 2000, easing: "linear" });
    pop.remove();
    animate(wallet.opener, POP);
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
        return toast("Three wilds showed, so the row was dealt again.");
      case "route_claimed":
        sounds.claimSound(board.routes[event.route].length);
        return build(event.seat, event.paid, { route: event.route });
      case "station_placed":
        sounds.stationSound();
        return build(event.seat, event.paid, { city: event.city });
      case "tunnel_attempted":
        for (const i of event.revealed.keys()) sounds.cardSound(i * TURN_MS);
        // The digger who has something to answer sees the cards turn in the dialog.
        if (event.seat === viewer && event.extra && !table.readOnly) return;
        return reveal.play(event, event.seat);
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
