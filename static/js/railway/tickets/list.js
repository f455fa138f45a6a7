/** A row of held tickets. Pointing at one, or pressing it, singles it out on a map. */

import { el, redraw, setAttributes, spoken } from "../../shell/dom.js";
import { frameTickets } from "../framing.js";
import { progressOf, ticketFace, ticketLabel, traceOf } from "./ticket.js";

/** @import { Viewport } from "../../shell/viewport.js" */
/** @import { BoardView } from "../board/board.js" */
/** @import { Board } from "../board/types.js" */
/** @import { HeldTicket } from "../types.js" */
/** @import { Wallet } from "./ticket.js" */
/** @typedef {{map: BoardView, viewport: Viewport}} Chart */

export class TicketList {
  element = el("div", { class: "ticket-list", role: "group", "aria-label": "Tickets" });
  #board;
  #map;
  #viewport;
  /** @type {Wallet | null} */
  #wallet = null;
  #traced = false;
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
   * @param {boolean} traced Whether the map shows them while none is singled out.
   */
  show(wallet, traced) {
    if (wallet?.seat !== this.#wallet?.seat || traced !== this.#traced) this.#pressed = null;
    this.#wallet = wallet;
    this.#traced = traced;
    const tickets = (wallet?.tickets ?? []).toSorted((p, q) => +p.complete - +q.complete);
    const drawn = [tickets.map(({ ticket, complete }) => [ticket, complete]), wallet?.final];
    redraw(this.element, drawn, () => {
      this.#pointed = this.#pressed = null;
      return wallet && tickets.map((held) => this.#button(held, wallet));
    });
    this.#trace();
  }

  /** @param {HeldTicket} held @param {Wallet} wallet */
  #button(held, wallet) {
    const [{ ticket }, progress] = [held, progressOf(held, wallet)];
    /** @param {number | null} pointed */
    const point = (pointed) => {
      this.#pointed = pointed;
      this.#trace();
    };
    const label = spoken(ticketLabel(this.#board, ticket, progress));
    const attributes = {
      type: "button",
      class: "ticket-button",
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
    return el("button", attributes, ticketFace(this.#board, ticket, progress), label);
  }

  #trace() {
    const [wallet, only] = [this.#wallet, this.#pointed ?? this.#pressed];
    for (const button of this.element.querySelectorAll("button")) {
      setAttributes(button, { "aria-pressed": button.dataset.key === `ticket-${this.#pressed}` });
    }
    if (!wallet) return this.#map.trace([]);
    const shown = wallet.tickets.filter(({ ticket, complete }) =>
      only === null ? this.#traced && (wallet.final || !complete) : ticket === only,
    );
    this.#map.trace(shown.map((held) => traceOf(this.#board, held, wallet)));
  }
}
