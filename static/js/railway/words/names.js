/** The words for routes, tickets and cards. */

import { gettext, list, ngettext, npgettext, number, pgettext, signed } from "../../shell/words.js";
import { twinOf } from "../board/track.js";

/** @import { Board, Route } from "../board/types.js" */
/** @import { Card, Cards } from "../types.js" */

/** By length, as printed on the board. The scores themselves come from the server. */
export const ROUTE_POINTS = [0, 1, 2, 4, 7, 10, 15];

export const COLOUR_NAMES = {
  red: pgettext("card", "red"),
  orange: pgettext("card", "orange"),
  yellow: pgettext("card", "yellow"),
  green: pgettext("card", "green"),
  blue: pgettext("card", "blue"),
  purple: pgettext("card", "purple"),
  black: pgettext("card", "black"),
  white: pgettext("card", "white"),
  grey: pgettext("card", "grey"),
  wild: pgettext("card", "wild"),
};

/** @type {Record<Card, (count: number) => string>} */
const SOME = {
  red: (n) => ngettext("{count} red card", "{count} red cards", n),
  orange: (n) => ngettext("{count} orange card", "{count} orange cards", n),
  yellow: (n) => ngettext("{count} yellow card", "{count} yellow cards", n),
  green: (n) => ngettext("{count} green card", "{count} green cards", n),
  blue: (n) => ngettext("{count} blue card", "{count} blue cards", n),
  purple: (n) => ngettext("{count} purple card", "{count} purple cards", n),
  black: (n) => ngettext("{count} black card", "{count} black cards", n),
  white: (n) => ngettext("{count} white card", "{count} white cards", n),
  wild: (n) => ngettext("{count} wild", "{count} wilds", n),
};

/** @type {Record<Card, (count: number) => string>} */
const TALLIES = {
  red: (n) => npgettext("cards, in short", "{count} red", "{count} red", n),
  orange: (n) => npgettext("cards, in short", "{count} orange", "{count} orange", n),
  yellow: (n) => npgettext("cards, in short", "{count} yellow", "{count} yellow", n),
  green: (n) => npgettext("cards, in short", "{count} green", "{count} green", n),
  blue: (n) => npgettext("cards, in short", "{count} blue", "{count} blue", n),
  purple: (n) => npgettext("cards, in short", "{count} purple", "{count} purple", n),
  black: (n) => npgettext("cards, in short", "{count} black", "{count} black", n),
  white: (n) => npgettext("cards, in short", "{count} white", "{count} white", n),
  wild: (n) => npgettext("cards, in short", "{count} wild", "{count} wild", n),
};

/** @type {Record<Card, string>} */
export const FACE_UP = {
  // Translators: these follow "Take".
  red: gettext("the face-up red card"),
  orange: gettext("the face-up orange card"),
  yellow: gettext("the face-up yellow card"),
  green: gettext("the face-up green card"),
  blue: gettext("the face-up blue card"),
  purple: gettext("the face-up purple card"),
  black: gettext("the face-up black card"),
  white: gettext("the face-up white card"),
  wild: gettext("the face-up wild card"),
};

/** @param {Board} board @param {{a: number, b: number}} link A route or a ticket. */
export const between = ({ cities }, { a, b }) => `${cities[a].name} → ${cities[b].name}`;

/** The same, for reading aloud. @param {Board} board @param {{a: number, b: number}} link */
export const fromTo = ({ cities }, { a, b }) =>
  gettext("{from} to {to}", { from: cities[a].name, to: cities[b].name });

/** The two halves of a double route are told apart. @param {Board} board @param {number} route */
export function routeName(board, route) {
  const twin = twinOf(board, route);
  const cities = fromTo(board, board.routes[route]);
  const name = board.routes[route].ferry ? gettext("{route} by ferry", { route: cities }) : cities;
  return twin >= 0 && twin < route ? gettext("{route} (second track)", { route: name }) : name;
}

/** @param {number} points */
export const figure = (points) => (points < 0 ? signed(points) : number(points));

/** @param {Cards} cards */
export const counted = (cards) =>
  /** @type {[Card, number][]} */ (Object.entries(cards)).filter(([, count]) => count > 0);

/** "3 red cards and 1 wild". @param {Cards} cards */
export const cardWords = (cards) => list(counted(cards).map(([card, count]) => SOME[card](count)));

/** "3 red", for a short tally. @param {Card} card @param {number} count */
export const briefly = (card, count) => TALLIES[card](count);

/** The cards printed on a route's spaces, a ferry's wilds first. @param {Route} route */
export function printedCards({ color, length, ferry = 0 }) {
  /** @type {[Card | "grey", number][]} */
  const cards = [
    ["wild", ferry],
    [color, length - ferry],
  ];
  return cards.filter(([, count]) => count > 0);
}

/** "4 red cards", or "1 wild and 3 red cards". @param {Route} route */
export function price(route) {
  return list(
    printedCards(route).map(([card, count]) =>
      card === "grey"
        ? ngettext("{count} card of any colour", "{count} cards of any one colour", count)
        : SOME[card](count),
    ),
  );
}
