/** Your score chip: your points, and what is at stake on tickets. Pressing it shows the sum. */

import { openDialog } from "../../shell/dialog.js";
import { el, redraw, spoken } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { gettext, npgettext, signed } from "../../shell/words.js";
import { hasStations } from "../legal.js";
import { figure } from "../words/names.js";

/** @import { Board } from "../board/types.js" */
/** @import { State } from "../types.js" */
/** @typedef {{points: number, tickets: number, penalty: number, net: number, target: number}} Race */

/** @param {Board} board */
const atTheEnd = (board) =>
  hasStations(board)
    ? gettext("At the end, each unused station adds 4, and the longest route adds 10.")
    : gettext("At the end, the longest route adds 10.");

/** Null in Classic. @param {State} state @returns {Race | null} */
function raceOf({ board, view: { players, target }, me, seat }) {
  if (!me || seat === null || me.net_score === null || !target) return null;
  const tickets = me.tickets
    .filter(({ complete }) => complete)
    .reduce((sum, { ticket }) => sum + board.tickets[ticket].points, 0);
  const points = players[seat].score ?? 0;
  return { points, tickets, penalty: me.penalty ?? 0, net: me.net_score, target };
}

/** @param {Race | null} race */
function face(race) {
  if (!race)
    return [el("b", {}, gettext("Classic")), el("small", {}, ` ${gettext("Scored at the end")}`)];
  const { points, penalty, net, target } = race;
  /** @param {number} score */
  const share = (score) => `${Math.min(100, Math.max(0, (100 * score) / target))}%`;
  return [
    el(
      "b",
      {},
      points,
      el(
        "span",
        { class: "score-unit" },
        ` ${npgettext("after a score", "point", "points", points)}`,
      ),
    ),
    spoken(","),
    penalty
      ? el(
          "small",
          { class: "score-penalty" },
          " ",
          gettext("{points} if tickets fail", { points: signed(-penalty) }),
        )
      : el("small", {}, " ", gettext("nothing at risk")),
    el("span", { class: "score-bar", "--safe": share(net), "--held": share(points) }),
    el(
      "small",
      { class: "score-goal" },
      spoken("."),
      ` ${gettext("Race to {target}", { target })} `,
      icon("help"),
    ),
  ];
}

/** @param {Race | null} race @param {Board} board */
function sum(race, board) {
  if (!race) {
    const rule = gettext(
      "In Classic, points stay hidden until the end. Routes and completed tickets score, and each unfinished ticket costs its points.",
    );
    return [el("p", {}, rule), el("p", {}, atTheEnd(board))];
  }
  const { points, tickets, penalty, net, target } = race;
  const rows = [
    [gettext("Routes"), figure(points - tickets)],
    [gettext("Completed tickets"), figure(tickets)],
    [gettext("Tickets not joined yet"), figure(-penalty)],
    [gettext("Net score"), figure(net)],
  ].map(([name, value]) => el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, value)));
  return [
    el("table", { class: "score-sum" }, rows),
    el(
      "p",
      {},
      gettext("A ticket counts against you until you join its cities. Then it counts for you."),
    ),
    el(
      "p",
      {},
      gettext(
        "The final round starts when someone reaches a net score of {target}, or is down to 2 trains.",
        { target },
      ),
      " ",
      atTheEnd(board),
    ),
  ];
}

/** @param {string} title Of the dialog that explains it. */
export function createScore(title) {
  const sheet = el("div", { class: "score-sheet" });
  const element = el("button", {
    type: "button",
    class: "score-chip",
    title: gettext("How the score adds up"),
    "data-key": "score",
    "data-means": "score",
    onclick: () => openDialog({ title, body: sheet }),
  });

  /** @param {State} state */
  function render(state) {
    element.hidden = !state.me || state.result !== null;
    const race = raceOf(state);
    redraw(element, race, () => face(race));
    redraw(sheet, race, () => sum(race, state.board));
  }

  return { element, render };
}
