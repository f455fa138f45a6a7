/** The players along the table's edge. Choosing one highlights their pieces and names their figures. */

import { avatar, iconButton } from "../controls.js";
import { el, redraw, replace, setAttributes, spoken } from "../dom.js";
import { emblem } from "../emblems.js";
import { icon } from "../icons.js";
import { gettext, pgettext } from "../words.js";
import { levelWords } from "./levels.js";
import { inPoints, within } from "./sentence.js";

/** @typedef {import("../messages.js").Seat} Seat */
/** @typedef {import("../contract.js").Counts} Counts */

const SAYING_MS = 4000;

export class Plates {
  /** @type {number | null} */
  chosen = null;
  /** @type {HTMLElement[]} */
  plates;
  element;
  /** The chosen player's figures in words, since a finger has no tooltips to read. */
  legend = el("div", { class: "plate-legend" });
  #profile = el("div", { class: "plate-profile" });
  #highlight;
  #profileOf;
  /** @type {{name: string, counts: Counts["counts"]}[]} */
  #drawn = [];

  /**
   * @param {number} seats
   * @param {(seat: number | null) => void} highlight
   * @param {(seat: number) => Node | null | undefined} profile The game's own account of a player.
   */
  constructor(seats, highlight, profile) {
    this.#highlight = highlight;
    this.#profileOf = profile;
    this.plates = Array.from({ length: seats }, (_, seat) =>
      el("button", {
        type: "button",
        class: "plate",
        "data-seat": seat,
        "data-means": seat,
        "aria-pressed": false,
        title: gettext("Highlight what they have built"),
        onclick: () => this.choose(this.chosen === seat ? null : seat),
      }),
    );
    const named = { role: "group", "aria-label": gettext("Players"), "data-seats": seats };
    this.element = el("div", { class: "plates", ...named }, this.plates);
  }

  /** @param {number | null} seat */
  choose(seat) {
    if (seat === this.chosen) return;
    this.chosen = seat;
    for (const [index, plate] of this.plates.entries()) {
      setAttributes(plate, { "aria-pressed": index === seat });
    }
    this.#drawLegend();
    this.#highlight(seat);
  }

  /**
   * @param {number} index
   * @param {Seat} seat
   * @param {Counts} counts
   * @param {{mine: boolean, awaited: boolean}} marks
   */
  draw(index, seat, { score, scoreLabel, scoreSays, counts }, { mine, awaited }) {
    const plate = this.plates[index];
    plate.classList.toggle("is-awaited", awaited);
    plate.classList.toggle("is-mine", mine);
    plate.classList.toggle("is-away", isAway(seat));
    const figures = counts.map((count) => [count.value, phrase(count), count.tone]);
    const scored = scoreSays ?? (scoreLabel ? `${score} ${scoreLabel}` : inPoints(score));
    redraw(plate, [seat, score, scored, figures, mine, awaited], () => [
      el("span", { class: "plate-emblem" }, emblem(index), seat.avatar && avatar(seat)),
      el(
        "span",
        { class: seat.bot && !seat.stand_in ? "plate-name is-bot" : "plate-name" },
        el("bdi", {}, seat.name),
        awaited && spoken(`, ${pgettext("after a name", "to play")}`),
        mine && el("small", { class: "plate-you" }, pgettext("after a name", "you")),
        presence(seat),
        seat.deadline && el("span", { class: "countdown", "data-deadline": seat.deadline }),
      ),
      el(
        "span",
        { class: "plate-score", title: scoreLabel ?? gettext("points") },
        within(scored, score),
      ),
      el("span", { class: "plate-counts" }, counts.map(figure)),
    ]);
    this.#drawn[index] = { name: seat.name, counts };
    if (index === this.chosen) this.#drawLegend();
  }

  /** Shows a few words over a plate, for a moment. @param {number} seat @param {string} words */
  say(seat, words) {
    const plate = this.plates[seat];
    setAttributes(plate, { "data-says": words });
    setTimeout(() => plate.removeAttribute("data-says"), SAYING_MS);
  }

  #drawLegend() {
    const seat = this.chosen;
    const { name = "", counts = [] } = (seat !== null && this.#drawn[seat]) || {};
    redraw(this.legend, [seat, name, counts.map(phrase)], () => {
      if (seat === null) return null;
      const figures = counts.map((count) =>
        el("span", { class: "count" }, count.icon.cloneNode(true), phrase(count)),
      );
      const close = () => {
        this.plates[seat].focus({ preventScroll: true });
        this.choose(null);
      };
      return el(
        "div",
        { class: "notice" },
        el("p", { class: "legend-name" }, emblem(seat), el("bdi", {}, name)),
        iconButton("close", gettext("Show everyone's pieces"), close),
        this.#profile,
        el("div", { class: "legend-figures" }, figures),
      );
    });
    replace(this.#profile, seat !== null && this.#profileOf(seat));
  }
}

/** @param {Seat} seat */
export const isAway = (seat) => seat.connected === false && !seat.bot;

/** @param {Seat} seat */
function presence(seat) {
  if (isAway(seat))
    return el(
      "small",
      { title: gettext("Offline") },
      icon("offline"),
      spoken(pgettext("after a name", "offline")),
    );
  if (!seat.bot) return null;
  if (!seat.stand_in) {
    // A narrow plate has room only for the level's name.
    const { bot, name } = levelWords(seat.bot);
    const short = el("span", { class: "level-name", "aria-hidden": true }, name);
    return el("span", { class: "plate-level" }, icon("bot"), el("span", {}, bot), short);
  }
  const words = gettext("A bot is standing in");
  return el("small", { title: words }, icon("bot"), spoken(words));
}

/** @param {import("../contract.js").Count} count */
function figure(count) {
  return el(
    "span",
    { class: "count", "data-tone": count.tone, title: phrase(count) },
    el("span", { "aria-hidden": true }, count.icon),
    within(phrase(count), count.value),
  );
}

/** @param {import("../contract.js").Count} count */
const phrase = ({ says, value, label }) => says ?? `${value} ${label}`;
