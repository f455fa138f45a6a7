/** How a player's final score adds up, with the tickets that were secret. */

import { el } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { within } from "../../shell/table/sentence.js";
import { gettext, ngettext, signed } from "../../shell/words.js";
import { hasStations } from "../legal.js";
import { colourOf, letterOf } from "../tickets/letters.js";
import { walletOf } from "../tickets/ticket.js";
import { between } from "../words/names.js";

/** @import { Standing, State, Table } from "../types.js" */

/** @param {Table} table @param {Standing} standing @param {State} state */
export function breakdown(table, standing, state) {
  const { board } = state;
  const held = walletOf(table, state, standing.seat)?.tickets ?? [];
  const done = held.filter(({ complete }) => complete);
  const failed = held.filter(({ complete }) => !complete);
  /** @type {[string, number]} */
  const stations = [
    ngettext("{count} station left", "{count} stations left", standing.stations_left),
    standing.station_points,
  ];
  /** @type {[string, number][]} */
  const rows = [
    [
      ngettext("{count} route", "{count} routes", standing.stats.routes_claimed),
      standing.route_points,
    ],
    [ngettext("{count} ticket", "{count} tickets", done.length), standing.ticket_points],
    // Translators: tickets.
    [ngettext("{count} failed", "{count} failed", failed.length), -standing.ticket_penalty],
    ...(hasStations(board) ? [stations] : []),
    [gettext("longest route {length}", { length: standing.longest }), standing.longest_bonus],
  ];
  const sums = rows.map(([label, points]) =>
    el(
      "div",
      { "data-sign": Math.sign(points) },
      el("dt", {}, label),
      el("dd", {}, points ? signed(points) : 0),
    ),
  );
  const tickets = [...done, ...failed].map(({ ticket, tag, complete }) => {
    const { points } = board.tickets[ticket];
    const name = { ticket: between(board, board.tickets[ticket]) };
    const fate = complete ? gettext("Completed {ticket}", name) : gettext("Failed {ticket}", name);
    return el(
      "li",
      { "data-state": complete ? "done" : "failed" },
      tag !== undefined &&
        el("span", { class: "ticket-tag", "data-tag": colourOf(tag) }, letterOf(tag)),
      icon(complete ? "check" : "close"),
      within(fate, name.ticket),
      " ",
      el("b", {}, signed(complete ? points : -points)),
    );
  });
  return el("div", { class: "railway-breakdown" }, el("dl", {}, sums), el("ul", {}, tickets));
}

/** Says why equal scores have different places, if any do. @param {State} state */
export function tieBreak({ board, result }) {
  const parted = result?.some((one) =>
    result.some(({ score, place }) => score === one.score && place !== one.place),
  );
  const rule = hasStations(board)
    ? gettext(
        "Equal scores are ranked by more completed tickets, then fewer stations used, then the longer route.",
      )
    : gettext("Equal scores are ranked by more completed tickets, then the longer route.");
  return parted ? el("p", { class: "soft" }, rule) : null;
}
