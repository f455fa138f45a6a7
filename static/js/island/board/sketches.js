/** Draws moves that have not been made, for the coach's review. */

import { svg } from "../../shell/dom.js";
import { gettext } from "../../shell/words.js";
import { pieceShape } from "../art.js";
import { reversed, termsInWords } from "../trade/terms.js";
import { locateMove } from "../words/hints.js";
import { at } from "./geometry.js";
import { drawPiece } from "./pieces.js";

/** @import { Sketch, Sketcher } from "../../records/review/sketcher.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Action, Island, Place, State } from "../types.js" */
/** @import { Point } from "./geometry.js" */

const REACH = 52;
const HEX_REACH = 84;

/** @param {Scene} scene @returns {Sketcher<Island>} */
export function sketcher({ board, table }) {
  const { hexes, vertices, edges } = board.layout;

  /** Its flag keeps clear of the hexes' numbers.
   * @param {Place} place @param {Point & {angle?: number}} point @param {SVGElement} piece
   * @param {number} side @returns {Sketch[]} */
  function spot(place, { x, y, angle = 0 }, piece, side) {
    const upright = Math.abs(Math.cos((angle * Math.PI) / 180)) < 0.1;
    const sideways = !place.hexes && !upright;
    const reach = side * (place.hexes ? HEX_REACH : REACH);
    const flag = sideways ? { x: x + reach, y } : { x, y: y + reach };
    return [{ at: flag, sideways, outline: board.rings(place)[0], piece }];
  }

  return {
    picture: board.picture,
    viewport: board.viewport,
    name: (action, state) =>
      answerName(action, state) ?? locateMove(action, state.board, table.name).words ?? "",
    sketch(action, state, side) {
      const seat = state.seat ?? 0;
      switch (action.type) {
        case "build_road": {
          const point = edges[action.edge];
          return spot(action, point, drawPiece("road", seat, point), side);
        }
        case "build_settlement":
        case "build_city": {
          const [point, city] = [vertices[action.vertex], action.type === "build_city"];
          return spot(action, point, drawPiece(city ? "city" : "settlement", seat, point), side);
        }
        case "move_robber": {
          const stand = board.robberStand(action.hex);
          const robber = svg("g", { transform: at(stand) }, pieceShape("robber"));
          return spot({ hexes: [action.hex] }, hexes[action.hex], robber, side);
        }
        default:
          return [];
      }
    },
  };
}

/** In a list, "Accept the offer" would not say which. @param {Action} action @param {State} state */
function answerName(action, { view }) {
  if (action.type !== "answer_trade") return null;
  const offer = view.offers.find(({ id }) => id === action.offer);
  if (!offer) return null;
  const terms = termsInWords(reversed(offer));
  return action.accept
    ? gettext("Agree to give {give} for {get}", terms)
    : gettext("Refuse to give {give} for {get}", terms);
}
