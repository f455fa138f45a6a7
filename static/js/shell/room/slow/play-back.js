/** Plays the moves that someone has missed, on a read-only table in place of the live one. */

import { Playhead } from "../../../records/replay/playhead.js";
import { button, iconButton } from "../../controls.js";
import { redraw, replace, setAttributes } from "../../dom.js";
import { icon } from "../../icons.js";
import { Feed } from "../../table/feed.js";
import { Stage } from "../../table/stage.js";
import { gettext, pgettext } from "../../words.js";
import { gameIn } from "../store.js";

/** @import { GameModule, Move } from "../../contract.js" */
/** @import { Ok } from "../../messages.js" */

/** Time to take in the last move. */
const LINGER_MS = 1500;

/**
 * @param {HTMLElement} parent
 * @param {import("../store.js").RoomContext} context
 * @param {{module: GameModule, positions: NonNullable<Ok["positions"]>, moves: Move[],
 *   done: () => void}} missed
 * @returns {import("../screens.js").Screen}
 */
export function openPlayBack(parent, { now, catalog }, { module, positions, moves, done }) {
  const { room, state } = now();
  const { game: key, options } = room;
  const seats = room.seats.map((seat) => ({ ...seat, deadline: null }));
  const feed = new Feed();
  const stage = new Stage({ parent, key, module, options, seats, feed });
  const head = new Playhead(moves.slice(positions[0].seq, positions.at(-1)?.seq), draw);
  const repeats = { "data-repeats": true };
  const play = iconButton("pause", "", () => head.toggle(), { "data-key": "play" });
  const back = button(gettext("Done"), done, { kind: "primary small" });
  /** @type {number | undefined} */
  let ending;
  let wasPlaying = false;

  function draw() {
    const position = positions[head.move];
    const shown = { ...state, ...position, legal: [], result: null };
    const step = position.seq - (stage.state?.seq ?? Number.NaN);
    stage.headline = gettext("Playing back: move {move} of {last}", {
      move: head.move,
      last: head.last,
    });
    if (step === 1) stage.show(shown, moves[position.seq - 1]);
    else if (step !== 0) {
      stage.show(shown);
      stage.setMoves(moves.slice(0, position.seq));
    }
    const label = head.playing ? pgettext("replay", "Pause") : pgettext("replay", "Play");
    setAttributes(play, { "aria-label": label, title: label });
    redraw(play, label, () => icon(head.playing ? "pause" : "play"));
    clearTimeout(ending);
    if (wasPlaying && head.move === head.last) ending = setTimeout(done, LINGER_MS);
    wasPlaying = head.playing;
  }

  /** @param {KeyboardEvent} event */
  const onEscape = ({ key, defaultPrevented }) => key === "Escape" && !defaultPrevented && done();

  function close() {
    head.seek(head.move);
    clearTimeout(ending);
    removeEventListener("keydown", onEscape);
    feed.announcer.remove();
    stage.close();
  }

  stage.layout.entitle(gameIn(catalog, key).title, room.code);
  stage.layout.element.classList.add("is-playing-back");
  replace(
    stage.layout.tools,
    iconButton("previous", gettext("Previous move"), () => head.step(-1), repeats),
    play,
    iconButton("next", gettext("Next move"), () => head.step(1), repeats),
    back,
  );
  parent.after(feed.announcer);
  addEventListener("keydown", onEscape);
  head.toggle();
  play.focus();
  return { close };
}
