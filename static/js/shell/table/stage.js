/** One game on the table, for one viewer. It knows no socket, so replays use it too. */

import { closeDialogs } from "../dialog.js";
import { setText } from "../dom.js";
import { dress } from "../emblems.js";
import { isolated } from "../errors.js";
import { listenForShortcuts } from "../presses/shortcuts.js";
import { dropToasts, rehomeToasts, toast } from "../toast.js";
import { gettext, signed } from "../words.js";
import { createLayout } from "./layout.js";
import { TurnLog } from "./log.js";
import { passingMemory } from "./memory.js";
import { Plates } from "./plates.js";
import { Targets } from "./targets.js";
import { Tips } from "./tips.js";

/** @typedef {import("../contract.js").State} State */
/** @typedef {import("../contract.js").Move} Move */
/** @typedef {import("../contract.js").Table} Table */
/** @typedef {import("../messages.js").Seat} Seat */
/** @typedef {Pick<Table, "act" | "check" | "memory">} Link */

/** @returns {Link} */
const noLink = () => ({
  act: async () => false,
  check: async () => ({ ok: false, message: gettext("This is a replay.") }),
  memory: { game: passingMemory(), room: passingMemory() },
});

/** The game's words are about the final score. @param {import("../contract.js").Counts} counts @param {number} counted */
function soFar(counts, counted) {
  const score = counted < 0 ? signed(counted) : counted;
  return { ...counts, score, scoreSays: counts.scoreSays?.replace(`${counts.score}`, `${score}`) };
}

export class Stage {
  /** @type {State | null} */
  state = null;
  /** Said in place of the game's own status line. @type {string | null} */
  headline = null;
  /** Called after each drawing. @type {() => unknown} */
  onDraw = () => {};
  /** The scores so far, while the end is being revealed. @type {number[] | null} */
  #counted = null;
  #unmount = new AbortController();
  #tips = new Tips();
  #live;

  /**
   * Make a new one for each game, and for each seat that is looked from.
   * @param {object} setting
   * @param {HTMLElement} setting.parent
   * @param {string} setting.key
   * @param {import("../contract.js").GameModule} setting.module From `loadGame`.
   * @param {Record<string, unknown>} setting.options
   * @param {Seat[]} setting.seats
   * @param {import("./feed.js").Feed} setting.feed
   * @param {Link} [setting.link] Without it the table is read-only.
   */
  constructor({ parent, key, module, options, seats, feed, link }) {
    dress(seats);
    this.seats = seats;
    this.#live = link !== undefined;
    this.layout = createLayout(feed);
    this.targets = new Targets(this.layout.element);
    const name = (/** @type {number} */ seat) => this.seats[seat].name;
    this.plates = new Plates(
      seats.length,
      (seat) => this.game.highlight(seat),
      (seat) => isolated(() => this.state && this.game.profile?.(seat, this.state)),
    );
    this.log = new TurnLog(feed, {
      name,
      isPerson: (seat) => this.seats[seat].player != null || !this.seats[seat].bot,
      point: (place) => this.game.point(place),
      describe: (moves) =>
        isolated(() => this.state && this.game.describe(moves, this.state)) ?? [],
    });

    const { element, status, picture, notes, side, regions } = this.layout;
    element.dataset.game = key;
    status.after(this.targets.list, this.targets.caption);
    picture.append(this.log.latest);
    picture.addEventListener("pointerdown", () => this.log.glimpse([]));
    notes.append(this.plates.legend, this.#tips.element);
    side.before(this.plates.element);
    parent.replaceChildren(element);
    document.body.classList.add("at-table");
    rehomeToasts();
    if (link) listenForShortcuts(element, this.#unmount.signal);

    const { act, check, memory } = link ?? noLink();
    /** @type {import("../contract.js").Game} */
    this.game = module.mount({
      regions,
      options,
      name,
      check,
      memory,
      who: (seat) => ({
        player: this.seats[seat].player ?? null,
        automatic: !!this.seats[seat].bot,
      }),
      readOnly: !link,
      signal: this.#unmount.signal,
      seatElement: (seat) => this.plates.plates[seat],
      moves: () => this.log.moves,
      revealing: () => this.#counted !== null,
      act: (action, asked) => {
        this.#tips.moveOn();
        this.plates.choose(null);
        dropToasts();
        return act(action, asked);
      },
      explain: async (action) => {
        const verdict = await check(action);
        if (!verdict.ok) toast(verdict.message);
      },
      setTargets: (targets) => this.targets.set(targets),
      selectTarget: (target) => this.targets.select(target),
      tip: (tip, text) => link && this.state?.me && this.#tips.offer(`${key}:${tip}`, text),
      refresh: () => this.draw(),
    });
  }

  /**
   * Draws a state. With the move that led to it, it also logs that and plays its effects.
   * @param {State} state
   * @param {Move | null} [move]
   */
  show(state, move = null) {
    const before = this.state;
    this.state = state;
    if (move) this.log.moves.push(move);
    if (state.result) this.#tips.clear();
    this.draw();
    if (!move) return;
    this.log.tellLatest(move.seat !== state.seat || !this.#live);
    if (before) isolated(() => this.game.effects(move, state));
  }

  /** Replaces the log, with no effects. Call it after `show`. @param {Move[]} moves */
  setMoves(moves) {
    this.log.reset(moves);
    this.draw();
  }

  /** The log is written again if anyone has a new name. @param {Seat[]} seats */
  reseat(seats) {
    const renamed = seats.some(({ name }, seat) => name !== this.seats[seat].name);
    this.seats = seats;
    if (!renamed) return;
    this.log.reset(this.log.moves);
    dropToasts();
  }

  /** Shows these in place of the final scores, or with null the true ones. @param {number[] | null} scores */
  countUp(scores) {
    this.#counted = scores;
    this.draw();
  }

  close() {
    this.state = null;
    this.#unmount.abort();
    closeDialogs();
    this.log.reset([]);
    this.layout.element.remove();
    document.body.classList.remove("at-table");
    rehomeToasts();
  }

  draw() {
    const { state, game } = this;
    if (!state) return;
    const { element, status } = this.layout;
    const hadFocus = element.contains(document.activeElement);
    isolated(() => game.render(state));
    const headline = this.#counted ? gettext("The final count…") : this.headline;
    setText(status, headline ?? isolated(() => game.status(state)) ?? "");
    element.classList.toggle("is-my-turn", state.legal.length > 0);
    element.dataset.seq = String(state.seq);
    for (const [index, seat] of this.seats.entries()) {
      const marks = { mine: index === state.seat, awaited: state.awaited.includes(index) };
      const score = this.#counted?.[index];
      isolated(() => {
        const counts = game.counts(index, state);
        this.plates.draw(index, seat, score === undefined ? counts : soFar(counts, score), marks);
      });
    }
    // The focused control may have gone with the move. Tab goes on to the next moves from here.
    if (hadFocus && document.activeElement === document.body) status.focus({ preventScroll: true });
    this.onDraw();
  }
}
