/** The standing choice to decline someone's offers. It never looks at the hand, so it tells nothing. */

import { button } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { icon, lineIcon } from "../../shell/icons.js";
import { ofType } from "../../shell/legal.js";
import { gettext, parts } from "../../shell/words.js";
import { named } from "./terms.js";

/** @import { State, Table } from "../types.js" */
/** A player's id, or all bots. @typedef {number | "bots"} Party */

export const declineIcon = () => lineIcon("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM5.7 5.7l12.6 12.6");

export class Declining {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @returns {Party[]} */
  get parties() {
    return this.table.memory.room.get("declining") ?? [];
  }

  /** @param {number} seat */
  covers(seat) {
    const { player, automatic } = this.table.who(seat);
    return this.parties.some((party) => (party === "bots" ? automatic : party === player));
  }

  /** The answer that the choice gives, if an offer is waiting for one. @param {State} state */
  answer({ legal, view }) {
    const decline = ofType(legal, "answer_trade").find(({ accept }) => !accept);
    return decline && this.covers(view.turn) ? decline : null;
  }

  /** For the foot of an offer. @param {number} seat Its maker. */
  shortcut(seat) {
    const { player, automatic } = this.table.who(seat);
    const party = automatic || player === null ? "bots" : player;
    const words =
      party === "bots"
        ? [gettext("Always decline bots")]
        : parts(gettext("Always decline {name}"), { name: named(this.table.name(seat)) });
    return button([declineIcon(), ...words], () => this.#set(party, true), {
      kind: "quiet small tray-always",
      "data-key": "always-decline",
    });
  }

  /** A switch for each other person, and one for the bots. @param {State} state */
  switches({ seat: viewer, view }) {
    const rivals = [...view.players.keys()]
      .filter((seat) => seat !== viewer)
      .map((seat) => ({ seat, ...this.table.who(seat) }));
    return el(
      "fieldset",
      { class: "tray-declining" },
      el("legend", {}, gettext("Always decline offers from")),
      rivals.map(
        ({ seat, player }) =>
          player !== null && this.#switch(player, seat, emblem(seat), this.table.name(seat)),
      ),
      rivals.some(({ automatic }) => automatic) &&
        this.#switch("bots", "bots", icon("bot"), gettext("All bots")),
    );
  }

  /** @param {Party} party @param {number | string} key @param {Element} mark @param {string} name */
  #switch(party, key, mark, name) {
    const checked = this.parties.includes(party);
    const onchange = () => this.#set(party, !checked);
    const box = el("input", { type: "checkbox", checked, onchange, "data-key": `shun-${key}` });
    return el("label", {}, box, mark, named(name));
  }

  /** @param {Party} party @param {boolean} declined */
  #set(party, declined) {
    const others = this.parties.filter((it) => it !== party);
    this.table.memory.room.set("declining", declined ? [...others, party] : others);
    this.table.refresh();
  }
}
