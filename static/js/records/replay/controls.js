/** The bar under a replay, and the keys that do the same. */

import { iconButton } from "../../shell/controls.js";
import { el, redraw, setAttributes } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { gettext, pgettext } from "../../shell/words.js";

/** @import { Playhead } from "./playhead.js" */

const SPEEDS = [1, 2, 4, 8];
const LONG_STEP = 10;

/** @param {Playhead} head @param {{name: string}[]} seats */
export function createControls(head, seats) {
  const play = iconButton("play", pgettext("replay", "Play"), () => head.toggle(), {
    class: "icon-button replay-play",
  });
  const slider = el("input", {
    type: "range",
    "aria-label": pgettext("replay", "Move"),
    max: head.last,
    oninput: () => head.seek(slider.valueAsNumber),
  });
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
    seats.map(({ name }) => el("option", {}, gettext("{name}’s hand", { name }))),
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
      iconButton("first", gettext("To the start"), () => head.seek(0)),
      iconButton("previous", gettext("Previous move"), () => head.step(-1), {
        "data-repeats": true,
      }),
      play,
      iconButton("next", gettext("Next move"), () => head.step(1), { "data-repeats": true }),
      iconButton("last", gettext("To the end"), () => head.seek(head.last)),
    ),
    el("div", { class: "replay-scrub" }, slider, count),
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
  }

  listenForKeys(head);
  return { element, update };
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
    else if (key === "Home") head.seek(0);
    else if (key === "End") head.seek(head.last);
    else if (key === " " && !within("button, a, summary")) head.toggle();
    else return;
    event.preventDefault();
  });
}
