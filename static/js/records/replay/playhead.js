/** Where a replay stands: which move, from whose seat, whether it is playing by itself, and whether
 * its review is open. */

const MOVE_MS = 900;

export class Playhead {
  move = 0;
  /** @type {number | null} */
  seat = null;
  speed = 1;
  playing = false;
  reviewing = false;
  /** @type {number | undefined} */
  #timer;
  #changed;
  #betweenTurns;

  /** @param {{turn: number}[]} moves @param {() => void} changed */
  constructor(moves, changed) {
    this.last = moves.length;
    this.#betweenTurns = [...moves.keys()].filter((at) => moves[at].turn !== moves[at - 1]?.turn);
    this.#changed = changed;
  }

  /** Stops playing, and goes to the nearest move that there is. @param {number} move */
  seek(move) {
    this.move = Math.max(0, Math.min(this.last, move));
    this.#play(false);
  }

  /** @param {number} moves */
  step(moves) {
    this.seek(this.move + moves);
  }

  /** To where the next turn begins, or with −1 back to where one began. @param {number} direction */
  stepTurn(direction) {
    const starts = this.#betweenTurns;
    if (direction > 0) this.seek(starts.find((at) => at > this.move) ?? this.last);
    else this.seek(starts.findLast((at) => at < this.move) ?? 0);
  }

  /** @param {boolean} reviewing */
  setReviewing(reviewing) {
    this.reviewing = reviewing;
    this.#changed();
  }

  toggle() {
    if (!this.playing && this.move === this.last) this.move = 0;
    this.#play(!this.playing);
  }

  /** @param {number | null} seat */
  sit(seat) {
    this.seat = seat;
    this.#changed();
  }

  /** @param {boolean} playing */
  #play(playing) {
    clearTimeout(this.#timer);
    this.playing = playing;
    if (playing) {
      this.#timer = setTimeout(() => this.#play(++this.move < this.last), MOVE_MS / this.speed);
    }
    this.#changed();
  }
}
