/** Island Rivals at the table: the entry that the shell mounts. */

import { profile } from "./counting/profile.js";
import { finale } from "./ending/finale.js";
import { breakdown, summary } from "./ending/results.js";
import { automaticRoll, autoRoll } from "./table/auto-roll.js";
import { Scene } from "./table/scene.js";
import { Declining } from "./trade/declining.js";
import { locateMove } from "./words/hints.js";
import { describe } from "./words/log.js";
import { counts, status } from "./words/status.js";

/**
 * @param {import("./types.js").Table} table
 * @returns {import("../records/review/sketcher.js").SketchingGame<import("./types.js").Island>}
 */
export function mount(table) {
  /** The board comes with the first state. @type {Scene | undefined} */
  let scene;
  const declining = new Declining(table);
  /** @param {number | null} seat */
  const highlight = (seat) => scene?.board.highlight(seat);
  return {
    render(state) {
      scene ??= new Scene(table, state, declining);
      scene.render(state);
    },
    effects: (move, state) => scene?.effects.play(move.events, state.seat),
    status: (state) => (scene ? status(state, scene) : ""),
    counts: (seat, state) => counts(seat, state, declining),
    describe: (moves, { board }) => describe(moves, board, table.name),
    point: (place) => scene?.board.point(place),
    highlight,
    showHint(action, key) {
      const pointer = scene?.showHint(action) ?? {};
      return key === "island.hint.roll" ? { ...pointer, words: undefined } : pointer;
    },
    async sketcher() {
      const { sketcher } = await import("./board/sketches.js");
      return scene && sketcher(scene);
    },
    breakdown,
    summary: (state) => summary(state, table.name),
    profile: (seat, state) => profile(seat, state, table.moves()),
    finale: (state) => finale(state, highlight),
    words: (action, { board }) => locateMove(action, board, table.name).words ?? "",
    automatic: (state) => declining.answer(state) ?? automaticRoll(state, table),
    preferences: [autoRoll],
  };
}
