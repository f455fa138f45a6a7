/** The bank, the two awards and the rolls so far: beside the board, or on small screens a tap away. */

import { iconButton } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { el, redraw, spoken } from "../shell/dom.js";
import { emblem } from "../shell/emblems.js";
import { plural } from "../shell/words.js";
import { symbol } from "./art.js";
import { rollChart } from "./charts.js";
import { AWARDS, RESOURCES } from "./words.js";

/** @typedef {import("./types.js").View} View */

export class Ledger {
  bank = el("ul");
  #awards = el("ul");
  #rolls = el("div");
  /** @type {import("../shell/dialog.js").Dialog | null} */
  #dialog = null;
  #details = el(
    "div",
    { class: "island-details" },
    panel("island-awards", "Awards", this.#awards),
    panel("island-history", "Dice so far", this.#rolls),
  );
  element = el(
    "div",
    { class: "island-ledger" },
    panel("island-bank", "Bank", this.bank),
    iconButton("chart", "Awards and dice so far", () => this.#open()),
    this.#details,
  );

  /** @param {(seat: number) => string} name @param {number} target */
  constructor(name, target) {
    this.name = name;
    this.target = target;
  }

  /** @param {View} view */
  render(view) {
    redraw(this.bank, view.bank, () =>
      RESOURCES.map((resource) =>
        el(
          "li",
          { "data-card": resource, title: `${view.bank[resource]} ${resource} in the bank` },
          symbol(resource),
          el("b", {}, view.bank[resource], spoken(` ${resource}`)),
        ),
      ),
    );
    const awards = [
      this.#award(view, "longest_road", "road_length", "road", "First to 5 roads in a row"),
      this.#award(view, "largest_army", "knights", "knight", "First to play 3 knights"),
    ];
    redraw(this.#awards, awards, () =>
      awards.map(({ award, holder, text }) =>
        el(
          "li",
          { class: holder === null ? null : "is-held" },
          symbol(award === "largest_army" ? "knight" : "road_building"),
          el("b", {}, AWARDS[award]),
          el("small", {}, "+2", spoken(" points")),
          el("span", {}, holder !== null && emblem(holder), text),
        ),
      ),
    );
    redraw(this.#rolls, view.rolls, () => rollChart(view.rolls));
  }

  /**
   * @param {View} view
   * @param {import("./types.js").Award} award
   * @param {"road_length" | "knights"} measure
   * @param {string} unit
   * @param {string} unclaimed
   */
  #award(view, award, measure, unit, unclaimed) {
    const holder = view[award];
    if (holder === null) return { award, holder, text: unclaimed };
    const size = plural(view.players[holder][measure], unit);
    return { award, holder, text: `${this.name(holder)}, ${size}` };
  }

  #open() {
    this.#dialog ??= openDialog({
      title: `First to ${this.target} points wins`,
      body: this.#details,
      onClose: () => {
        this.#dialog = null;
        this.element.append(this.#details);
      },
    });
  }
}

/** @param {string} name @param {string} title @param {HTMLElement} content */
function panel(name, title, content) {
  return el("section", { class: `island-panel ${name}` }, el("h2", {}, title), content);
}
