/** What can be built, what it costs, and how many are left. */

import { button } from "../../shell/controls.js";
import { el, redraw, spoken } from "../../shell/dom.js";
import { can } from "../../shell/legal.js";
import { withColon, within } from "../../shell/table/sentence.js";
import { gettext, ngettext, parts, pgettext } from "../../shell/words.js";
import { pieceSymbol, symbol } from "../art.js";
import { piles } from "../sums.js";
import { cardsInWords } from "../words/names.js";
import { building } from "./building.js";

/** @typedef {import("../types.js").State} State */
/** @typedef {import("../types.js").Piece | "dev_card"} Ware */

const WARES = /** @type {const} */ ([
  {
    ware: "road",
    name: gettext("Road"),
    stock: "roads",
    points: 0,
    use: gettext("Leads to new corners, and costs {cards}"),
  },
  {
    ware: "settlement",
    name: gettext("Settlement"),
    stock: "settlements",
    points: 1,
    use: gettext("Collects cards, and costs {cards}"),
  },
  {
    ware: "city",
    name: gettext("City"),
    stock: "cities",
    points: 2,
    use: gettext("Collects twice the cards, and costs {cards}"),
  },
  {
    ware: "dev_card",
    name: pgettext("short for Development card", "Development"),
    stock: null,
    points: 0,
    use: gettext("May be a knight, a point or a windfall, and costs {cards}"),
  },
]);

export class BuildMenu {
  #slots = WARES.map(() => el("li"));
  #goal = el("span", { class: "goal" });
  element = el(
    "section",
    { class: "island-panel island-build" },
    el("h2", {}, pgettext("heading", "Build"), " ", this.#goal),
    el("ul", {}, this.#slots),
  );

  /**
   * @param {import("../types.js").Table} table
   * @param {import("./placing.js").Placing} placing
   * @param {import("../trade/trading.js").Trading} trading
   */
  constructor(table, placing, trading) {
    this.table = table;
    this.placing = placing;
    this.trading = trading;
  }

  /** @param {State} state */
  render(state) {
    const { board, view, me, seat } = state;
    const playing = me !== null && !this.table.readOnly;
    redraw(this.#goal, board.target, () =>
      ngettext("{count} point to win", "{count} points to win", board.target),
    );
    for (const [index, { ware, name, stock, points, use }] of WARES.entries()) {
      const allowed = can(state, ware === "dev_card" ? "buy_card" : `build_${ware}`);
      const left = !stock ? view.deck : seat === null ? null : view.players[seat][stock];
      const chosen = this.placing.only === ware;
      const price = costMarks(board.costs[ware], view.round ? me?.hand : undefined);
      redraw(this.#slots[index], [allowed, left, chosen, price, playing], () => {
        const cards = cardsInWords(board.costs[ware]);
        const face = [
          ware === "dev_card" ? symbol("development") : pieceSymbol(ware, seat),
          el(
            "b",
            {},
            ware === "dev_card" ? within(gettext("Development card"), name) : name,
            points > 0 && el("i", {}, " ", ngettext("{count} pt", "{count} pts", points)),
          ),
          spoken(`${withColon("", gettext("costs {cards}", { cards }))}. `),
          left !== null && el("small", {}, ngettext("{count} left", "{count} left", left)),
          el(
            "span",
            { class: "island-cost" },
            price.map(({ resource, held }) =>
              el("span", { "data-card": resource, "data-missing": !held }, symbol(resource)),
            ),
          ),
        ];
        const shared = { class: "island-ware", title: parts(use, { cards }).join("") };
        if (!playing) return el("div", shared, face);
        return button(face, () => (allowed ? this.#choose(ware) : this.#refuse(ware, left)), {
          ...shared,
          "data-key": `build-${ware}`,
          "data-means": ware,
          "aria-disabled": !allowed,
          "aria-pressed": ware === "dev_card" ? null : chosen,
        });
      });
    }
  }

  /** @param {Ware} ware */
  #choose(ware) {
    if (ware !== "dev_card") this.placing.toggle(ware);
  }

  /** Says why not, and offers to trade for what is missing.
   * @param {Ware} ware @param {number | null} left */
  #refuse(ware, left) {
    // The server judges the cost before the place, so any place will do to ask why not.
    this.table.explain(ware === "dev_card" ? { type: "buy_card" } : building(ware, 0));
    if (left) this.trading.seek(this.trading.state.board.costs[ware]);
  }

  /** Buying spends cards, so like a place on the board a finger has to confirm it.
   * @param {State} state @returns {import("../../shell/contract.js").Target[]} */
  targets(state) {
    if (!can(state, "buy_card")) return [];
    const label = gettext(
      "Buy a development card for {cards}. May be a knight, a point or a windfall.",
      { cards: cardsInWords(state.board.costs.dev_card) },
    );
    const choose = () => this.table.act({ type: "buy_card" });
    return [{ key: "buy", label, node: this.#slots[WARES.length - 1], choose }];
  }
}

/**
 * One mark for each card of a cost, and whether the hand has it.
 * @param {import("../types.js").Cards} cost
 * @param {import("../types.js").Hand} [hand]
 */
function costMarks(cost, hand) {
  return piles(cost).flatMap(({ resource, count }) =>
    Array.from({ length: count }, (_, nth) => ({ resource, held: !hand || nth < hand[resource] })),
  );
}
