/** While you plan, the board marks routes and builds nothing. */

import { price, routeName } from "../wording.js";

/** @import { Target } from "../../shell/contract.js" */
/** @import { BoardView } from "../board/board.js" */
/** @import { Board } from "../board/types.js" */
/** @import { Plan } from "./plan.js" */

/**
 * These serve keyboards and screen readers. A mark costs nothing, so a finger should not have to
 * confirm one: each target's node is a part of its route that no pointer can land on.
 * @param {Board} board
 * @param {BoardView} map
 * @param {Plan} plan
 * @returns {Target[]}
 */
export function markingTargets(board, map, plan) {
  return board.routes.flatMap((printed, route) => {
    if (!plan.canToggle(route)) return [];
    const facts = plan.lost.includes(route) ? "lost to a rival" : price(printed);
    return {
      key: `plan-${route}`,
      label: `${plan.has(route) ? "Unmark" : "Mark"} ${routeName(board, route)}, ${facts}`,
      node: map.rail(route),
      preview: (shown) => map.select(shown ? { route } : null),
      choose: () => plan.toggle(route),
    };
  });
}
