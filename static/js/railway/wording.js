/** The words for routes, tickets and cards. */

import { listed, plural, signed } from "../shell/words.js";
import { twinOf } from "./board/track.js";

/** @import { Board, Route } from "./board/types.js" */
/** @import { Card, Cards, FinalRound, View } from "./types.js" */

/** By length, as printed on the board. The scores themselves come from the server. */
export const ROUTE_POINTS = [0, 1, 2, 4, 7, 10, 15];

/** @param {Board} board @param {{a: number, b: number}} link A route or a ticket. */
export const between = ({ cities }, { a, b }, word = "→") =>
  `${cities[a].name} ${word} ${cities[b].name}`;

/** The two halves of a double route are told apart. @param {Board} board @param {number} route */
export function routeName(board, route) {
  const twin = twinOf(board, route);
  const half = twin >= 0 && twin < route ? " (second track)" : "";
  return `${between(board, board.routes[route], "to")}${half}`;
}

/** @param {number} points */
export const figure = (points) => (points < 0 ? signed(points) : String(points));

/** @param {Cards} cards */
export const counted = (cards) =>
  /** @type {[Card, number][]} */ (Object.entries(cards)).filter(([, count]) => count > 0);

/** "3 red cards and 1 wild". @param {Cards} cards */
export function cardWords(cards) {
  return listed(
    counted(cards).map(([card, count]) => plural(count, card === "wild" ? card : `${card} card`)),
  );
}

/** "4 red cards". @param {Route} route */
export function price({ color, length }) {
  if (color !== "grey") return plural(length, `${color} card`);
  return `${plural(length, "card")} of any ${length > 1 ? "one " : ""}colour`;
}

/** @param {FinalRound} final @param {View} view @param {string} who */
export function finalReason({ reason }, { mode, target }, who) {
  if (reason === "score") return `${who} reached ${target} points`;
  return `${who} ${mode === "race" ? "ran low on trains" : "ran out of trains to build with"}`;
}
