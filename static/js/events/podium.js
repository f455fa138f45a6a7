/** The first three places of a finished event. */

import { avatar } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { confetti } from "../shell/table/confetti.js";
import { gettext, ngettext } from "../shell/words.js";
import { figure } from "./words.js";

/** @import { Standing } from "./types.js" */

const PLACES = 3;
/** However many share them. */
const MOST_STEPS = 5;

/** @param {import("./link.js").EventLink} link */
export function podium(link) {
  const element = el("section", { class: "podium", "aria-label": gettext("The podium") });
  let wasFinished = link.event.status === "finished";

  /** @param {Standing} row */
  function step({ player, rank, points }) {
    const person = link.person(player);
    const words = ngettext("{points} point", "{points} points", Math.round(points), {
      points: figure(points),
    });
    return el(
      "li",
      { "data-rank": rank },
      avatar(person),
      el("bdi", {}, person.name),
      el("small", {}, words),
      el("b", {}, rank),
    );
  }

  function update() {
    const { status, round, closed, standings, people } = link.event;
    const finished = status === "finished";
    element.hidden = !finished || !round || closed;
    if (element.hidden) return;
    const top = standings.filter(({ rank }) => rank <= PLACES).slice(0, MOST_STEPS);
    redraw(element, [top, people], () => el("ol", {}, top.map(step)));
    if (!wasFinished) confetti();
    wasFinished = true;
  }

  return { element, update };
}
