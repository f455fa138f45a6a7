/** The turn log: one line for a turn, and under it whatever you alone know of it. */

import { el } from "../shell/dom.js";
import { ofType } from "../shell/legal.js";
import { plural, signed } from "../shell/words.js";
import { oneByOne, swatches } from "./cards.js";
import { between, finalReason } from "./wording.js";

/** @import { Leaf } from "../shell/dom.js" */
/** @import { Board } from "./board/types.js" */
/** @import { GameEvent, LogLine, Move, State } from "./types.js" */

/** Null in Classic, which shows no points. @param {number | null} points */
const scored = (points) =>
  points !== null &&
  el("b", { class: "log-points" }, ` ${signed(points)} ${Math.abs(points) === 1 ? "pt" : "pts"}`);

/** @param {GameEvent} event */
const isDraw = (event) => event.type === "face_up_drawn" || event.type === "deck_drawn";

/** @param {GameEvent} event */
const isTicketNews = (event) =>
  event.type === "ticket_completed" || event.type === "ticket_reopened";

/**
 * @param {Move[]} moves
 * @param {State} state
 * @param {string | null} owner Whose secrets these are, if not the reader's own, as in a replay.
 * @returns {LogLine[]}
 */
export function describe(moves, state, owner = null) {
  const seats = [...new Set(moves.map(({ seat }) => seat))];
  // Only at the set-up do several seats move in one turn.
  return seats.flatMap((seat) => {
    const events = moves.filter((move) => move.seat === seat).flatMap((move) => move.events);
    const line = { seat, ...deed(events, state.board) };
    const lines = [line];
    for (const { type, seat: holder, points } of events.filter(isTicketNews)) {
      if (points === null) continue;
      const news =
        type === "ticket_completed"
          ? ["completed a ticket", scored(points)]
          : ["lost the link for a ticket", scored(-points)];
      if (holder === seat) line.parts?.push(", and ", ...news);
      else lines.push({ seat: holder, parts: news });
    }
    const secrets = recap(events, state.board, owner).map((one) => ({
      ...one,
      seat: null,
      secret: true,
    }));
    return [...lines, ...secrets, ...notices(events, state, seat)];
  });
}

/** What the table saw. @param {GameEvent[]} events @param {Board} board @returns {Omit<LogLine, "seat">} */
function deed(events, board) {
  const [claim] = ofType(events, "route_claimed");
  const [dig] = ofType(events, "tunnel_attempted");
  const [station] = ofType(events, "station_placed");
  const [kept] = ofType(events, "tickets_kept");
  const [drawn] = ofType(events, "tickets_drawn");
  const draws = events.filter(isDraw);
  if (claim) {
    const name = between(board, board.routes[claim.route]);
    const extra = dig?.extra ? plural(dig.extra, "extra card") : "no extra";
    const tunnel = dig ? [` (tunnel, ${extra}) `, swatches(dig.revealed)] : [];
    const parts = [`claimed ${name}`, scored(claim.points), ...tunnel];
    return { parts, place: { route: claim.route } };
  }
  if (dig) {
    const verb = ofType(events, "tunnel_forfeited").length ? "gave up" : "is digging";
    const name = between(board, board.routes[dig.route]);
    const parts = [`${verb} the tunnel ${name}, turning up `, swatches(dig.revealed)];
    return { parts, place: { route: dig.route } };
  }
  if (station) {
    const where = `placed a station in ${board.cities[station.city].name} for `;
    return { parts: [where, swatches(oneByOne(station.paid))], place: { city: station.city } };
  }
  if (kept)
    return { parts: [`kept ${kept.count} of ${plural(kept.count + kept.returned, "ticket")}`] };
  if (drawn) return { parts: [`drew ${plural(drawn.count, "ticket")}`] };
  if (!draws.length) return { parts: ["passed"] };
  const seen = draws.map((draw) => (draw.type === "face_up_drawn" ? draw.card : null));
  return { parts: [`drew ${plural(draws.length, "card")} `, swatches(seen)] };
}

/**
 * @param {GameEvent[]} events
 * @param {Board} board
 * @param {string | null} owner
 * @returns {Omit<LogLine, "seat">[]}
 */
function recap(events, board, owner) {
  const [you, your] = owner === null ? ["You", "Your"] : [owner, `${owner}’s`];
  /** @param {number} ticket */
  const name = (ticket) => between(board, board.tickets[ticket]);
  const blind = ofType(events, "deck_drawn").some(({ card }) => card !== null);
  const drawn = events.filter(isDraw).map(({ card }) => card);
  /** @type {Omit<LogLine, "seat">[]} */
  const lines = blind ? [{ parts: [`${you} drew `, swatches(drawn)] }] : [];
  for (const event of events) {
    if (event.type === "tickets_kept" && event.tickets) {
      lines.push({ parts: [`${you} kept ${event.tickets.map(name).join(", ")}`] });
    } else if (isTicketNews(event) && event.ticket !== null) {
      const news = event.type === "ticket_completed" ? "is complete" : "is no longer joined";
      lines.push({ parts: [`${your} ticket ${name(event.ticket)} ${news}`] });
    } else if (event.type === "route_borrowed") {
      const route = between(board, board.routes[event.route]);
      const parts = [`${your} station in ${board.cities[event.city].name} borrows ${route}`];
      lines.push({ parts, place: { route: event.route } });
    }
  }
  return lines;
}

/** @param {GameEvent[]} events @param {State} state @param {number} seat @returns {LogLine[]} */
function notices(events, { view }, seat) {
  /** @param {Leaf} words */
  const notice = (words) => ({ seat: null, parts: [el("i", {}, words)] });
  return [
    ...ofType(events, "row_discarded")
      .slice(0, 1)
      .map(() => notice("Three wilds showed, so the row was dealt again.")),
    ...ofType(events, "final_round_began").map((final) => ({
      seat,
      parts: [finalReason(final, view, "").trim(), el("b", {}, ": the final round begins")],
    })),
    ...ofType(events, "game_ended").map(({ reason }) =>
      notice(reason === "stalemate" ? "Nobody was building, so the game is over." : "Game over."),
    ),
  ];
}
