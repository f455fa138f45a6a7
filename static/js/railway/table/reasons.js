/** What to say of a place on the board that was tapped, but can't be built on now. */

import { can } from "../../shell/legal.js";
import { gettext } from "../../shell/words.js";
import { between, price } from "../words/names.js";

/** @import { Place } from "../board/types.js" */
/** @import { State, Table } from "../types.js" */

/** @param {Table} table @param {State} state @param {Place} place @param {boolean} placing */
export async function wordsFor(table, state, place, placing) {
  const { board, view, me, seat, result } = state;
  const owner = "city" in place ? view.stations[place.city] : view.routes[place.route];
  const own = owner === seat && !table.readOnly;
  if ("city" in place) {
    const city = board.cities[place.city].name;
    if (owner === null)
      return can(state, "place_station")
        ? gettext("{city}. To place a station here, choose Station first.", { city })
        : city;
    if (own) return gettext("You placed a station in {city}.", { city });
    return gettext("{player} placed a station in {city}.", { player: table.name(owner), city });
  }
  const printed = board.routes[place.route];
  const [route, cards] = [between(board, printed), price(printed)];
  if (owner !== null) {
    if (own) return gettext("You claimed {route}.", { route });
    return gettext("{player} claimed {route}.", { player: table.name(owner), route });
  }
  if (placing) return gettext("Choose a city for your station, or cancel it.");
  const plain = printed.ferry
    ? gettext("{route} is a ferry, and takes {cards}.", { route, cards })
    : gettext("{route} takes {cards}.", { route, cards });
  const facts = printed.tunnel
    ? gettext("{route} takes {cards}, and is a tunnel.", { route, cards })
    : plain;
  if (!me || result || table.readOnly) return facts;
  const verdict = await table.check({ type: "claim_route", ...place, color: null, wilds: 0 });
  return verdict.ok ? facts : `${facts} ${verdict.message}`;
}
