/** The turn log: one line for a turn, and under it whatever you alone know of it. */

import { el } from "../../shell/dom.js";
import { ofType } from "../../shell/legal.js";
import { gettext, ngettext, signed } from "../../shell/words.js";
import { oneByOne, swatches } from "../cards.js";
import { between } from "./names.js";

/** @import { Board, Route } from "../board/types.js" */
/** @import { GameEvent, LogLine, Move, State } from "../types.js" */
/** @typedef {Omit<LogLine, "seat"> & {says: string}} Said */

/** Null in Classic, which shows no points. @param {number | null} points */
function scored(points) {
  if (points === null) return null;
  const words = ngettext("{count} pt", "{count} pts", Math.abs(points), { count: signed(points) });
  return el("b", { class: "log-points" }, ` ${words}`);
}

/** @param {GameEvent} event */
const isDraw = (event) => event.type === "face_up_drawn" || event.type === "deck_drawn";

/** @param {GameEvent} event */
const isTicketNews = (event) =>
  event.type === "ticket_completed" || event.type === "ticket_reopened";

/** Neither is a turn. @param {GameEvent} event */
const isCutShort = (event) =>
  event.type === "game_ended" && (event.reason === "claimed" || event.reason === "abandoned");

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
    const lines = events.length && events.every(isCutShort) ? [] : [line];
    for (const [nth, { type, seat: holder, points }] of events.filter(isTicketNews).entries()) {
      if (points === null) continue;
      const won = type === "ticket_completed";
      const badge = scored(won ? points : -points);
      if (holder === seat) {
        // The line grows by a clause, whose badge needs a name of its own.
        const clause = { deed: line.says, points: `{points${nth}}` };
        line.params = { ...line.params, [`points${nth}`]: badge };
        // Translators: {deed} is a line such as "Ada claimed…". {points} brings its own space.
        if (won) line.says = gettext("{deed}, and completed a ticket{points}", clause);
        else line.says = gettext("{deed}, and lost the link for a ticket{points}", clause);
      } else {
        const says = won
          ? gettext("{player} completed a ticket{points}")
          : gettext("{player} lost the link for a ticket{points}");
        lines.push({ seat: holder, says, params: { points: badge } });
      }
    }
    const secrets = recap(events, state.board, owner).map((one) => ({
      ...one,
      seat: null,
      secret: true,
    }));
    return [...lines, ...secrets, ...notices(events, state, seat)];
  });
}

/** What the table saw. @param {GameEvent[]} events @param {Board} board @returns {Said} */
function deed(events, board) {
  const [claim] = ofType(events, "route_claimed");
  const [dig] = ofType(events, "tunnel_attempted");
  const [station] = ofType(events, "station_placed");
  const [kept] = ofType(events, "tickets_kept");
  const [drawn] = ofType(events, "tickets_drawn");
  const draws = events.filter(isDraw);
  if (claim || dig) {
    const { route } = claim ?? dig;
    const params = {
      route: between(board, board.routes[route]),
      points: claim && scored(claim.points),
      cards: dig && swatches(dig.revealed),
    };
    return { says: routeDeed(events, board.routes[route]), params, place: { route } };
  }
  if (station) {
    const { city, paid } = station;
    const params = { city: board.cities[city].name, cards: swatches(oneByOne(paid)) };
    return {
      says: gettext("{player} placed a station in {city} for {cards}"),
      params,
      place: { city },
    };
  }
  if (kept) {
    const says = ngettext(
      "{player} kept {kept} of {count} ticket",
      "{player} kept {kept} of {count} tickets",
      kept.count + kept.returned,
    );
    return { says, params: { kept: kept.count } };
  }
  if (drawn)
    return {
      says: ngettext("{player} drew {count} ticket", "{player} drew {count} tickets", drawn.count),
    };
  if (!draws.length) return { says: gettext("{player} passed") };
  const seen = draws.map((draw) => (draw.type === "face_up_drawn" ? draw.card : null));
  const says = ngettext(
    "{player} drew {count} card {cards}",
    "{player} drew {count} cards {cards}",
    draws.length,
  );
  return { says, params: { cards: swatches(seen) } };
}

