/** Shows any moment of a finished game on the same stage that it was played on. */

import { Stage } from "../../shell/table/stage.js";

/** @import { GameModule, Move, State } from "../../shell/contract.js" */
/** @import { Feed } from "../../shell/table/feed.js" */
/** @import { FinishedGame } from "../types.js" */

export class Screen {
  /** @type {Stage | undefined} */
  #stage;
  #game;
  #newStage;

  /**
   * @param {FinishedGame} game
   * @param {{parent: HTMLElement, module: GameModule, feed: Feed}} setting
   * @param {(stage: Stage) => void} furnish Adds the page's own tools to each new stage.
   */
  constructor(game, setting, furnish) {
    this.#game = game;
    this.#newStage = () => {
      const stage = new Stage({
        ...setting,
        key: game.game,
        options: game.options,
        seats: game.seats,
      });
      furnish(stage);
      return stage;
    };
  }

  /**
   * One move forward plays with its effects, and anything else is a cut.
   * @param {number} seq
   * @param {number | null} seat
   */
  show(seq, seat) {
    if (this.#stage?.state?.seat !== seat) {
      this.#stage?.close();
      this.#stage = this.#newStage();
    }
    const stage = this.#stage;
    const shown = stage.state?.seq ?? Number.NaN;
    if (seq === shown + 1) stage.show(this.stateAt(seq, seat), this.#move(seq, seat));
    else if (seq !== shown) {
      stage.show(this.stateAt(seq, seat));
      stage.setMoves(Array.from({ length: seq }, (_, index) => this.#move(index + 1, seat)));
    }
    return stage;
  }

  /** @param {number} seq @param {number | null} seat @returns {State} */
  stateAt(seq, seat) {
    const { board, start, moves, result } = this.#game;
    const { view, me } = moves[seq - 1] ?? start;
    const next = moves.at(seq);
    return {
      seq,
      seat,
      board,
      view,
      me: seat === null ? null : me[seat],
      legal: [],
      awaited: next ? [next.seat] : [],
      result: next ? null : result,
    };
  }

  /** @param {number} seq @param {number | null} viewer @returns {Move} */
  #move(seq, viewer) {
    const { seat, turn, by, at, shown } = this.#game.moves[seq - 1];
    return { seq, seat, turn, by, at, events: shown.at(viewer ?? -1) ?? [] };
  }
}
