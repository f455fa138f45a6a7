/** What the coach says of the moment on show, with a step to the one before and the one after. */

import { iconButton } from "../../shell/controls.js";
import { el, redraw, setAttributes } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { gettext, parts } from "../../shell/words.js";
import { TONES } from "./marks.js";
import { isSlight, SIGNS, sign, swing } from "./moments.js";

/** @import { Mark } from "./marks.js" */
/** @import { Moment } from "./moments.js" */

/** @param {Moment | undefined} moment @param {number} count */
function titleOf(moment, count) {
  if (!moment) return gettext("Turning points");
  const { kind, rank } = moment;
  if (kind === "best") return gettext("Best moment");
  return kind === "mistake"
    ? gettext("Decision {rank} of {count}", { rank, count })
    : gettext("Turning point {rank} of {count}", { rank, count });
}

/** @param {Moment} moment @param {string} name */
function effectOf({ kind, seq, seat, change }, name) {
  const player = el("span", {}, emblem(seat), " ", el("bdi", {}, name));
  const params = { move: seq, player, change: swing(change) };
  return kind !== "mistake" || isSlight(change)
    ? parts(gettext("Move {move}: {change} for {player}"), params)
    : parts(gettext("Move {move}: about {change} for {player}"), params);
}

/**
 * @param {string[]} names
 * @param {(direction: number) => void} step
 * @param {HTMLElement} toReport For a small screen, where the report and the board take turns.
 * @param {HTMLElement} tryAgain
 */
export function createCard(names, step, toReport, tryAgain) {
  const title = el("h3");
  const [back, on] = [-1, 1].map((direction) =>
    iconButton(direction < 0 ? "previous" : "next", "", () => step(direction), {
      "data-key": `moment${direction}`,
      "data-means": direction,
    }),
  );
  const body = el("div", { class: "moment-words", "aria-live": "polite", tabindex: 0 });
  const element = el(
    "section",
    { class: "review-card" },
    el("div", { class: "moment-head" }, toReport, title, back, on),
    body,
    tryAgain,
  );

  /**
   * @param {Moment | undefined} moment
   * @param {{count: number, before: boolean, after: boolean}} among
   * @param {(Mark & {words: string})[]} moves
   */
  function show(moment, { count, before, after }, moves) {
    const labels =
      moment?.kind === "mistake"
        ? [gettext("Previous decision"), gettext("Next decision")]
        : [gettext("Previous turning point"), gettext("Next turning point")];
    setAttributes(back, { "aria-label": labels[0], title: labels[0], "aria-disabled": !before });
    setAttributes(on, { "aria-label": labels[1], title: labels[1], "aria-disabled": !after });
    title.textContent = titleOf(moment, count);
    tryAgain.hidden = moment?.kind !== "mistake";
    body.tabIndex = moment ? 0 : -1;
    redraw(body, [moment, moves], () =>
      moment
        ? [
            moves.length > 0 && el("dl", { class: "moment-moves" }, moves.flatMap(moveRow)),
            el("p", {}, moment.reason),
            el("p", { class: "moment-effect" }, effectOf(moment, names[moment.seat])),
          ]
        : null,
    );
  }

  return { element, show };
}

/** @param {Mark & {words: string}} move */
const moveRow = ({ tone, words }) => [
  el("dt", {}, sign(tone, SIGNS[tone]), TONES[tone]),
  el("dd", {}, words),
];
