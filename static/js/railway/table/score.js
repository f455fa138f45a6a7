/** Your score chip: what you have, what unfinished tickets would take away, and what is left. */

import { el, redraw, spoken } from "../../shell/dom.js";
import { toast } from "../../shell/toast.js";
import { plural, signed } from "../../shell/words.js";
import { railwayIcon } from "../icons.js";
import { figure } from "../wording.js";

/** @import { State } from "../types.js" */

export function createScore() {
  let meaning = "";
  // A finger has no tooltip to read.
  const element = el("p", { class: "score-chip", onclick: () => toast(meaning) });

  /** @param {State} state */
  function render({ me, seat, view, result }) {
    element.hidden = !me || result !== null;
    if (!me || seat === null) return;
    const [raw, { net_score: net, penalty }] = [view.players[seat].score, me];
    const owed = penalty ? `, less ${penalty} for unfinished tickets` : "";
    meaning =
      net === null || !view.target
        ? "Points are counted at the end of the game."
        : `You have ${plural(raw ?? 0, "point")}${owed}. A net score of ${view.target} starts the final round.`;
    redraw(element, [raw, net, penalty], () => {
      if (net === null || !view.target) {
        return [el("b", {}, "Classic"), el("small", {}, " Scored at the end")];
      }
      return [
        el(
          "b",
          { title: "Your points, and what your unfinished tickets would cost you now" },
          raw,
          el("span", { class: "score-unit" }, "pt "),
          !!penalty &&
            el("span", { class: "score-penalty" }, signed(-penalty), railwayIcon("ticket")),
          !!penalty && spoken(" for unfinished tickets."),
        ),
        el("small", {}, ` Net ${figure(net)} of ${view.target}`),
        el("span", { class: "score-bar", "--share": Math.min(1, Math.max(0, net / view.target)) }),
      ];
    });
  }

  return { element, render };
}
