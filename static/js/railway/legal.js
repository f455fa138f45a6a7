/** Reads what the server has listed. Nothing here judges a move. */

/** @import { Action, Cards, Purchase, State, Table } from "./types.js" */

/**
 * The actions or events of one type.
 * @template {{type: string}} Tagged
 * @template {Tagged["type"]} Type
 * @param {Tagged[]} list
 * @param {Type} type
 */
export function ofType(list, type) {
  return /** @type {Extract<Tagged, {type: Type}>[]} */ (list.filter((one) => one.type === type));
}

/** @param {State} state @param {Action} action */
export function isListed({ legal }, action) {
  /** @param {Action} one */
  const key = (one) => (one.type === "draw_face_up" ? one.slot : one.type);
  return legal.some((one) => key(one) === key(action));
}

/** Makes a listed move, or says why not. @param {Table} table @param {State} state @param {Action} action */
export function attempt(table, state, action) {
  return isListed(state, action) ? table.act(action) : table.explain(action);
}

/** The cards that a purchase hands over. @param {State} state @param {Purchase} purchase @returns {Cards} */
export function cardsFor({ board, view, me }, purchase) {
  const { wilds } = purchase;
  const [cost, color] =
    purchase.type === "pay_tunnel"
      ? [view.tunnel?.extra, Object.keys(view.tunnel?.paid ?? {}).find((card) => card !== "wild")]
      : [
          purchase.type === "claim_route" ? board.routes[purchase.route].length : me?.station_cost,
          purchase.color,
        ];
  const rest = (cost ?? 0) - wilds;
  return { ...(color && rest > 0 && { [color]: rest }), ...(wilds > 0 && { wild: wilds }) };
}
