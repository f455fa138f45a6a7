/** Points out the move that a hint advises. */

import { cardsFor } from "./legal.js";
import { between, cardWords } from "./wording.js";

/** @import { Pointer } from "../shell/contract.js" */
/** @import { Scene } from "./table/scene.js" */
/** @import { Action, State } from "./types.js" */

/** @param {Scene} scene @param {State} state @param {Action} action @returns {Pointer} */
export function showHint({ building, questions }, state, action) {
  const { board, view } = state;
  switch (action.type) {
    case "draw_face_up":
      return {
        words: `Take the face-up ${view.row[action.slot]} card`,
        control: `slot-${action.slot}`,
      };
    case "draw_deck":
      return { words: "Draw from the deck", control: "deck" };
    case "draw_tickets":
      return { words: "Draw tickets", control: "ticket-deck" };
    case "pass":
      return { control: "pass" };
    case "claim_route":
      return {
        words: `Claim ${between(board, board.routes[action.route])}`,
        target: building.advise(action),
      };
    case "place_station":
      return {
        words: `Place a station in ${board.cities[action.city].name}`,
        target: building.advise(action),
      };
    case "keep_tickets":
      questions.suggest(action.tickets);
      return {};
    case "pay_tunnel":
      return { words: `Pay ${cardWords(cardsFor(state, action))}` };
    case "forfeit_tunnel":
      return { words: "Give the tunnel up" };
  }
}
