/** Points out the move that a hint advises. */

import { cardsFor } from "./legal.js";
import { between, cardWords } from "./wording.js";

/** @import { Scene } from "./table/scene.js" */
/** @import { Action, State } from "./types.js" */

export function clearHint() {
  document.querySelector(".is-hinted")?.classList.remove("is-hinted");
}

/** @param {Scene} scene @param {State} state @param {Action} action @returns {string | undefined}
 *   The move in words, unless the reason will name it. */
export function showHint({ supply, buttons, building, questions }, state, action) {
  const { board, view } = state;
  /** @param {Element} control @param {string} words */
  function mark(control, words) {
    control.classList.add("is-hinted");
    return words;
  }

  clearHint();
  switch (action.type) {
    case "draw_face_up":
      return mark(supply.row[action.slot], `Take the face-up ${view.row[action.slot]} card`);
    case "draw_deck":
      return mark(supply.deck, "Draw from the deck");
    case "draw_tickets":
      return mark(supply.tickets, "Draw tickets");
    case "pass":
      mark(buttons.pass, "Pass");
      return undefined;
    case "claim_route":
      building.advise(action);
      return `Claim ${between(board, board.routes[action.route])}`;
    case "place_station":
      building.advise(action);
      return `Place a station in ${board.cities[action.city].name}`;
    case "keep_tickets":
      questions.suggest(action.tickets);
      return undefined;
    case "pay_tunnel":
      return `Pay ${cardWords(cardsFor(state, action))}`;
    case "forfeit_tunnel":
      return "Give the tunnel up";
  }
}
