/** Looks moves up in the server's list. Nothing on the page works out what is allowed. */

/** @import { Kinds, Table } from "./contract.js" */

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

/**
 * @template {{type: string}} Action
 * @param {{legal: Action[]}} state
 * @param {NoInfer<Action["type"]>} type
 */
export const can = ({ legal }, type) => legal.some((action) => action.type === type);

/** @template {object} Action @param {{legal: Action[]}} state @param {Action} action */
export function isListed({ legal }, action) {
  const wanted = JSON.stringify(action);
  return legal.some((listed) => JSON.stringify(listed) === wanted);
}

/**
 * Makes a listed move, or says why not.
 * @template {Kinds} K
 * @param {Table<K>} table
 * @param {{legal: K["action"][]}} state
 * @param {K["action"]} action
 */
export function attempt(table, state, action) {
  return isListed(state, action) ? table.act(action) : table.explain(action);
}
