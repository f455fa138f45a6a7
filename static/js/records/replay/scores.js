/** The scores of a whole game, as a chart that is also a way to move through it. */

import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { gettext, list } from "../../shell/words.js";
import { LineChart } from "../chart.js";

/** @import { FinishedGame } from "../types.js" */
/** @import { Playhead } from "./playhead.js" */

/** @param {FinishedGame} game @param {(move: number) => void} choose */
export function scoreChart({ start, moves, result, seats }, choose) {
  const before = [start, ...moves.slice(0, -1)];
  const lines = result.map(({ seat, score }) => ({
    seat,
    values: [...before.map(({ scores }) => scores[seat]), score],
  }));
  const endings = list(
    result.map(({ seat, score }) =>
      // Translators: one of a list of final scores.
      gettext("{name} on {score}", { name: seats[seat].name, score }),
    ),
  );
  const element = el("figure", { class: "score-chart" });
  const chart = new LineChart(
    element,
    lines,
    gettext("Scores over time, ending with {endings}", { endings }),
  );
  element.addEventListener("click", (event) => choose(chart.indexAt(event)));
  return { element, chart };
}

/** @param {FinishedGame} game @param {Playhead} head */
export function openScores(game, head) {
  const { element, chart } = scoreChart(game, (move) => {
    dialog.close();
    head.seek(move);
  });
  chart.mark(head.move);
  const names = game.seats.map(({ seat, name }) =>
    el("span", {}, emblem(seat), " ", el("bdi", {}, name)),
  );
  const dialog = openDialog({
    title: gettext("Scores over time"),
    wide: true,
    body: [
      element,
      el("p", { class: "chart-key" }, names),
      el(
        "p",
        { class: "help" },
        gettext("Hidden points are included. Choose a moment to go to it."),
      ),
    ],
  });
}
