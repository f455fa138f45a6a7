/** The bank, the two awards and the rolls so far: beside the board, or on small screens a tap away. */

import { iconButton } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el, redraw } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { within } from "../../shell/table/sentence.js";
import { gettext, ngettext } from "../../shell/words.js";
import { symbol } from "../art.js";
import { rollChart } from "../counting/charts.js";
import { RESOURCES } from "../sums.js";
import { AWARDS, awardSize } from "../words/names.js";
import { ownRules } from "../words/own-rules.js";
import { SAID } from "../words/resources.js";

/** @typedef {import("../types.js").View} View */

export class Ledger {
  bank = el("ul");
  #awards = el("ul");
  #rolls = el("div");
  /** @type {import("../../shell/dialog.js").Dialog | null} */
  #dialog = null;
  #details = el(
    "div",
    { class: "island-details" },
    panel("island-awards", gettext("Awards"), this.#awards),
    panel("island-history", gettext("Dice so far"), this.#rolls),
  );
  element = el(
    "div",
    { class: "island-ledger" },
    panel("island-bank", gettext("Bank"), this.bank),
    iconButton("chart", gettext("Awards and dice so far"), () => this.#open()),
    this.#details,
  );

  /** @param {(seat: number) => string} name @param {import("../types.js").Board} board */
  constructor(name, board) {
    this.name = name;
    this.target = board.target;
    const rules = ownRules(board).map((rule) => el("li", {}, rule));
    this.element.classList.toggle("has-rules", rules.length > 0);
    if (rules.length)
      this.#details.append(panel("island-rules", gettext("At this table"), el("ul", {}, rules)));
  }

  /** @param {View} view */
  render(view) {
    redraw(this.bank, view.bank, () =>
      RESOURCES.map((resource) =>
        el(
          "li",
          {
            "data-card": resource,
            title: gettext("{cards} in the bank", {
              cards: SAID[resource].some(view.bank[resource]),
            }),
          },
          symbol(resource),
          el("b", {}, within(SAID[resource].some(view.bank[resource]), view.bank[resource])),
        ),
      ),
    );
    const awards = [
      this.#award(view, "longest_road", "road_length", gettext("First to 5 roads in a row")),
      this.#award(view, "largest_army", "knights", gettext("First to play 3 knights")),
    ];
    redraw(this.#awards, awards, () =>
      awards.map(({ award, holder, text }) =>
        el(
          "li",
          { class: holder === null ? null : "is-held" },
          symbol(award === "largest_army" ? "knight" : "road_building"),
          el("b", {}, AWARDS[award]),
          el("small", {}, within(gettext("+2 points"), "+2")),
          el("span", {}, holder !== null && emblem(holder), text),
        ),
      ),
    );
    redraw(this.#rolls, view.rolls, () => rollChart(view.rolls));
  }

  /**
   * @param {View} view
   * @param {import("../types.js").Award} award
   * @param {"road_length" | "knights"} measure
   * @param {string} unclaimed
   */
  #award(view, award, measure, unclaimed) {
    const holder = view[award];
    if (holder === null) return { award, holder, text: unclaimed };
    const size = awardSize(award, view.players[holder][measure]);
    return { award, holder, text: `${this.name(holder)}, ${size}` };
  }

  #open() {
    this.#dialog ??= openDialog({
      title: ngettext("First to {count} point wins", "First to {count} points wins", this.target),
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
