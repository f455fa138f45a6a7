/** A destination ticket: its two cities, a small map, and a stub with its letter and its worth. */

import { el } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { gettext, ngettext, npgettext, parts } from "../../shell/words.js";
import { thumbnail } from "../board/thumbnail.js";
import { fromTo } from "../words/names.js";
import { colourOf, letterOf, ownTags } from "./letters.js";

/** @import { Board, Trace } from "../board/types.js" */
/** @import { Borrowing, HeldTicket, State, Table } from "../types.js" */
/** @typedef {NonNullable<Trace["state"]>} Progress */
/** @typedef {{ticket: number, tag?: number, progress?: Progress}} Shown */
/** @typedef {HeldTicket & Shown} Held */

/**
 * Somebody's tickets, as far as the viewer may know them.
 * @typedef {{seat: number, tickets: Held[], borrowed: Borrowing[], final: boolean}} Wallet
 */

const PROGRESS_WORDS = {
  open: gettext("{ticket}, not joined yet"),
  done: gettext("{ticket}, complete"),
  failed: gettext("{ticket}, failed"),
};

/** "SLC" or "DEN", for a ticket too narrow for names. @param {string} name */
function codeOf(name) {
  const words = name.split(" ");
  return (words.length > 1 ? words.map(([initial]) => initial).join("") : name).slice(0, 3);
}

/** A picture only. @param {Board} board @param {Shown} shown */
export function ticketFace(board, { ticket: index, tag, progress = "open" }) {
  const ticket = board.tickets[index];
  return el(
    "span",
    {
      class: ticket.long ? "ticket is-long" : "ticket",
      "data-state": progress,
      "data-tag": colourOf(tag),
      "aria-hidden": true,
    },
    el(
      "span",
      { class: "ticket-cities" },
      [ticket.a, ticket.b]
        .map((city) => board.cities[city].name)
        .map((name) => el("span", { "data-code": codeOf(name) }, name)),
    ),
    thumbnail(board, ticket),
    el(
      "span",
      { class: "ticket-stub" },
      el("span", { class: "ticket-letter" }, tag !== undefined && letterOf(tag)),
      el("b", {}, ticket.points),
      el("small", {}, npgettext("after a score", "pt", "pts", ticket.points)),
    ),
    progress !== "open" &&
      el("span", { class: "ticket-seal" }, icon(progress === "done" ? "check" : "close")),
  );
}

/** @param {Board} board @param {Shown} shown */
export function ticketLabel(board, { ticket: index, tag, progress }) {
  const ticket = board.tickets[index];
  const names = { cities: fromTo(board, ticket) };
  const worth = ticket.long
    ? ngettext(
        "{cities}, long, {count} point",
        "{cities}, long, {count} points",
        ticket.points,
        names,
      )
    : ngettext("{cities}, {count} point", "{cities}, {count} points", ticket.points, names);
  const words =
    tag === undefined
      ? worth
      : gettext("Ticket {letter}: {ticket}", { letter: letterOf(tag), ticket: worth });
  return progress ? parts(PROGRESS_WORDS[progress], { ticket: words }).join("") : words;
}

/**
 * Your own tickets or, once the game is over, those of the chosen player.
 * @param {Table} table
 * @param {State} state
 * @param {number | null} [chosen]
 * @returns {Wallet | null}
 */
export function walletOf(table, state, chosen = null) {
  const { seat, me, result } = state;
  const wanted = chosen ?? seat;
  const holder = result
    ? result.find((one) => (wanted === null ? one.place === 1 : one.seat === wanted))
    : me && seat !== null && { ...me, seat };
  if (!holder) return null;
  // Nobody saw a rival's offers, so their tickets are lettered in the order that they were kept.
  const tags = holder.seat === seat ? ownTags(table, state) : null;
  const unjoined = result ? "failed" : "open";
  /** @type {Held[]} */
  const tickets = holder.tickets.map((held, place) => ({
    ...held,
    tag: tags ? tags.get(held.ticket) : place,
    progress: held.complete ? "done" : unjoined,
  }));
  return { seat: holder.seat, borrowed: holder.borrowed, tickets, final: result !== null };
}

/** @param {Board} board @param {Held} held @param {Wallet} wallet @returns {Trace} */
export function traceOf(board, { ticket, tag, progress, routes }, wallet) {
  const { a, b } = board.tickets[ticket];
  const borrowed = routes.filter((way) => wallet.borrowed.some(({ route }) => route === way));
  return { a, b, tag, state: progress, routes, borrowed };
}
