/** Reads prices and closed routes from the state. Nothing here judges a move. */

/** @import { Board } from "./board/types.js" */
/** @import { Cards, Purchase, State } from "./types.js" */

/** The cards that a purchase hands over. @param {State} state @param {Purchase} purchase @returns {Cards} */
export function cardsFor({ board, view, me }, purchase) {
  const { wilds } = purchase;
  const [cost, color] =
    purchase.type === "pay_tunnel"
      ? [view.tunnel?.extra, view.tunnel?.color]
      : [
          purchase.type === "claim_route" ? board.routes[purchase.route].length : me?.station_cost,
          purchase.color,
        ];
  const rest = (cost ?? 0) - wilds;
  return { ...(color && rest > 0 && { [color]: rest }), ...(wilds > 0 && { wild: wilds }) };
}

/** @param {Board} board */
export const hasStations = ({ rules }) => rules?.stations !== 0;

/** Free routes that the viewer can no longer claim. @param {State} state */
export const closedRoutes = ({ me, view }) => (me ?? view).closed;