/** @param {GameEvent[]} events @param {Route} route */
function routeDeed(events, { ferry }) {
  const [dig] = ofType(events, "tunnel_attempted");
  // Translators: {points} is a badge that brings its own space, or nothing.
  if (!dig && ferry) return gettext("{player} claimed the ferry {route}{points}");
  // Translators: {points} is a badge that brings its own space, or nothing.
  if (!dig) return gettext("{player} claimed {route}{points}");
  if (ofType(events, "tunnel_forfeited").length)
    return gettext("{player} gave up the tunnel {route}, turning up {cards}");
  if (!ofType(events, "route_claimed").length)
    return gettext("{player} is digging the tunnel {route}, turning up {cards}");
  if (!dig.extra) return gettext("{player} claimed {route}{points} (tunnel, no extra) {cards}");
  return ngettext(
    "{player} claimed {route}{points} (tunnel, {count} extra card) {cards}",
    "{player} claimed {route}{points} (tunnel, {count} extra cards) {cards}",
    dig.extra,
  );
}

/**
 * @param {GameEvent[]} events
 * @param {Board} board
 * @param {string | null} owner
 * @returns {Said[]}
 */
function recap(events, board, owner) {
  /** @param {number} ticket */
  const name = (ticket) => between(board, board.tickets[ticket]);
  /** @type {Said[]} */
  const lines = [];
  /** @param {string} yours @param {string} theirs @param {Said["params"]} params @param {Said["place"]} [place] */
  const tell = (yours, theirs, params, place) =>
    lines.push({ says: owner === null ? yours : theirs, params: { ...params, owner }, place });

  if (ofType(events, "deck_drawn").some(({ card }) => card !== null)) {
    const cards = swatches(events.filter(isDraw).map(({ card }) => card));
    tell(gettext("You drew {cards}"), gettext("{owner} drew {cards}"), { cards });
  }
  for (const event of events) {
    if (event.type === "tickets_kept" && event.tickets) {
      const tickets = event.tickets.map(name).join(", ");
      tell(gettext("You kept {tickets}"), gettext("{owner} kept {tickets}"), { tickets });
    } else if (event.type === "ticket_completed" && event.ticket !== null) {
      tell(
        gettext("Your ticket {ticket} is complete"),
        gettext("{owner}’s ticket {ticket} is complete"),
        { ticket: name(event.ticket) },
      );
    } else if (event.type === "ticket_reopened" && event.ticket !== null) {
      tell(
        gettext("Your ticket {ticket} is no longer joined"),
        gettext("{owner}’s ticket {ticket} is no longer joined"),
        { ticket: name(event.ticket) },
      );
    } else if (event.type === "route_borrowed") {
      const { city, route } = event;
      tell(
        gettext("Your station in {city} borrows {route}"),
        gettext("{owner}’s station in {city} borrows {route}"),
        { city: board.cities[city].name, route: between(board, board.routes[route]) },
        { route },
      );
    }
  }
  return lines;
}

/** @param {GameEvent[]} events @param {State} state @param {number} seat @returns {LogLine[]} */
function notices(events, { view }, seat) {
  /** @param {string} words */
  const notice = (words) => ({ seat: null, parts: [el("i", {}, words)] });
  // Translators: {news} is "the final round begins", in bold.
  const ranLow = gettext("{player} ran low on trains: {news}");
  const outOfTrains =
    view.mode === "race" ? ranLow : gettext("{player} ran out of trains to build with: {news}");
  return [
    ...ofType(events, "row_discarded")
      .slice(0, 1)
      .map(() => notice(gettext("Three wilds showed, so the row was dealt again."))),
    ...ofType(events, "final_round_began").map(({ reason }) => ({
      seat,
      says:
        reason === "score"
          ? ngettext(
              "{player} reached {count} point: {news}",
              "{player} reached {count} points: {news}",
              view.target ?? 0,
            )
          : outOfTrains,
      params: { news: el("b", {}, gettext("the final round begins")) },
    })),
    ...ofType(events, "game_ended").map(
      ({ reason }) =>
        ({
          final_round: notice(gettext("Game over.")),
          stalemate: notice(gettext("Nobody was building, so the game is over.")),
          abandoned: notice(gettext("The game was ended as it stood.")),
          too_long: notice(gettext("The game reached its greatest length, so it ended by points.")),
          claimed: { seat, says: gettext("{player} claimed the win") },
        })[reason],
    ),
  ];
}
