/** Notices beside the board: what the room needs the viewer to know or to answer. */

import { button, iconButton } from "../../controls.js";
import { el, redraw } from "../../dom.js";
import { isolated } from "../../errors.js";
import { icon } from "../../icons.js";
import { recall, remember } from "../../prefs.js";
import { isAway } from "../../table/plates.js";
import { gettext, ngettext, pgettext } from "../../words.js";
import { requestButtons } from "../panels/people.js";

/** Long enough for a reload to pass unremarked. */
const GRACE_MS = 10_000;
const PATIENCE_MS = 60_000;

/**
 * @param {import("../../icons.js").IconName} name
 * @param {string} text
 * @param {import("../../dom.js").Child} buttons
 */
export function notice(name, text, buttons) {
  const controls = el("span", { class: "notice-buttons" }, buttons);
  return el("div", { class: "notice" }, icon(name), el("p", {}, text), controls);
}

/**
 * @param {import("../store.js").RoomContext} context
 * @param {import("../../table/stage.js").Stage} stage
 * @param {import("./link.js").Link} link
 * @param {() => void} showPeople
 */
export function roomNotices(context, stage, link, showPeople) {
  const { socket, now } = context;
  const element = el("div", { class: "notices", "aria-live": "polite" });
  /** When to ask about each seat that the table is waiting for. @type {Map<number, number>} */
  const askAt = new Map();
  let playsOn = false;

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
      gettext("{name} is offline, and the table is waiting.", {
        name: now().room.seats[seat].name,
      }),
      now().you.host && [
        button(gettext("Keep waiting"), wait, { kind: "small" }),
        button(gettext("Let a bot play"), standIn, { kind: "primary small", "data-means": seat }),
      ],
    );
  }

  /** However many ask, it is one notice. @param {import("../../messages.js").Person[]} people */
  function asking(people) {
    const [first] = people;
    if (people.length === 1) {
      return notice(
        "person",
        gettext("{name} asks to watch.", { name: first.name }),
        requestButtons(context, first),
      );
    }
    const answer = button(pgettext("verb", "Answer"), showPeople, { kind: "primary small" });
    return notice(
      "person",
      ngettext("{count} person asks to watch.", "{count} people ask to watch.", people.length),
      answer,
    );
  }

  /** @param {import("./link.js").Unanswered} move */
  function heldUp({ action, sent }) {
    const move = isolated(() => stage.game.words?.(action, now().state)) ?? gettext("Your move");
    const text = sent
      ? gettext(
          "{move}: this may not have arrived, and is sent again when the connection is back.",
          { move },
        )
      : gettext(
          "{move}: this is sent when the connection is back. Make another move to change it.",
          { move },
        );
    const cancel = () => link.waiting?.recall.abort();
    return notice(
      "offline",
      text,
      !sent && button(gettext("Don’t send"), cancel, { kind: "small" }),
    );
  }

  function idle() {
    const comeBack = () => socket.send({ type: "come_back" });
    const text = gettext("Your time ran out twice running, so a bot is playing for you.");
    return notice("bot", text, button(gettext("I’m back"), comeBack, { kind: "primary small" }));
  }

  function lastLeft() {
    const playOn = () => {
      playsOn = true;
      update();
    };
    return notice(
      "trophy",
      gettext("Everyone else has left. You can claim the win now, or later from the menu."),
      [
        button(gettext("Play on"), playOn, { kind: "small" }),
        button(gettext("Claim the win"), () => socket.send({ type: "claim_win" }), {
          kind: "primary small",
        }),
      ],
    );
  }

  function update() {
    const { room, you, state } = now();
    const isIdle =
      state.seat !== null && room.status === "playing" && room.seats[state.seat].idle === true;
    const mayClaim = state.seat !== null && room.may_claim === state.seat && !playsOn;
    const requests = you.host ? room.requests : [];
    const [late, { waiting }] = [overdue(), link];
    const resume = () => socket.send({ type: "resume" });
    redraw(element, [waiting, isIdle, mayClaim, room.paused, requests, late, you.host], () => [
      waiting && heldUp(waiting),
      isIdle && idle(),
      mayClaim && lastLeft(),
      room.paused &&
        notice(
          "pause",
          gettext("The game is paused."),
          you.host && button(gettext("Resume"), resume, { kind: "primary small" }),
        ),
      requests.length > 0 && asking(requests),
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
  const close = iconButton("close", gettext("Dismiss"), dismiss);
  const hint = notice("phone", gettext("Double-tap or pinch to zoom, or turn your phone."), close);
  hint.classList.add("rotate-hint");
  return hint;
}
