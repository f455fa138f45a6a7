/** Island Rivals at the table: the entry that the shell mounts. */

import { linesFor } from "./log.js";
import { breakdown, summary } from "./results.js";
import { Scene } from "./scene.js";
import { counts, status } from "./status.js";

/**
 * @param {import("./types.js").Table} table
 * @returns {import("../shell/contract.js").Game<import("./types.js").Island>}
 */
export function mount(table) {
  /** The board comes with the first state. @type {Scene | undefined} */
  let scene;
  return {
    render(state) {
      scene ??= new Scene(table, state);
      scene.render(state);
    },
    effects: (move, state) => scene?.effects.play(move.events, state.seat),
    status: (state) => status(state, table, scene?.placing.only ?? null),
    counts,
    describe: (moves, { board }) =>
      moves.flatMap(({ events }) => events.flatMap((event) => linesFor(event, board, table.name))),
    point: (place) => scene?.board.point(place),
    highlight: (seat) => scene?.board.highlight(seat),
    showHint: (action) => scene?.showHint(action) ?? {},
    breakdown,
    summary: (state) => summary(state, table.name),
  };
}
