/** On a last turn, finds the station that would save the most in tickets. The server still judges. */

import { ofType } from "../../shell/legal.js";
import { list } from "../../shell/words.js";
import { between } from "../words/names.js";

/** @import { State, Station } from "../types.js" */
/** @typedef {{station: Station, tickets: number[]}} Rescue */

/** @param {State} state @returns {Rescue | null} */
export function rescueOf({ board, view, me, seat, legal }) {
  const stations = ofType(legal, "place_station");
  if (!view.final_round || !me || !stations.length) return null;

  /** A network gives joined cities the same label. @param {number[]} network @param {number} route */
  function join(network, route) {
    const { a, b } = board.routes[route];
    return network.map((label) => (label === network[b] ? network[a] : label));
  }
  /** Each network that a station there could make. @param {number[][]} networks @param {number} city */
  function borrow(networks, city) {
    const rivals = [...board.routes.entries()].filter(
      ([route, { a, b }]) => [a, b].includes(city) && ![null, seat].includes(view.routes[route]),
    );
    if (!rivals.length) return networks;
    return networks.flatMap((network) => rivals.map(([route]) => join(network, route)));
  }
  /** @param {{ticket: number}[]} tickets */
  const worth = (tickets) =>
    tickets.reduce((sum, { ticket }) => sum + board.tickets[ticket].points, 0);

  const own = [...view.routes.keys()].filter((route) => view.routes[route] === seat);
  const network = own.reduce(join, [...board.cities.keys()]);
  const networks = me.borrowed.map(({ city }) => city).reduce(borrow, [network]);
  let most = worth(me.tickets.filter(({ complete }) => complete));
  /** @type {Rescue | null} */
  let best = null;
  for (const station of stations) {
    for (const labels of borrow(networks, station.city)) {
      const joined = me.tickets.filter(({ ticket }) => {
        const { a, b } = board.tickets[ticket];
        return labels[a] === labels[b];
      });
      if (worth(joined) <= most) continue;
      most = worth(joined);
      const tickets = joined.filter(({ complete }) => !complete).map(({ ticket }) => ticket);
      best = { station, tickets };
    }
  }
  return best;
}

/** A message's parameters. @param {State} state @param {Rescue} rescue */
export function rescueNames({ board }, { station, tickets }) {
  const names = tickets.map((ticket) => between(board, board.tickets[ticket]));
  return { city: board.cities[station.city].name, tickets: list(names) };
}
