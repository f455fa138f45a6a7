/** A row of held tickets. Pointing at one, or pressing it, singles it out on a map. */

import { el, redraw, setAttributes, spoken } from "../../shell/dom.js";
import { gettext } from "../../shell/words.js";
import { frameTickets } from "../board/framing.js";
import { ticketFace, ticketLabel, traceOf } from "./ticket.js";

/** @import { Viewport } from "../../shell/viewport.js" */
/** @import { BoardView } from "../board/board.js" */
/** @import { Board } from "../board/types.js" */
/** @import { Held, Wallet } from "./ticket.js" */
/** @typedef {{map: BoardView, viewport: Viewport}} Chart */

/** With more than this in play, the completed ones are put by as stubs. */
const FEW = 3;

export class TicketList {
  element = el("div", { class: "ticket-list", role: "group", "aria-label": gettext("Tickets") });
  #board;
  #map;
  #viewport;
  /** @type {Wallet | null} */
  #wallet = null;
  /** @type {number[]} */
  #traced = [];
  /** @type {number | null} */
  #pointed = null;
  /** @type {number | null} */
  #pressed = null;
  #lookBack = () => {};

  /** @param {Board} board @param {Chart} chart */
  constructor(board, { map, viewport }) {
    this.#board = board;
    this.#map = map;
    this.#viewport = viewport;
  }

  /**
   * @param {Wallet | null} wallet
   * @param {number[]} traced Those that the map shows while none is singled out.
   */
  show(wallet, traced) {
    if (wallet?.seat !== this.#wallet?.seat || `${traced}` !== `${this.#traced}`) {
      this.#pressed = null;
    }
    this.#wallet = wallet;
    this.#traced = traced;
    const tickets = wallet?.tickets ?? [];
    const drawn = tickets.map(({ ticket, tag, progress }) => [ticket, tag, progress]);
    redraw(this.element, [drawn, wallet?.final], () => {
      this.#pointed = this.#pressed = null;
      const crowded = !wallet?.final && tickets.length > FEW;
      const stubs = tickets.filter(({ complete }) => crowded && complete);
      const whole = tickets.filter((held) => !stubs.includes(held));
      return [this.#pile("ticket-pile", whole), this.#pile("ticket-pile is-stubs", stubs)];
    });
    this.#trace();
  }

  /** @param {string} name @param {Held[]} tickets */
  #pile(name, tickets) {
    const buttons = tickets.map((held) => this.#button(held));
    return tickets.length > 0 && el("div", { class: name }, buttons);
  }

  /** @param {Held} held */
  #button(held) {
    const { ticket } = held;
    /** @param {number | null} pointed */
    const point = (pointed) => {
      this.#pointed = pointed;
      this.#trace();
    };
    const label = ticketLabel(this.#board, held);
    const attributes = {
      type: "button",
      class: "ticket-button",
      title: label,
      "data-key": `ticket-${ticket}`,
      onpointerenter: () => point(ticket),
      onpointerleave: () => point(null),
      onfocus: () => point(ticket),
      onblur: () => point(null),
      onclick: () => {
        if (this.#pressed === null) this.#lookBack = this.#viewport.bookmark();
        this.#pressed = this.#pressed === ticket ? null : ticket;
        if (this.#pressed === null) this.#lookBack();
        else frameTickets(this.#viewport, this.#board, [ticket]);
        point(null);
      },
    };
    return el("button", attributes, ticketFace(this.#board, held), spoken(label));
  }

  #trace() {
    const [wallet, only] = [this.#wallet, this.#pointed ?? this.#pressed];
    for (const button of this.element.querySelectorAll("button")) {
      setAttributes(button, { "aria-pressed": button.dataset.key === `ticket-${this.#pressed}` });
    }
    if (!wallet) return this.#map.trace([]);
    const shown = wallet.tickets.filter(({ ticket }) =>
      only === null ? this.#traced.includes(ticket) : ticket === only,
    );
    this.#map.trace(shown.map((held) => traceOf(this.#board, held, wallet)));
  }
}
