/** What the end brings to light: each ticket, then unused stations, then the longest route. */

import { gettext, ngettext } from "../../shell/words.js";
import { ticketFace, walletOf } from "../tickets/ticket.js";
import { between } from "../words/names.js";

/** @import { Disclosure } from "../../shell/contract.js" */
/** @import { Scene } from "../table/scene.js" */
/** @import { Wallet } from "../tickets/ticket.js" */
/** @import { State, Table } from "../types.js" */

/** @param {Table} table @param {Scene} scene @param {State} state @returns {Disclosure[]} */
export function finale(table, scene, state) {
  const { board, view, result } = state;
  const { map, viewport } = scene.building;
  // A Race has shown the points of completed tickets all along, though not their cities.
  const isRace = view.mode === "race";
  /** @param {{route_points: number, ticket_points: number}} standing */
  const known = ({ route_points, ticket_points }) => route_points + (isRace ? ticket_points : 0);
  // Whoever seemed to lead comes last, and the order gives nothing away.
  const players = (result ?? [])
    .toSorted((p, q) => known(p) - known(q))
    .flatMap((standing) => {
      const wallet = walletOf(table, state, standing.seat);
      return wallet ? [{ ...standing, wallet }] : [];
    });

  /**
   * @param {Wallet} wallet The tickets that are turned over so far.
   * @param {{ticket?: number, trail?: number[]}} subject
   */
  function show(wallet, { ticket, trail }) {
    const lookBack = viewport.bookmark();
    viewport.fit();
    map.highlightSeat(wallet.seat);
    map.point(...(trail ?? []).map((route) => ({ route })));
    scene.wallet.spotlight({ wallet, ticket });
    return () => {
      scene.wallet.spotlight(null);
      map.point();
      map.highlightSeat(null);
      lookBack();
    };
  }

  const tickets = players.flatMap(({ seat, wallet }) =>
    wallet.tickets.map((held, place) => {
      const { ticket, complete } = held;
      const { points } = board.tickets[ticket];
      const name = between(board, board.tickets[ticket]);
      const counted = complete && isRace;
      const done = isRace
        ? gettext("{player} completed {ticket} ({points}, already counted)")
        : gettext("{player} completed {ticket}");
      return {
        seat,
        says: complete ? done : gettext("{player} failed {ticket}"),
        params: { ticket: name, points },
        points: counted ? 0 : complete ? points : -points,
        picture: () => ticketFace(board, held),
        show: () => show({ ...wallet, tickets: wallet.tickets.slice(0, place + 1) }, { ticket }),
      };
    }),
  );
  const stations = players.map(({ seat, wallet, stations_left, station_points }) => ({
    seat,
    says: ngettext(
      "{player} kept {count} station",
      "{player} kept {count} stations",
      stations_left,
    ),
    points: station_points,
    show: () => show(wallet, {}),
  }));
  const longest = players.map(({ seat, wallet, longest, longest_trail, longest_bonus }) => ({
    seat,
    says: ngettext(
      "{player} built the longest route, of {count} train",
      "{player} built the longest route, of {count} trains",
      longest,
    ),
    points: longest_bonus,
    show: () => show(wallet, { trail: longest_trail }),
  }));
  return [...tickets, ...[...stations, ...longest].filter(({ points }) => points > 0)];
}
