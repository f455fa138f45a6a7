/** Puts the board, the panels and the dialogs on the table, and hands each of them every state. */

import { Deferred } from "../../shell/deferred.js";
import { el } from "../../shell/dom.js";
import { LANDSCAPE, PORTRAIT } from "../../shell/sizes.js";
import { IslandBoard } from "../board/board.js";
import { Guide } from "../board/guide.js";
import { draftOf } from "../trade/draft.js";
import { Trading } from "../trade/trading.js";
import { Tray } from "../trade/tray.js";
import { locateMove } from "../words/hints.js";
import { tipsFor } from "../words/tips.js";
import { BuildMenu } from "./build-menu.js";
import { Effects } from "./effects.js";
import { Hand } from "./hand.js";
import { Ledger } from "./ledger.js";
import { Placing } from "./placing.js";
import { TurnButtons } from "./turn-buttons.js";

/** @typedef {import("../types.js").State} State */

export class Scene {
  /**
   * @param {import("../types.js").Table} table
   * @param {State} state
   * @param {import("../trade/declining.js").Declining} declining
   */
  constructor(table, state, declining) {
    this.table = table;
    this.state = state;
    this.board = new IslandBoard(state.board);
    this.guide = new Guide(this.board.picture, table.name);
    this.dialogs = new Deferred(table, async () => {
      const { Dialogs } = await import("../dialogs/dialogs.js");
      return new Dialogs(table);
    });
    this.placing = new Placing(table, this.board, this.dialogs);
    this.trading = new Trading(table, state, declining);
    this.tray = new Tray(this.trading);
    this.menu = new BuildMenu(table, this.placing, this.trading);
    this.ledger = new Ledger(table.name, state.board);
    this.hand = new Hand(this.trading, async () => (await this.dialogs.fetch()).development.open());
    this.buttons = new TurnButtons(table, this.tray);
    this.effects = new Effects(table, this);

    const { board, supply, hand } = table.regions;
    board.append(this.board.viewport.element, this.guide.description, this.tray.echo);
    this.ledger.element.append(this.guide.note);
    supply.append(this.menu.element, this.ledger.element, this.tray.element);
    // On a phone the hand shares a column with the tray, which borrows its room from the rest.
    const own = el("div", { class: "island-hand" }, this.hand.element, this.buttons.element);
    const phone = matchMedia(`${LANDSCAPE}, ${PORTRAIT}`);
    const placeHand = () => (phone.matches ? supply : hand).append(own);
    phone.addEventListener("change", placeHand, { signal: table.signal });
    placeHand();
  }

  /** @param {State} state */
  render(state) {
    this.state = state;
    this.board.update(state.view);
    this.ledger.render(state.view);
    this.trading.update(state);
    const { guide, placing, menu, hand, buttons, tray, dialogs, table } = this;
    table.regions.supply.classList.toggle("is-watching", !state.me);
    table.regions.supply.classList.toggle("is-opening", !state.view.round);
    // Long before a seven needs them: by then the connection may be down, or the site upgraded.
    if (state.seq) dialogs.fetch();
    // The tray comes after the buttons, to which it may hand the focus back.
    for (const part of [guide, placing, menu, hand, buttons, tray, dialogs.part])
      part?.render(state);
    table.setTargets([...placing.targets(state), ...menu.targets(state)]);
    if (!table.readOnly) for (const [key, text] of tipsFor(state)) table.tip(key, text);
  }

  /** @param {import("../types.js").Action} action */
  showHint(action) {
    const { trading } = this;
    this.placing.only = null;
    if (action.type === "discard") this.dialogs.part?.discarding.choose(action.cards);
    if ("give" in action) trading.propose(draftOf(action));
    else if ("offer" in action) trading.turnTo(action.offer);
    // On a phone the tray lies where the turn's buttons were.
    else trading.close();
    return locateMove(action, this.state.board, this.table.name);
  }
}
