/** Keeps a game's moves, and writes each turn into the feed in the game's own words. */

import { el, spoken } from "../dom.js";
import { emblem } from "../emblems.js";
import { icon } from "../icons.js";

/** @typedef {import("../contract.js").Move} Move */
/** @typedef {import("../contract.js").LogLine} LogLine */

/**
 * @typedef {object} Narrator
 * @property {(moves: Move[]) => LogLine[]} describe
 * @property {(seat: number) => string} name
 * @property {(place: unknown) => void} point
 */

export class TurnLog {
  /** @type {Move[]} */
  moves = [];
  /** The latest turn's lines. @type {string[]} */
  #said = [];
  #feed;
  #narrator;

  /** @param {import("./feed.js").Feed} feed @param {Narrator} narrator */
  constructor(feed, narrator) {
    this.#feed = feed;
    this.#narrator = narrator;
  }

  /** @param {Move[]} moves */
  reset(moves) {
    this.moves = [...moves];
    this.#feed.clear("turn-");
    /** @type {Map<number, Move[]>} */
    const turns = new Map();
    for (const move of moves) turns.set(move.turn, [...(turns.get(move.turn) ?? []), move]);
    for (const turn of turns.values()) this.#write(turn);
  }

  /** Writes and announces the last of `moves`. */
  tellLatest() {
    const latest = this.moves.at(-1)?.turn;
    const turn = this.moves.filter((move) => move.turn === latest);
    const said = turn.length > 1 ? this.#said : [];
    this.#write(turn);
    for (const text of this.#said) {
      if (said.includes(text)) said.splice(said.indexOf(text), 1);
      else this.#feed.announce(text);
    }
  }

  /** @param {Move[]} turn */
  #write(turn) {
    const late = new Set(turn.filter(({ by }) => by === "timeout").map(({ seat }) => seat));
    const lines = [
      ...[...late].map((seat) => ({ seat, parts: ["ran out of time"] })),
      ...this.#narrator.describe(turn),
    ].map((line) => this.#line(line));
    this.#said = lines.map((line) => line.textContent ?? "");
    this.#feed.put(`turn-${turn[0].turn}`, turn[0].at, el("div", { class: "log-turn" }, lines));
  }

  /** @param {LogLine} line */
  #line({ seat, parts, place, secret }) {
    const { name, point } = this.#narrator;
    const line = el(
      "p",
      { class: secret ? "log-line is-secret" : "log-line" },
      secret ? icon("lock") : seat !== null && emblem(seat),
      el(
        "span",
        {},
        secret && spoken("Only you see this: "),
        seat !== null && [el("b", {}, el("bdi", {}, name(seat))), " "],
        parts,
      ),
    );
    if (place == null) return line;
    line.classList.add("has-place");
    line.addEventListener("pointerenter", () => point(place));
    // A finger leaves as it lifts, so its place stays until the next touch.
    line.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse") point(null);
      else addEventListener("pointerover", () => point(null), { once: true, capture: true });
    });
    return line;
  }
}
