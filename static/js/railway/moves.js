/** Names any move, for a hint or while it waits for the connection. */

import { plural } from "../shell/words.js";
import { cardsFor } from "./legal.js";
import { between, cardWords } from "./wording.js";

/** @import { Action, State } from "./types.js" */

/** @param {Action} action @param {State} state @returns {string} */
export function moveWords(action, state) {
  const { board, view } = state;
  switch (action.type) {
    case "draw_face_up":
      return `Take the face-up ${view.row[action.slot]} card`;
    case "draw_deck":
      return "Draw from the deck";
    case "draw_tickets":
      return "Draw tickets";
    case "keep_tickets":
      return `Keep ${plural(action.tickets.length, "ticket")}`;
    case "claim_route":
      return `Claim ${between(board, board.routes[action.route])}`;
    case "place_station":
      return `Place a station in ${board.cities[action.city].name}`;
    case "pay_tunnel":
      return `Pay ${cardWords(cardsFor(state, action))}`;
    case "forfeit_tunnel":
      return "Give the tunnel up";
    case "pass":
      return "Pass";
  }
}
