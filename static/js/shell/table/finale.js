/** The end of a game: what was hidden comes to light a line at a time, beside the board. */

import { button } from "../controls.js";
import { el, replace } from "../dom.js";
import { emblem } from "../emblems.js";
import { isolated } from "../errors.js";
import { animate } from "../motion.js";
import { tone } from "../sound.js";
import { gettext, signed } from "../words.js";
import { sentence } from "./sentence.js";

/** For the last move to land. */
const OPENING_MS = 1100;
const WHOLE_MS = 10_000;
const STEP_MS = { least: 450, most: 1700 };

/**
 * Gives a way to stop it without calling `then`.
 * @param {import("./stage.js").Stage} stage
 * @param {() => void} then Called at its end, or when it is skipped.
 */
export function playFinale(stage, then) {
  const { state, game, layout, plates } = stage;
  const steps = (state && isolated(() => game.finale?.(state))) || [];
  const stepMs = Math.min(STEP_MS.most, Math.max(STEP_MS.least, WHOLE_MS / steps.length));
  const line = el("div", { class: "finale-line" }, el("p", {}, gettext("The game is over.")));
  const label = el("span", {}, gettext("Skip"));
  const skip = button(label, finish, { icon: "last", "data-key": "skip" });
  const element = el("div", { class: "finale" }, line, skip);
  const stopped = new AbortController();
  let shown = 0;
  /** @type {(() => void) | undefined} */
  let undo;
  let timer = setTimeout(next, OPENING_MS);

  function drawScores() {
    const toCome = steps.slice(shown);
    stage.countUp(
      (state?.result ?? []).map(({ seat, score }) =>
        toCome.reduce((left, step) => left - (step.seat === seat ? step.points : 0), score),
      ),
    );
  }

  function next() {
    if (shown === steps.length) return finish();
    isolated(() => undo?.());
    const { seat, points, picture, show, ...wording } = steps[shown++];
    drawScores();
    const face = picture && el("div", { class: "finale-picture" }, isolated(picture));
    replace(
      line,
      face,
      el("p", {}, emblem(seat), " ", sentence(wording, stage.seats[seat].name)),
      points !== 0 && el("strong", { class: points < 0 ? "fell" : "rose" }, signed(points)),
    );
    undo = show && isolated(show);
    if (face) animate(face, { rotate: ["y 90deg", "y 0deg"] }, 300);
    if (points) animate(plates.plates[seat], { scale: [1, 1.06, 1] }, 350);
    tone(points < 0 ? { from: 260, to: 180, ms: 220 } : { from: 520, to: 780, ms: 160 });
    timer = setTimeout(next, shown === steps.length ? STEP_MS.most : stepMs);
  }

  function stop() {
    if (stopped.signal.aborted) return;
    stopped.abort();
    clearTimeout(timer);
    isolated(() => undo?.());
    element.remove();
    stage.countUp(null);
  }

  function finish() {
    stop();
    then();
  }

  const onkeydown = (/** @type {KeyboardEvent} */ { key, defaultPrevented }) =>
    key === "Escape" && !defaultPrevented && finish();
  addEventListener("keydown", onkeydown, { signal: stopped.signal });
  layout.picture.before(element);
  stage.log.glimpse([]);
  drawScores();
  if (!document.activeElement?.matches("input")) skip.focus({ preventScroll: true });
  return stop;
}
