/** Puts the board, the panels and the dialogs on the table, and hands each of them every state. */

import { LANDSCAPE } from "../shell/sizes.js";
import { IslandBoard } from "./board/board.js";
import { Guide } from "./board/guide.js";
import { BuildMenu } from "./build-menu.js";
import { Development } from "./dialogs/development.js";
import { Discarding } from "./dialogs/discard.js";
import { Effects } from "./effects.js";
import { Hand } from "./hand.js";
import { locateHint } from "./hints.js";
import { Ledger } from "./ledger.js";
import { Placing } from "./placing.js";
import { tipsFor } from "./tips.js";
import { TradePanel } from "./trade/panel.js";

/** @typedef {import("./types.js").State} State */

export class Scene {
  /** @param {import("./types.js").Table} table @param {State} state */
  constructor(table, state) {
    this.table = table;
    this.state = state;
    this.board = new IslandBoard(state.board);
    this.guide = new Guide(this.board.picture, table.name);
    this.placing = new Placing(table, this.board);
    this.menu = new BuildMenu(table, this.placing);
    this.ledger = new Ledger(table.name, state.board.target);
    this.trade = new TradePanel(table, state);
    this.discarding = new Discarding(table);
    this.development = new Development(table);
    this.hand = new Hand(table, state, {
      trade: () => this.trade.open(),
      development: () => this.development.open(),
    });
    this.effects = new Effects(table, this.board, this.hand, this.ledger.bank);

    const { board, supply, hand } = table.regions;
    board.append(this.board.viewport.element, this.guide.note, this.guide.description);
    supply.append(this.menu.element, this.ledger.element);
    // The island is as tall as it is wide, so on a phone held sideways the hand goes beside it.
    const landscape = matchMedia(LANDSCAPE);
    const placeHand = () => (landscape.matches ? supply : hand).append(this.hand.element);
    landscape.addEventListener("change", placeHand, { signal: table.signal });
    placeHand();
  }

  /** @param {State} state */
  render(state) {
    this.state = state;
    this.board.update(state.view);
    this.ledger.render(state.view);
    const { guide, placing, menu, hand, trade, development, discarding, table } = this;
    for (const part of [guide, placing, menu, hand, trade, development, discarding]) {
      part.render(state);
    }
    table.setTargets([...placing.targets(state), ...menu.targets(state)]);
    if (!table.readOnly) for (const [key, text] of tipsFor(state)) table.tip(key, text);
  }

  /** @param {import("./types.js").Action} action */
  showHint(action) {
    if (action.type === "discard") this.discarding.choose(action.cards);
    // An offer that everyone has declined shows only in the panel.
    if (action.type === "withdraw_trade") this.trade.open();
    if ("give" in action) {
      const partner = action.type === "trade_bank" ? "bank" : "players";
      const to = action.type === "counter_trade" ? action.offer : partner;
      this.trade.propose({ give: action.give, get: action.get, to });
    }
    this.placing.only = null;
    this.table.refresh();
    return locateHint(action, this.state.board, this.table.name);
  }
}
