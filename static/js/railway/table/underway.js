/** The parts of the table that nobody needs while choosing their first tickets. */

import { createReveal, openTunnel } from "../dialogs/tunnel.js";
import { createTips } from "../words/tips.js";
import { playEffects } from "./effects.js";

/** @import { Board } from "../board/types.js" */
/** @import { Table } from "../types.js" */
/** @typedef {ReturnType<typeof createUnderway>} Underway */

/** @param {Table} table @param {Board} board */
export function createUnderway(table, board) {
  const reveal = createReveal(table, board);
  table.regions.board.append(reveal.element);
  return { reveal, tips: createTips(table), openTunnel, playEffects };
}
