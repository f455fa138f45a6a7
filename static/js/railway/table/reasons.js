/** What to say of a place on the board that was tapped, but can't be built on now. */

import { can } from "../../shell/legal.js";
import { between, price } from "../wording.js";

/** @import { Place } from "../board/types.js" */
/** @import { State, Table } from "../types.js" */

/** @param {Table} table @param {State} state @param {Place} place @param {boolean} placing */
export async function wordsFor(table, state, place, placing) {
  const { board, view, me, seat, result } = state;
  /** @param {number} owner */
  const who = (owner) => (owner === seat && !table.readOnly ? "You" : table.name(owner));
  if ("city" in place) {
    const [{ name }, owner] = [board.cities[place.city], view.stations[place.city]];
    if (owner !== null) return `${who(owner)} placed a station in ${name}.`;
    const able = can(state, "place_station");
    return able ? `${name}. To place a station here, choose Station first.` : name;
  }
  const [route, owner] = [board.routes[place.route], view.routes[place.route]];
  const name = between(board, route);
  if (owner !== null) return `${who(owner)} claimed ${name}.`;
  if (placing) return "Choose a city for your station, or cancel it.";
  const facts = `${name} takes ${price(route)}${route.tunnel ? ", and is a tunnel" : ""}.`;
  if (!me || result || table.readOnly) return facts;
  const verdict = await table.check({ type: "claim_route", ...place, color: null, wilds: 0 });
  return verdict.ok ? facts : `${facts} ${verdict.message}`;
}
