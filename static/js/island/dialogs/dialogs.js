/** The game's dialogs, none of which the opening needs. */

import { can } from "../../shell/legal.js";
import { Development } from "./development.js";
import { Discarding } from "./discard.js";
import { chooseVictim } from "./victim.js";

/** @import { State, Table } from "../types.js" */

export class Dialogs {
  /** @type {import("../../shell/dialog.js").Dialog | null} */
  #victims = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.development = new Development(table);
    this.discarding = new Discarding(table);
  }

  /** @param {State} state */
  render(state) {
    if (!can(state, "move_robber")) this.#victims?.close();
    this.development.render(state);
    this.discarding.render(state);
  }

  /** @param {State} state @param {number} hex @param {number[]} victims */
  chooseVictim(state, hex, victims) {
    this.#victims?.close();
    this.#victims = chooseVictim(this.table, state, hex, victims);
  }
}
