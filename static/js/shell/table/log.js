/** Keeps a game's moves, and writes each turn into the feed in the game's own words. */

import { el, replace, spoken } from "../dom.js";
import { emblem } from "../emblems.js";
import { icon } from "../icons.js";
import { gettext } from "../words.js";
import { sentence } from "./sentence.js";

/** @typedef {import("../contract.js").Move} Move */
/** @typedef {import("../contract.js").LogLine} LogLine */

/**
 * @typedef {object} Narrator
 * @property {(moves: Move[]) => LogLine[]} describe
 * @property {(seat: number) => string} name
 * @property {(seat: number) => boolean} isPerson
 * @property {(place: unknown) => void} point
 */

const LATEST_LINES = 3;
const LATEST_MS = 5000;

export class TurnLog {
  /** @type {Move[]} */
  moves = [];
  /** The latest turn's lines. @type {string[]} */
  #said = [];
  /** The keys of the lines that the reader has unfolded. @type {Set<string | undefined>} */
  #unfolded = new Set();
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
    this.glimpse([]);
    this.#feed.clear("turn-");
    this.#feed.follow();
    this.#feed.hush();
    for (const turn of inTurns(moves)) this.#write(turn);
  }

  /** The same lines, to show somewhere else. @param {Move[]} moves Whole turns. */
  retell(moves) {
    return inTurns(moves).map((turn) => el("div", { class: "log-turn" }, this.#blocks(turn)));
  }

  /** Writes and announces the last of `moves`. @param {boolean} isNews False for your own move. */
  tellLatest(isNews) {
    const latest = this.moves.at(-1)?.turn;
    const turn = this.moves.filter((move) => move.turn === latest);
    const said = turn.length > 1 ? this.#said : [];
    const lines = this.#write(turn);
    this.glimpse(isNews ? lines.slice(-LATEST_LINES) : []);
    for (const text of this.#said) {
      if (said.includes(text)) said.splice(said.indexOf(text), 1);
      else this.#feed.announce(text);
    }
  }

  /** @param {Element[]} lines */
  glimpse(lines) {
    const copy = (/** @type {Node} */ line) => [...line.cloneNode(true).childNodes];
    replace(
      this.latest,
      lines.map((line) => el("p", {}, copy(line))),
    );
    clearTimeout(this.#latestTimer);
    if (lines.length) this.#latestTimer = setTimeout(() => replace(this.latest), LATEST_MS);
  }

  /** Gives its lines, less those that are folded away. @param {Move[]} turn */
  #write(turn) {
    const blocks = this.#blocks(turn);
    const entry = el("div", { class: "log-turn" }, blocks);
    this.#said = blocks.flatMap((block) => [...new Set(linesIn(block).map(aloud))]);
    this.#feed.put(`turn-${turn[0].turn}`, turn[0].at, entry);
    return blocks.map((block) => linesIn(block)[0]);
  }

  /** @param {Move[]} turn */
  #blocks(turn) {
    const { describe, name, isPerson } = this.#narrator;
    /** @param {...Move["by"]} movers */
    const seatsMovedBy = (...movers) => [
      ...new Set(turn.filter(({ by }) => movers.includes(by)).map(({ seat }) => seat)),
    ];
    const own = seatsMovedBy("player", "timeout");
    const stoodIn = seatsMovedBy("bot", "watchdog").filter(isPerson);
    const shared = stoodIn.filter((seat) => own.includes(seat));
    /** @param {number} seat */
    const mover = (seat) =>
      stoodIn.includes(seat) && !shared.includes(seat)
        ? gettext("A bot for {name}", { name: name(seat) })
        : name(seat);
    return [
      ...seatsMovedBy("timeout").map((seat) => ({
        seat,
        says: gettext("{player} ran out of time"),
      })),
      ...shared.map((seat) => ({
        seat,
        says: gettext("{player} was away, so a bot made some of these moves"),
      })),
      ...describe(turn),
    ].map((line) => this.#block(line, mover));
  }

  /** @param {LogLine} line @param {(seat: number) => string} mover */
  #block(line, mover) {
    const { details = [], key } = line;
    if (!details.length) return this.#line("p", line, mover);
    const summary = this.#line("summary", line, mover);
    summary.dataset.key = `log-${key}`;
    const block = el(
      "details",
      { class: "log-fold", open: key !== undefined && this.#unfolded.has(key) },
      summary,
      details.map((detail) => this.#line("p", detail, mover)),
    );
    // Not on `toggle`, which comes later, when the next move may have written the turn again.
    summary.addEventListener("click", () => this.#unfolded[block.open ? "delete" : "add"](key));
    return block;
  }

  /** @param {"p" | "summary"} tag @param {LogLine} line @param {(seat: number) => string} mover */
  #line(tag, { seat, place, secret, ...wording }, mover) {
    const { point } = this.#narrator;
    /** @type {HTMLElement} */
    const line = el(
      tag,
      { class: secret ? "log-line is-secret" : "log-line" },
      secret ? icon("lock") : seat !== null && emblem(seat),
      el(
        "span",
        {},
        secret && spoken(`${gettext("Only you see this:")} `),
        sentence(wording, seat === null ? null : mover(seat)),
      ),
    );
    if (place == null) return line;
    line.classList.add("has-place");
    // Not on entering, which a resting mouse does as the lines pass under it.
    for (const type of ["pointermove", "pointerdown"])
      line.addEventListener(type, () => point(place));
    // A finger leaves as it lifts, so its place stays until the next touch.
    line.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse") point(null);
      else addEventListener("pointerover", () => point(null), { once: true, capture: true });
    });
    return line;
  }
}

/** @param {Move[]} moves */
function inTurns(moves) {
  /** @type {Map<number, Move[]>} */
  const turns = new Map();
  for (const move of moves) turns.set(move.turn, [...(turns.get(move.turn) ?? []), move]);
  return [...turns.values()];
}

/** @param {Element} block */
const linesIn = (block) => (block.matches("details") ? [...block.children] : [block]);

/** Its words, less those of pictures that are also spelled out. @param {Node} node @returns {string} */
function aloud(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  return node.getAttribute("aria-hidden") === "true"
    ? ""
    : [...node.childNodes].map(aloud).join("");
}
