/** The bar under a replay, and the keys that do the same. */

import { iconButton } from "../../shell/controls.js";
import { el, redraw, replace, setAttributes } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { gettext, pgettext } from "../../shell/words.js";
import { tryAgainButton } from "./practice.js";

/** @import { FinishedGame } from "../types.js" */
/** @import { Playhead } from "./playhead.js" */

const SPEEDS = [1, 2, 4, 8];
const LONG_STEP = 10;
/** @type {Record<string, number>} */
const TURN_KEYS = { PageUp: -1, PageDown: 1 };
const SCROLLING = ".feed-list, .review-scroll";
const REPEATS = { "data-repeats": true };
const END = { class: "icon-button replay-end" };

/** @param {Playhead} head @param {FinishedGame} game */
export function createControls(head, game) {
  const play = iconButton("play", pgettext("replay", "Play"), () => head.toggle(), {
    class: "icon-button replay-play",
  });
  const slider = el("input", {
    type: "range",
    "aria-label": pgettext("replay", "Move"),
    max: head.last,
    oninput: () => head.seek(slider.valueAsNumber),
  });
  const ticks = el("span", { class: "replay-ticks" });
  const tryAgain = tryAgainButton(game, () => head, "tool");
  const count = el("span", { class: "replay-count", "aria-hidden": true });
  const speed = el(
    "select",
    { class: "replay-speed", "aria-label": gettext("Speed") },
    SPEEDS.map((value) => el("option", { value }, `${value}×`)),
  );
  speed.addEventListener("change", () => {
    head.speed = Number(speed.value);
  });
  const hand = el(
    "select",
    { "aria-label": gettext("Whose hand to show") },
    el("option", {}, gettext("See a hand")),
    game.seats.map(({ name }) => el("option", {}, gettext("{name}’s hand", { name }))),
  );
  hand.addEventListener("change", () =>
    head.sit(hand.selectedIndex ? hand.selectedIndex - 1 : null),
  );

  const element = el(
    "div",
    { class: "replay-controls", role: "group", "aria-label": gettext("Replay") },
    el(
      "div",
      { class: "replay-buttons" },
      iconButton("first", gettext("To the start"), () => head.seek(0), END),
      iconButton("previousTurn", gettext("Previous turn"), () => head.stepTurn(-1), REPEATS),
      iconButton("previous", gettext("Previous move"), () => head.step(-1), REPEATS),
      play,
      iconButton("next", gettext("Next move"), () => head.step(1), REPEATS),
      iconButton("nextTurn", gettext("Next turn"), () => head.stepTurn(1), REPEATS),
      iconButton("last", gettext("To the end"), () => head.seek(head.last), END),
    ),
    el(
      "div",
      { class: "replay-scrub" },
      el("span", { class: "replay-track" }, ticks, slider),
      count,
      tryAgain,
    ),
    el("div", { class: "replay-choices" }, speed, hand),
  );

  function update() {
    const label = head.playing ? pgettext("replay", "Pause") : pgettext("replay", "Play");
    setAttributes(play, { "aria-label": label, title: label });
    redraw(play, label, () => icon(head.playing ? "pause" : "play"));
    slider.valueAsNumber = head.move;
    setAttributes(slider, {
      "aria-valuetext": gettext("{move} of {last}", { move: head.move, last: head.last }),
    });
    count.textContent = `${head.move} / ${head.last}`;
    hand.selectedIndex = (head.seat ?? -1) + 1;
    setAttributes(tryAgain, { "aria-disabled": head.move === head.last });
  }

  /** Marks the turning points on the timeline. @param {number[]} moves */
  function mark(moves) {
    replace(
      ticks,
      moves.map((move) => el("i", { "--along": move / head.last })),
    );
  }

  listenForKeys(head);
  return { element, update, mark };
}

/** @param {Playhead} head */
function listenForKeys(head) {
  document.addEventListener("keydown", (event) => {
    const { target, key, shiftKey } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const within = (/** @type {string} */ selector) =>
      target instanceof Element && target.closest(selector);
    // A picker keeps the focus after a choice, so it has only Up, Down and Space for itself.
    if (within("dialog") || (within("select") && key === " ")) return;
    const moves = shiftKey ? LONG_STEP : 1;
    if (key === "ArrowLeft") head.step(-moves);
    else if (key === "ArrowRight") head.step(moves);
    else if (key in TURN_KEYS && !within(SCROLLING)) head.stepTurn(TURN_KEYS[key]);
    else if (key === "Home") head.seek(0);
    else if (key === "End") head.seek(head.last);
    else if (key === " " && !within("button, a, summary")) head.toggle();
    else return;
    event.preventDefault();
  });
}
