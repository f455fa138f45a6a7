/** Points out the move that a hint advises. */

import { moveWords } from "./moves.js";

/** @import { Pointer } from "../../shell/contract.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Action, State } from "../types.js" */

/** The keys of the reasons that name the move themselves. */
const NAMES_THE_MOVE = /^railway\.hint\.(claim_|station_|pay_tunnel)/;

/**
 * @param {Scene} scene @param {State} state @param {Action} action @param {string} key
 * @returns {Pointer}
 */
export function showHint({ building, questions }, state, action, key) {
  const words = NAMES_THE_MOVE.test(key) ? undefined : moveWords(action, state);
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
