/** A destination ticket: its two cities, a small map, and a stub with what it is worth. */

import { el } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { thumbnail } from "../board/thumbnail.js";
import { between } from "../wording.js";

/** @import { Board, Trace } from "../board/types.js" */
/** @import { Borrowing, HeldTicket, State } from "../types.js" */
/** @typedef {NonNullable<Trace["state"]>} Progress */

/**
 * Somebody's tickets, as far as the viewer may know them.
 * @typedef {{seat: number, tickets: HeldTicket[], borrowed: Borrowing[], final: boolean}} Wallet
 */

const PROGRESS_WORDS = { open: "not joined yet", done: "complete", failed: "failed" };

/** A picture only. @param {Board} board @param {number} index @param {Progress} [progress] */
export function ticketFace(board, index, progress = "open") {
  const ticket = board.tickets[index];
  return el(
    "span",
    { class: "ticket", "data-state": progress, "aria-hidden": true },
    el(
      "span",
      { class: "ticket-cities" },
      [ticket.a, ticket.b].map((city) => el("span", {}, board.cities[city].name)),
    ),
    thumbnail(board, ticket),
    el(
      "span",
      { class: "ticket-stub" },
      el("b", {}, ticket.points),
      progress === "open" ? el("small", {}, "pts") : icon(progress === "done" ? "check" : "close"),
    ),
  );
}

/** @param {Board} board @param {number} index @param {Progress} [progress] */
export function ticketLabel(board, index, progress) {
  const ticket = board.tickets[index];
  const words = `${between(board, ticket, "to")}, ${ticket.points} points`;
  return progress ? `${words}, ${PROGRESS_WORDS[progress]}` : words;
}

/**
 * Your own tickets or, once the game is over, those of the chosen player.
 * @param {State} state
 * @param {number | null} [chosen]
 * @returns {Wallet | null}
 */
export function walletOf({ seat, me, result }, chosen = null) {
  if (!result) return me && seat !== null ? { ...me, seat, final: false } : null;
  const shown = chosen ?? seat;
  const standing = result.find((one) => (shown === null ? one.place === 1 : one.seat === shown));
  return standing ? { ...standing, final: true } : null;
}

/** @param {HeldTicket} held @param {{final: boolean}} wallet @returns {Progress} */
export function progressOf({ complete }, { final }) {
  if (complete) return "done";
  return final ? "failed" : "open";
}

/** @param {Board} board @param {HeldTicket} held @param {Wallet} wallet @returns {Trace} */
export function traceOf(board, held, wallet) {
  const { a, b } = board.tickets[held.ticket];
  const borrowed = held.routes.filter((way) => wallet.borrowed.some(({ route }) => route === way));
  return { a, b, state: progressOf(held, wallet), routes: held.routes, borrowed };
}
