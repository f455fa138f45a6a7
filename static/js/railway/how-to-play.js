/** The pictures on the how-to-play page, drawn with the table's own pieces. */

import { el } from "../shell/dom.js";
import { drawFigures, figureRow } from "../shell/figures.js";
import { gettext, pgettext } from "../shell/words.js";
import { BoardView } from "./board/board.js";
import { CARDS, cardFace, cardFan } from "./cards.js";
import { revealedCards } from "./dialogs/tunnel.js";
import { ticketFace } from "./tickets/ticket.js";

/** @import { Child } from "../shell/dom.js" */
/** @import { Board, Route, Trace } from "./board/types.js" */
/** @import { Card } from "./types.js" */

const WIDTH = 460;
const SPACE = 47;
const END = 18;

/**
 * A line of cities with a route between each and the next.
 * @param {string[]} names
 * @param {Pick<Route, "length" | "color" | "tunnel" | "ferry">[]} legs
 * @returns {Board}
 */
function line(names, legs) {
  const spans = legs.map(({ length }) => length * SPACE + 2 * END);
  /** @param {number} city */
  const reach = (city) => spans.slice(0, city).reduce((sum, span) => sum + span, 0);
  const left = (WIDTH - reach(legs.length)) / 2;
  return {
    cities: names.map((name, i) => ({ name, x: left + reach(i), y: 46, label: [0, 38] })),
    routes: legs.map((leg, a) => ({ ...leg, a, b: a + 1, bend: 0, ends: [END, END] })),
    tickets: [],
    title: "",
    width: WIDTH,
    height: 100,
    scenery: null,
    seats: [2, 5],
    minutes: 30,
  };
}

/** @param {Board} board @param {(number | null)[]} [routes] @param {(number | null)[]} [stations] @param {Trace[]} [traces] */
function strip(board, routes = [], stations = [], traces = []) {
  const map = new BoardView(board);
  map.update({ routes, stations });
  map.trace(traces);
  return map.svg;
}

/** @param {Child} picture @param {string} words */
const captioned = (picture, words) => el("span", { class: "captioned" }, picture, words);

/* eslint-disable words/bare -- Cities have the same names in every language. */
const PLAINS = line(
  ["Denver", "Omaha", "Chicago"],
  [
    { length: 3, color: "red", tunnel: false },
    { length: 3, color: "grey", tunnel: false },
  ],
);
const RED_FOUR = line(["Denver", "Omaha"], [{ length: 4, color: "red", tunnel: false }]);
const TUNNEL = line(["Boise", "Billings"], [{ length: 3, color: "blue", tunnel: true }]);
const FERRY = line(["Boston", "Halifax"], [{ length: 4, color: "grey", tunnel: false, ferry: 2 }]);

/** Just enough of the continent for a ticket's small map. @type {Board} */
const CONTINENT = {
  ...PLAINS,
  cities: [
    { name: "Denver", x: 577, y: 548, label: [0, 0] },
    { name: "Chicago", x: 1003, y: 443, label: [0, 0] },
    { name: "Boise", x: 321, y: 381, label: [0, 0] },
    { name: "Atlanta", x: 1121, y: 714, label: [0, 0] },
  ],
  tickets: [
    { a: 0, b: 1, points: 6 },
    { a: 2, b: 3, points: 17 },
  ],
  width: 1600,
  height: 1020,
  scenery: "north-america-1.json",
};
/* eslint-enable words/bare */

/** @type {(Card | null)[]} */
const ROW = ["red", "blue", "wild", "green", "yellow", null];

/** @type {Record<string, () => Child>} */
const FIGURES = {
  ticket: () => [
    ticketFace(CONTINENT, { ticket: 0, tag: 0 }),
    strip(PLAINS, [0, 0], [], [{ a: 0, b: 2, tag: 0, state: "done" }]),
  ],
  row: () =>
    figureRow(
      ROW.map((card) =>
        captioned(cardFace(card), card === "wild" ? pgettext("draws", "both") : gettext("1 draw")),
      ),
    ),
  claim: () => [strip(RED_FOUR), cardFan({ red: 3, wild: 1 }), strip(RED_FOUR, [0])],
  tunnel: () => [
    strip(TUNNEL),
    revealedCards({ paid: { blue: 3 }, revealed: ["blue", "yellow", "wild"] }),
  ],
  ferry: () => [strip(FERRY), cardFan({ wild: 2, green: 2 })],
  tickets: () =>
    figureRow(
      captioned(
        ticketFace(CONTINENT, { ticket: 0, tag: 0, progress: "done" }),
        gettext("joined: +6"),
      ),
      captioned(
        ticketFace(CONTINENT, { ticket: 1, tag: 1, progress: "failed" }),
        gettext("not joined: −17"),
      ),
    ),
  station: () => strip(PLAINS, [0, 1], [null, 0], [{ a: 0, b: 2, tag: 0, state: "done" }]),
  plan() {
    const map = new BoardView(PLAINS);
    map.update({ routes: [null, 1], stations: [] });
    map.plan([
      { route: 0, lost: false },
      { route: 1, lost: true },
    ]);
    return map.svg;
  },
  colours: () => figureRow(CARDS.map(cardFace)),
};

drawFigures(FIGURES);
