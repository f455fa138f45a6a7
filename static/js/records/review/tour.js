/** Takes the replay from one of a review's moments to another, and marks each on the board. */

import { showMarks } from "./marks.js";
import { keyOf, momentsOf } from "./moments.js";
import { sketcherOf } from "./sketcher.js";

/** @import { Stage } from "../../shell/table/stage.js" */
/** @import { Playhead } from "../replay/playhead.js" */
/** @import { Screen } from "../replay/screen.js" */
/** @import { FinishedGame } from "../types.js" */
/** @import { Mark } from "./marks.js" */
/** @import { Moment } from "./moments.js" */
/** @import { Sketcher } from "./sketcher.js" */
/** @import { Review } from "./types.js" */

/** @type {Record<string, number>} */
const KEYS = { n: 1, p: -1 };

export class Tour {
  /** @type {Moment[]} */
  moments = [];
  /** Settles it when two moments are shown by one position. */
  #chosen = "";
  /** @type {Stage | undefined} */
  #stage;
  /** @type {{stage: Stage, sketcher: Sketcher} | undefined} */
  #pen;
  /** @type {{moment: Moment, stage: Stage, wipe: () => void} | undefined} */
  #marked;
  #game;
  #head;
  #screen;
  #changed;

  /** @param {FinishedGame} game @param {Playhead} head @param {Screen} screen @param {() => void} changed */
  constructor(game, head, screen, changed) {
    this.#game = game;
    this.#head = head;
    this.#screen = screen;
    this.#changed = changed;
    document.addEventListener("keydown", ({ key, target, altKey, ctrlKey, metaKey }) => {
      const direction = KEYS[key.toLowerCase()];
      const elsewhere = target instanceof Element && target.closest("dialog, select");
      if (!direction || !head.reviewing || elsewhere || altKey || ctrlKey || metaKey) return;
      this.go(this.#turningPoint(direction));
    });
  }

  /** @param {Review} review @param {number} seat */
  follow(review, seat) {
    this.moments = momentsOf(review, seat);
  }

  /** The one on show. A decision is shown only from its own seat. */
  get moment() {
    const { move, seat, reviewing } = this.#head;
    const here = this.moments.filter(
      (it) => reviewing && it.at === move && (it.kind === "turning" || it.seat === seat),
    );
    return here.find((it) => keyOf(it) === this.#chosen) ?? here.at(0);
  }

  get key() {
    return this.moment ? keyOf(this.moment) : "";
  }

  /** @param {Moment | undefined} moment */
  go(moment) {
    if (!moment) return;
    this.#chosen = keyOf(moment);
    if (moment.kind !== "turning") this.#head.seat = moment.seat;
    this.#head.seek(moment.at);
  }

  /** Through the decisions from one of those, and otherwise through the turning points. @param {number} direction */
  step(direction) {
    this.go(this.#neighbour(direction));
  }

  among() {
    const count = this.moments.filter(({ kind }) => kind === this.moment?.kind).length;
    return { count, before: !!this.#neighbour(-1), after: !!this.#neighbour(1) };
  }

  /** The move that was made, and any better one. None until the game's drawing code has come.
   * @param {Moment} moment @returns {(Mark & {words: string})[]} */
  movesOf({ kind, seq, at, seat, better }) {
    const sketcher = this.#pen?.sketcher;
    if (kind === "turning" || !sketcher) return [];
    /** @type {Mark[]} */
    const marks = [{ tone: kind, action: this.#game.moves[seq - 1].action }];
    if (better) marks.push({ tone: "better", action: better });
    const state = this.#screen.stateAt(at, seat);
    return marks.map((mark) => ({ ...mark, words: sketcher.name(mark.action, state) }));
  }

  /** Brings the board's marks up to date. */
  show() {
    const { moment } = this;
    const stage = this.#screen.show(this.#head.move, this.#head.seat);
    if (stage !== this.#stage) this.#fetchPen(stage);
    if (this.#marked && (this.#marked.moment !== moment || this.#marked.stage !== stage)) {
      this.#marked.wipe();
      this.#marked.stage.game.point(null);
      this.#marked = undefined;
    }
    const moves = moment && !this.#marked ? this.movesOf(moment) : [];
    if (moment && moves.length && stage.state && this.#pen?.stage === stage) {
      this.#marked = { moment, stage, wipe: showMarks(this.#pen.sketcher, stage.state, moves) };
      if (moment.place) stage.game.point(moment.place);
    }
    return { moments: this.moments, moment };
  }

  /** @param {Stage} stage */
  async #fetchPen(stage) {
    this.#stage = stage;
    const sketcher = await sketcherOf(stage.game);
    if (!sketcher || stage !== this.#stage) return;
    this.#pen = { stage, sketcher };
    this.#changed();
  }

  /** @param {number} direction */
  #neighbour(direction) {
    const { kind, rank = 0 } = this.moment ?? {};
    if (kind !== "mistake") return this.#turningPoint(direction);
    return this.moments.find((it) => it.kind === kind && it.rank === rank + direction);
  }

  /** @param {number} direction */
  #turningPoint(direction) {
    const beyond = this.moments.filter(
      ({ kind, at }) => kind === "turning" && Math.sign(at - this.#head.move) === direction,
    );
    return beyond.at(direction > 0 ? 0 : -1);
  }
}
