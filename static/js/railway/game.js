/** Railway Rivals at the shell's table: for players, spectators and replays. */

import { finale } from "./ending/finale.js";
import { breakdown, tieBreak } from "./ending/results.js";
import { profile } from "./table/profile.js";
import { createScene } from "./table/scene.js";
import { showHint } from "./words/hints.js";
import { describe } from "./words/log.js";
import { moveWords } from "./words/moves.js";
import { counts, status } from "./words/status.js";

/** @import { SketchingGame } from "../records/review/sketcher.js" */
/** @import { Scene } from "./table/scene.js" */
/** @import { Railway, State, Table } from "./types.js" */

/** @param {Table} table @returns {SketchingGame<Railway>} */
export function mount(table) {
  /** Built from the first state, which brings the board. @type {Scene | undefined} */
  let scene;
  /** @type {State | undefined} */
  let shown;
  /** Undoes the zooming out for a chosen player. @type {(() => void) | undefined} */
  let lookBack;

  return {
    render(state) {
      shown = state;
      scene ??= createScene(table, state);
      scene.render(state);
    },
    effects(move, state) {
      const play = () => scene?.underway.part?.playEffects(table, scene, move, state);
      if (scene?.underway.part) play();
      else if (state.view.phase !== "set_up") scene?.underway.fetch().then(play);
    },
    status: (state) => status(table, state, scene?.building ?? {}),
    counts,
    describe: (moves, state) =>
      describe(moves, state, table.readOnly && state.seat !== null ? table.name(state.seat) : null),
    breakdown: (standing, state) => breakdown(table, standing, state),
    profile: (seat, state) => profile(table, seat, state),
    finale: (state) => (scene ? finale(table, scene, state) : []),
    words: moveWords,
    summary: tieBreak,
    point(place) {
      const { map, viewport } = scene?.building ?? {};
      map?.point(...(place ? [place] : []));
      if (map && place) viewport?.reveal(map.node(place));
    },
    highlight(seat) {
      scene?.building.map.highlightSeat(seat);
      scene?.wallet.choose(seat);
      if (seat === null) lookBack?.();
      lookBack = seat === null ? undefined : (lookBack ?? scene?.building.viewport.bookmark());
      if (seat !== null) scene?.building.viewport.fit();
    },
    showHint: (action, key) => (scene && shown ? showHint(scene, shown, action, key) : {}),
    async sketcher() {
      const { sketcher } = await import("./board/sketches.js");
      return scene && shown && sketcher(table, scene, shown);
    },
  };
}
