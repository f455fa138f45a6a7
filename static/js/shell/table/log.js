/** Keeps a game's moves, and writes each turn into the feed in the game's own words. */

import { el, replace, spoken } from "../dom.js";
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

const LATEST_LINES = 3;
const LATEST_MS = 5000;

export class TurnLog {
  /** @type {Move[]} */
  moves = [];
  /** The latest turn's lines. @type {string[]} */
  #said = [];
  /** A glimpse of the log, for when it is folded away. */
  latest = el("div", { class: "log-latest", "aria-hidden": true });
  #latestTimer = 0;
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
    this.#glimpse([]);
    this.#feed.clear("turn-");
    /** @type {Map<number, Move[]>} */
    const turns = new Map();
    for (const move of moves) turns.set(move.turn, [...(turns.get(move.turn) ?? []), move]);
    for (const turn of turns.values()) this.#write(turn);
  }

  /** Writes and announces the last of `moves`. @param {boolean} isNews False for your own move. */
  tellLatest(isNews) {
    const latest = this.moves.at(-1)?.turn;
    const turn = this.moves.filter((move) => move.turn === latest);
    const said = turn.length > 1 ? this.#said : [];
    const lines = this.#write(turn);
    this.#glimpse(isNews ? lines.slice(-LATEST_LINES) : []);
    for (const text of this.#said) {
      if (said.includes(text)) said.splice(said.indexOf(text), 1);
      else this.#feed.announce(text);
    }
  }

  /** @param {HTMLElement[]} lines */
  #glimpse(lines) {
    const copy = (/** @type {Node} */ line) => [...line.cloneNode(true).childNodes];
    replace(
      this.latest,
      lines.map((line) => el("p", {}, copy(line))),
    );
    clearTimeout(this.#latestTimer);
    if (lines.length) this.#latestTimer = setTimeout(() => replace(this.latest), LATEST_MS);
  }

  /** @param {Move[]} turn */
  #write(turn) {
    const late = new Set(turn.filter(({ by }) => by === "timeout").map(({ seat }) => seat));
    const lines = [
      ...[...late].map((seat) => ({ seat, parts: ["ran out of time"] })),
      ...this.#narrator.describe(turn),
    ].map((line) => this.#line(line));
    this.#said = lines.map(aloud);
    this.#feed.put(`turn-${turn[0].turn}`, turn[0].at, el("div", { class: "log-turn" }, lines));
    return lines;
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

/** Its words, less those of pictures that are also spelled out. @param {Node} node @returns {string} */
function aloud(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return node.getAttribute("aria-hidden") === "true"
    ? ""
    : [...node.childNodes].map(aloud).join("");
}
