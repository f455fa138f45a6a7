/** Points out the move that a hint advises. */

import { moveWords } from "./moves.js";

/** @import { Pointer } from "../../shell/contract.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Action, State } from "../types.js" */

/** @param {Scene} scene @param {State} state @param {Action} action @returns {Pointer} */
export function showHint({ building, questions }, state, action) {
  const words = moveWords(action, state);
  switch (action.type) {
    case "draw_face_up":
      return { words, control: `slot-${action.slot}` };
    case "draw_deck":
      return { words, control: "deck" };
    case "draw_tickets":
      return { words, control: "ticket-deck" };
    case "pass":
      return { control: "pass" };
    case "claim_route":
    case "place_station":
      return { words, target: building.advise(action) };
    case "keep_tickets":
      questions.suggest(action.tickets);
      return {};
    default:
      return { words };
  }
}
