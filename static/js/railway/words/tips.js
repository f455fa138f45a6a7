/** Tips for a first game, each offered when its subject first matters. */

import { ofType } from "../../shell/legal.js";
import { gettext } from "../../shell/words.js";
import { hasStations } from "../legal.js";

/** @import { State, Table } from "../types.js" */

/** @param {State} state */
const claimable = ({ board, legal }) =>
  ofType(legal, "claim_route").map(({ route }) => board.routes[route]);

/** The first that applies is offered first. @type {[string, (state: State, table: Table) => unknown, string][]} */
const TIPS = [
  [
    "turn",
    () => true,
    gettext(
      "Dashed lines are your tickets. Collect cards, then spend them on routes that join each pair of letters.",
    ),
  ],
  [
    "plan",
    () => true,
    gettext(
      "Choose Plan to mark the routes that you want, and see which cards they still need. Only you see the marks.",
    ),
  ],
  [
    "net",
    ({ me }) => me?.penalty,
    gettext(
      "A ticket counts against you until you join its cities. Choose your score, beside your cards, to see the sum.",
    ),
  ],
  [
    "wild",
    ({ view, me }) => view.row.includes("wild") || me?.hand.wild,
    gettext("A wild stands in for any colour. Taking a face-up wild counts as both of your draws."),
  ],
  [
    "ferry",
    ({ board }) => board.routes.some(({ ferry }) => ferry),
    gettext(
      "A route of boats is a ferry. Each boat with a gold spark must be paid for with a wild, so save some.",
    ),
  ],
  [
    "grey",
    (state) => claimable(state).some(({ color, length }) => color === "grey" && length > 1),
    gettext(
      "A route costs a card of its colour for each space, and grey takes any one colour. Long routes score the most.",
    ),
  ],
  [
    "tunnel",
    (state) => claimable(state).some(({ tunnel }) => tunnel),
    gettext(
      "A route with a toothed edge is a tunnel. It may cost up to three more cards, so have some to spare.",
    ),
  ],
  [
    "longest",
    ({ view }) => view.routes.filter((seat) => seat === view.turn).length > 2,
    gettext("Whoever has the longest unbroken line of trains at the end scores 10 more points."),
  ],
  [
    "double",
    ({ view }) => view.closed.length > 0,
    gettext("With two or three players, claiming one half of a double route closes the other."),
  ],
  [
    "station",
    ({ board, view }) =>
      hasStations(board) &&
      view.routes.filter((seat) => seat !== null && seat !== view.turn).length > 7,
    gettext(
      "Has a rival taken a route that you needed? A station at either end lets your tickets use it.",
    ),
  ],
  [
    "pass",
    ({ seat }, table) =>
      table.moves().some((move) => move.seat !== seat && ofType(move.events, "passed").length),
    gettext(
      "Anyone may pass, and Beginner bots sometimes do. Choose Expert bots for rivals that plan.",
    ),
  ],
  [
    "tickets",
    ({ me, view }) => me?.tickets.every(({ complete }) => complete) && !view.final_round,
    gettext("All your tickets are complete. Draw more from the ticket pile for more points."),
  ],
];

/** Offers one new tip a turn, so that they never come in a heap. @param {Table} table */
export function createTips(table) {
  let waiting = TIPS;
  let offeredAt = -1;
  return {
    /** @param {State} state */
    render(state) {
      if (state.view.phase !== "turn" || !state.legal.length || state.seq === offeredAt) return;
      offeredAt = state.seq;
      const tip = waiting.find(([, applies]) => applies(state, table));
      if (!tip) return;
      waiting = waiting.filter((other) => other !== tip);
      table.tip(tip[0], tip[2]);
    },
  };
}
