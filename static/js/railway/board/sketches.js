/** Draws moves that have not been made, for the coach's review. */

import { byKey, svg } from "../../shell/dom.js";
import { gettext, list, number } from "../../shell/words.js";
import { cardsFor } from "../legal.js";
import { moveWords } from "../words/moves.js";
import { between, cardWords } from "../words/names.js";
import { station, train } from "./pieces.js";
import { arc, layTracks, polyline } from "./track.js";

/** @import { Sketch, Sketcher } from "../../records/review/sketcher.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Action, Railway, State, Table } from "../types.js" */

const BAND = 34;
const FLAG_REACH = 40;

/** Tickets and payments are spelled out, since two moves may differ in nothing else.
 * @param {Action} action @param {State} state */
function name(action, state) {
  const { board } = state;
  if (action.type === "claim_route") {
    return gettext("Claim {route} with {cards}", {
      route: between(board, board.routes[action.route]),
      cards: cardWords(cardsFor(state, action)),
    });
  }
  if (action.type !== "keep_tickets") return moveWords(action, state);
  const tickets = action.tickets
    .map((index) => board.tickets[index])
    .map((ticket) => `${between(board, ticket)} (${number(ticket.points)})`);
  return gettext("Keep {tickets}", { tickets: list(tickets) });
}

/** @param {Table} table @param {Scene} scene @param {State} first @returns {Promise<Sketcher<Railway>>} */
export async function sketcher({ regions }, { building: { map, viewport } }, { board }) {
  const tracks = layTracks(board);
  await map.ready;

  /** @param {number} index @param {number} seat @param {number} side @returns {Sketch} */
  function route(index, seat, side) {
    const { under: d, middle } = tracks[index];
    const outline = svg("path", { d });
    const sideways = Math.abs(Math.sin((middle.angle * Math.PI) / 180)) > Math.SQRT1_2;
    const axis = sideways ? "x" : "y";
    const at = { ...middle, [axis]: middle[axis] + side * FLAG_REACH };
    return { at, sideways, outline, width: BAND, piece: train(tracks[index], seat) };
  }

  /** @param {number} index @param {number} seat @param {number} side @returns {Sketch} */
  function city(index, seat, side) {
    const { x, y } = board.cities[index];
    const [at, transform] = [{ x, y: y + side * FLAG_REACH }, `translate(${x} ${y})`];
    const piece = svg("g", { transform }, station(seat));
    return { at, outline: svg("circle", { r: 32, transform }), piece };
  }

  /** @param {number} index @param {number} side @returns {Sketch} */
  function ticket(index, side) {
    const [a, b] = [board.cities[board.tickets[index].a], board.cities[board.tickets[index].b]];
    const line = arc(a, b, (side * Math.sign(b.x - a.x) * Math.hypot(a.x - b.x, a.y - b.y)) / 9);
    const ends = [a, b].map(({ x, y }) => `M${x - 13} ${y}a13 13 0 0 0 26 0a13 13 0 0 0-26 0`);
    const d = polyline(line.points(13, line.length - 13)) + ends.join("");
    return { at: line.at(line.length / 2), outline: svg("path", { d }) };
  }

  /** @param {string} key @returns {Sketch[]} */
  function pile(key) {
    const control = byKey(regions.supply, key);
    return control ? [{ control }] : [];
  }

  return {
    picture: map.svg,
    viewport,
    name,
    sketch(action, { seat, view }, side) {
      switch (action.type) {
        case "claim_route":
          return [route(action.route, seat ?? 0, side)];
        case "place_station":
          return [city(action.city, seat ?? 0, side)];
        case "pay_tunnel":
          return view.tunnel ? [route(view.tunnel.route, seat ?? 0, side)] : [];
        case "keep_tickets":
          return action.tickets.map((index) => ticket(index, side));
        case "draw_face_up":
          return pile(`slot-${action.slot}`);
        case "draw_deck":
          return pile("deck");
        case "draw_tickets":
          return pile("ticket-deck");
        default:
          return [];
      }
    },
  };
}
