/** Your cards, and the three buttons of a turn: roll, trade and end. */

import { button } from "../shell/controls.js";
import { el, redraw, spoken } from "../shell/dom.js";
import { attempt, can } from "../shell/legal.js";
import { plural } from "../shell/words.js";
import { card, kindsIn } from "./cards.js";
import { dice } from "./dice.js";
import { RESOURCES } from "./words.js";

/** @typedef {import("./types.js").State} State */

export class Hand {
  #state;
  resources = el("ul", { class: "island-resources", "aria-label": "Your resource cards" });
  development = el("div", { class: "island-development" });
  #roll = el("div", { class: "island-roll" });
  #buttons = el("div", { class: "island-turn-buttons" });
  element = el(
    "div",
    { class: "island-hand" },
    el("div", { class: "island-held" }, this.resources, this.development),
    el("div", { class: "island-turn" }, this.#roll, this.#buttons),
  );

  /**
   * @param {import("./types.js").Table} table
   * @param {State} state
   * @param {{trade: () => void, development: () => void}} open
   */
  constructor(table, state, open) {
    this.table = table;
    this.#state = state;
    this.open = open;
  }

  /** @param {State} state */
  render(state) {
    this.#state = state;
    const { me, view } = state;
    const playing = me !== null && !this.table.readOnly && !state.result;
    this.element.classList.toggle("is-watching", !me);
    this.resources.hidden = !me;
    redraw(this.resources, me?.hand, () => me && RESOURCES.map((it) => pile(it, me.hand[it])));
    redraw(this.development, [me?.dev_cards, me?.playable], () => me && this.#fan(me));
    const [roll, end] = [can(state, "roll"), can(state, "end_turn")];
    const rolls = view.rolls.reduce((a, b) => a + b);
    redraw(this.#roll, [view.dice, rolls, roll, playing], () =>
      playing ? this.#rollButton(view.dice, roll) : view.dice && shownDice(view.dice),
    );
    const trade = end || (view.offers.length > 0 && state.legal.length > 0);
    // With nothing left to spend, ending the turn is the one thing to do.
    const spent = end && !state.legal.some(({ type }) => /^(build|buy)_/.test(type));
    redraw(this.#buttons, [playing, trade, end, spent], () =>
      playing
        ? [
            button("Trade", this.open.trade, { icon: "swap", "aria-disabled": !trade }),
            button("End turn", () => this.#try("end_turn"), {
              icon: "check",
              kind: spent ? "primary" : "",
              "aria-disabled": !end,
            }),
          ]
        : null,
    );
  }

  /** @param {"roll" | "end_turn"} type */
  #try(type) {
    return attempt(this.table, this.#state, { type });
  }

  /** It never shares a place with End turn, so a double click can't throw a turn away.
   * @param {[number, number] | null} faces @param {boolean} allowed */
  #rollButton(faces, allowed) {
    const shown = faces && !allowed;
    return button(
      [
        dice(faces ?? [5, 2]),
        shown && spoken("Roll. The last was "),
        el("b", {}, shown ? faces[0] + faces[1] : "Roll"),
      ],
      () => this.#try("roll"),
      {
        kind: allowed ? "primary" : shown ? "shows-roll" : "",
        "data-key": "Roll",
        "aria-disabled": !allowed,
      },
    );
  }

  /** @param {import("./types.js").Me} me */
  #fan({ dev_cards: held, playable }) {
    // The last lies on top, and should be one that can be played.
    const kinds = kindsIn(held).toReversed();
    if (!kinds.length) return null;
    const count = plural(
      kinds.reduce((sum, kind) => sum + held[kind], 0),
      "development card",
    );
    return button(
      [
        spoken(playable.length ? `${count}: you can play one` : count),
        ...kinds.map((kind) => card(kind, held[kind] > 1 ? held[kind] : null)),
      ],
      this.open.development,
      {
        class: playable.length ? "island-fan is-playable" : "island-fan",
        "data-key": "development",
      },
    );
  }
}

/** @param {import("./types.js").Resource} resource @param {number} count */
function pile(resource, count) {
  return el(
    "li",
    { "data-pile": resource, "data-depth": Math.min(count, 3) },
    card(resource, count),
    spoken(`${count} ${resource}`),
  );
}

/** @param {[number, number]} faces */
function shownDice(faces) {
  const sum = el("b", {}, spoken("Last roll: "), faces[0] + faces[1]);
  return el("p", { class: "shows-roll" }, dice(faces), sum);
}
