/** While you plan, the board marks routes and builds nothing. */

import { isSecondPress } from "../../shell/presses/guard.js";
import { gettext } from "../../shell/words.js";
import { price, routeName } from "../words/names.js";

/** @import { Target } from "../../shell/contract.js" */
/** @import { BoardView } from "../board/board.js" */
/** @import { Board } from "../board/types.js" */
/** @import { Plan } from "./plan.js" */

/** @param {Board} board @param {BoardView} map @param {Plan} plan */
export function createMarking(board, map, plan) {
  /** @type {(() => void) | null} */
  let undo = null;
  // A double tap zooms, so its first half was not meant as a mark.
  map.svg.addEventListener("pointerdown", ({ pointerType }) => {
    if (pointerType === "touch" && isSecondPress()) undo?.();
    undo = null;
  });

  /**
   * It serves keyboards and screen readers. A mark costs nothing, so a finger should not have to
   * confirm one: the node is a part of the route that no pointer can land on.
   * @param {number} route
   * @returns {Target}
   */
  function target(route) {
    const facts = plan.lost.includes(route)
      ? gettext("lost to a rival")
      : price(board.routes[route]);
    const names = { route: routeName(board, route), facts };
    return {
      key: `plan-${route}`,
      label: plan.has(route)
        ? gettext("Unmark {route}, {facts}", names)
        : gettext("Mark {route}, {facts}", names),
      node: map.rail(route),
      preview: (shown) => map.select(shown ? { route } : null),
      choose: () => plan.toggle(route),
    };
  }

  return {
    targets: () => [...board.routes.keys()].filter((route) => plan.canToggle(route)).map(target),
    /** @param {number} route */
    tap(route) {
      undo = plan.toggle(route);
    },
  };
}
