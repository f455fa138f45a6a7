/** Notices over the board: a pause, requests to join, someone who has dropped, a narrow screen. */

import { button, iconButton } from "../controls.js";
import { el, redraw } from "../dom.js";
import { icon } from "../icons.js";
import { recall, remember } from "../prefs.js";
import { isAway } from "../table/plates.js";
import { requestButtons } from "./people.js";

/** Long enough for a reload to pass unremarked. */
const GRACE_MS = 10_000;
const PATIENCE_MS = 60_000;

/**
 * @param {import("../icons.js").IconName} name
 * @param {string} text
 * @param {import("../dom.js").Child} buttons
 */
export function notice(name, text, buttons) {
  const controls = el("span", { class: "notice-buttons" }, buttons);
  return el("div", { class: "notice" }, icon(name), el("p", {}, text), controls);
}

/** @param {import("./store.js").RoomContext} context */
export function roomNotices(context) {
  const { socket, now } = context;
  const element = el("div", { class: "notices", "aria-live": "polite" });
  /** When to ask about each seat that the table is waiting for. @type {Map<number, number>} */
  const askAt = new Map();

  function overdue() {
    const { room, state } = now();
    for (const [index, seat] of room.seats.entries()) {
      if (!isAway(seat)) askAt.delete(index);
      else if (!askAt.has(index)) askAt.set(index, Date.now() + GRACE_MS);
    }
    if (room.visibility === "public" || room.paused) return [];
    return state.awaited.filter((seat) => (askAt.get(seat) ?? Infinity) <= Date.now());
  }

  /** @param {number} seat */
  function dropped(seat) {
    const wait = () => {
      askAt.set(seat, Date.now() + PATIENCE_MS);
      update();
    };
    const standIn = () => socket.send({ type: "stand_in", seat });
    return notice(
      "offline",
      `${now().room.seats[seat].name} is offline, and the table is waiting.`,
      now().you.host && [
        button("Keep waiting", wait, { kind: "small" }),
        button("Let a bot play", standIn, { kind: "primary small" }),
      ],
    );
  }

  function update() {
    const { room, you } = now();
    const requests = you.host ? room.requests : [];
    const late = overdue();
    const resume = () => socket.send({ type: "resume" });
    redraw(element, [room.paused, requests, late, you.host], () => [
      room.paused &&
        notice(
          "pause",
          "The game is paused.",
          you.host && button("Resume", resume, { kind: "primary small" }),
        ),
      ...requests.map((person) =>
        notice("person", `${person.name} asks to watch.`, requestButtons(context, person)),
      ),
      ...late.map(dropped),
    ]);
  }

  return { element, update };
}

/** The stylesheet shows it on narrow portrait touch screens alone. */
export function rotateHint() {
  if (recall("rotate-hint")) return null;
  const dismiss = () => {
    remember("rotate-hint", "dismissed");
    hint.remove();
  };
  const close = iconButton("close", "Dismiss", dismiss);
  const hint = notice("phone", "Pinch to zoom, or try your phone sideways.", close);
  hint.classList.add("rotate-hint");
  return hint;
}
