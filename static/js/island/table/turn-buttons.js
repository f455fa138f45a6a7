/** The three buttons of a turn: roll, trade and end. Whoever only watches sees just the dice. */

import { button } from "../../shell/controls.js";
import { el, redraw } from "../../shell/dom.js";
import { attempt, can } from "../../shell/legal.js";
import { within } from "../../shell/table/sentence.js";
import { gettext, ngettext, pgettext } from "../../shell/words.js";
import { dice } from "../dice.js";
import { mayTrade } from "../trade/stakes.js";

/** @typedef {import("../types.js").State} State */

/** @param {string} does @param {string} key */
const shortcut = (does, key) => ({ title: `${does} (${key})`, "aria-keyshortcuts": key });

export class TurnButtons {
  #roll = el("div", { class: "island-roll" });
  #buttons = el("div", { class: "island-turn-buttons" });
  element = el("div", { class: "island-turn" }, this.#roll, this.#buttons);

  /** @param {import("../types.js").Table} table @param {import("../trade/tray.js").Tray} tray */
  constructor(table, tray) {
    this.table = table;
    this.tray = tray;
  }

  /** @param {State} state */
  render(state) {
    const { me, view } = state;
    const playing = me !== null && !this.table.readOnly && !state.result;
    const [roll, end] = [can(state, "roll"), can(state, "end_turn")];
    const rolls = view.rolls.reduce((a, b) => a + b);
    const short = !!view.short_turn && view.turn === state.seat;
    redraw(this.#roll, [view.dice, rolls, roll, playing, short], () =>
      playing ? this.#rollButton(view.dice, roll, short) : view.dice && shownDice(view.dice),
    );
    const { isOpen, trading } = this.tray;
    const offers = trading.pressing.length;
    // With nothing left to spend, ending the turn is the one thing to do.
    const spent = end && !offers && !state.legal.some(({ type }) => /^(build|buy)_/.test(type));
    const idle = !offers && !mayTrade(state);
    redraw(this.#buttons, [playing, isOpen, offers, idle, end, spent], () =>
      playing
        ? [
            this.#tradeButton(offers, idle),
            button(gettext("End turn"), () => this.#try("end_turn"), {
              "data-key": "End turn",
              icon: "check",
              kind: spent ? "primary" : "",
              "aria-disabled": !end,
              ...shortcut(gettext("End your turn"), "E"),
            }),
          ]
        : null,
    );
  }

  /** @param {"roll" | "end_turn"} type */
  #try(type) {
    return attempt(this.table, this.tray.trading.state, { type });
  }

  /** It works at any time, since the tray also holds the choice of whose offers to decline.
   * @param {number} offers @param {boolean} idle */
  #tradeButton(offers, idle) {
    const { tray } = this;
    /** A key goes to the open tray, where a pointer would close it. @param {Event} event */
    const onclick = (event) =>
      tray.isOpen && event instanceof UIEvent && event.detail ? tray.trading.close() : tray.enter();
    const badge = el(
      "span",
      { class: "card-badge" },
      within(ngettext("{count} open offer", "{count} open offers", offers), offers),
    );
    return button([pgettext("button", "Trade"), offers > 0 && badge], onclick, {
      icon: "swap",
      kind: idle ? "is-idle" : "",
      "data-key": "Trade",
      "data-means": "trade",
      "aria-expanded": tray.isOpen,
      ...shortcut(gettext("Open the trade tray"), "T"),
    });
  }

  /** It never shares a place with End turn, so a double click can't throw a turn away.
   * @param {[number, number] | null} faces @param {boolean} allowed @param {boolean} short */
  #rollButton(faces, allowed, short) {
    const shown = faces && !allowed;
    const sum = shown ? faces[0] + faces[1] : 0;
    const words = sum
      ? within(gettext("Roll. The last was {sum}", { sum }), sum)
      : pgettext("button", "Roll");
    const face = [
      dice(faces ?? [5, 2]),
      el("b", {}, words),
      short && el("small", {}, gettext("Short turn")),
    ];
    return button(face, () => this.#try("roll"), {
      kind: allowed ? "primary" : shown ? "shows-roll" : "",
      "data-key": "Roll",
      "data-means": "roll",
      "aria-disabled": !allowed,
      ...shortcut(gettext("Roll the dice"), "R"),
    });
  }
}

/** @param {[number, number]} faces */
function shownDice(faces) {
  const sum = faces[0] + faces[1];
  const words = within(gettext("Last roll: {sum}", { sum }), sum);
  return el("p", { class: "shows-roll" }, dice(faces), el("b", {}, words));
}
