/** The end of a game: hidden victory points are turned over, the winner's last. */

import { gettext } from "../../shell/words.js";
import { card } from "../cards.js";

/**
 * @param {import("../types.js").State} state
 * @param {(seat: number | null) => void} highlight
 * @returns {import("../../shell/contract.js").Disclosure[]}
 */
export function finale({ result }, highlight) {
  const lastFirst = (result ?? []).toSorted((a, b) => b.place - a.place);
  /** @param {number} seat */
  const showing = (seat) => () => {
    highlight(seat);
    return () => highlight(null);
  };
  const cards = lastFirst.flatMap(({ seat, points }) =>
    Array.from({ length: points.victory_cards }, (_, nth) => ({
      seat,
      says: nth
        ? gettext("{player} turns over another victory point")
        : gettext("{player} turns over a hidden victory point"),
      points: 1,
      picture: () => card("victory_point"),
      show: showing(seat),
    })),
  );
  if (cards.length) return cards;
  return lastFirst.slice(-1).map(({ seat }) => ({
    seat,
    says: gettext("{player} won in plain sight: nobody held a hidden point"),
    points: 0,
    show: showing(seat),
  }));
}
