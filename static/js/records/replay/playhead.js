/** Where a replay stands: which move, from whose seat, and whether it is playing by itself. */

const MOVE_MS = 900;

export class Playhead {
  move = 0;
  /** @type {number | null} */
  seat = null;
  speed = 1;
  playing = false;
  /** @type {number | undefined} */
  #timer;
  #changed;

  /** @param {number} last @param {() => void} changed */
  constructor(last, changed) {
    this.last = last;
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
