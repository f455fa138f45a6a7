/** Who is in the room, and what the viewer may do about each of them. */

import { avatar, button, iconButton } from "../../controls.js";
import { ask, openDialog } from "../../dialog.js";
import { el, redraw } from "../../dom.js";
import { icon } from "../../icons.js";
import { levelWords } from "../../table/levels.js";
import { nameForm } from "../../visitor/name.js";
import { gettext, ngettext, pgettext } from "../../words.js";
import { speaker } from "../chat/box.js";
import { isMuted } from "../chat/nuisances.js";
import { kick, stakesLine } from "./stakes.js";

/** @typedef {import("../store.js").RoomContext} RoomContext */
/** @typedef {import("../../messages.js").Seat} Seat */
/** @typedef {import("../../messages.js").Person} Person */

const STAND_IN = {
  left: gettext("Left, a bot is playing"),
  kicked: gettext("Removed, a bot is playing"),
  dropped: gettext("Offline, a bot is playing"),
  idle: gettext("Not moving, a bot is playing"),
};

/**
 * @param {Seat} person
 * @param {string} note
 * @param {import("../../dom.js").Leaf[]} controls
 */
function row(person, note, controls) {
  const faceless = person.bot && !person.stand_in && !person.avatar;
  return el(
    "li",
    { class: "person" },
    faceless ? el("span", { class: "avatar is-bot" }, icon("bot")) : avatar(person),
    el("span", { class: "person-name" }, el("bdi", {}, person.name), el("small", {}, note)),
    el("span", { class: "person-controls" }, controls),
  );
}

/** @param {RoomContext} context @param {Seat} person @param {() => void} changed */
function muteButton({ chat, now }, person, changed) {
  const { you, room } = now();
  const [player, name] = [speaker(person), person.name];
  // A bot says nothing in the lobby, where its row has other buttons.
  if (player === you.player || (person.player == null && room.status === "lobby")) return null;
  const muted = isMuted(player);
  const toggle = () => {
    chat.mute(player, !muted);
    changed();
  };
  const verb = muted ? gettext("Unmute") : gettext("Mute");
  const label = muted ? gettext("Unmute {name}", { name }) : gettext("Mute {name}", { name });
  const named = { "aria-label": label, "data-key": `mute-${player}` };
  return button(verb, toggle, { kind: "quiet small", ...named });
}

/** @param {RoomContext} context @param {Seat} person @param {number | null} seat */
function kickButton(context, { player, name, stand_in }, seat) {
  const { you, room } = context.now();
  const isBot = player == null;
  const gone = stand_in === "left" || stand_in === "kicked";
  if (!you.host || player === you.player || gone || (isBot && room.status !== "lobby")) return null;
  return iconButton("close", gettext("Remove {name}", { name }), () =>
    isBot ? context.socket.send({ type: "kick", seat }) : kick(context, player, name),
  );
}

/** @param {RoomContext} context @param {Seat} person */
function hostButton({ socket, now }, { player, name, connected, bot }) {
  const { you } = now();
  if (!you.host || bot || !connected || player === you.player) return null;
  const handOver = async () => {
    const warning = gettext("They will run the room, and only they can hand it back.");
    if (await ask(gettext("Make {name} the host?", { name }), warning, gettext("Make host"))) {
      await socket.send({ type: "make_host", player });
    }
  };
  const named = {
    "aria-label": gettext("Make host: {name}", { name }),
    "data-key": `host-${player}`,
  };
  return button(gettext("Make host"), handOver, { kind: "quiet small", ...named });
}

/** @param {RoomContext} context @param {Seat} person */
function renameButton({ now }, { player }) {
  if (player == null || player !== now().you.player) return null;
  const rename = () => {
    const dialog = openDialog({
      title: gettext("Rename"),
      body: nameForm(gettext("Save"), () => dialog.close()),
    });
  };
  return button(gettext("Rename"), rename, { kind: "quiet small" });
}

/**
 * @param {RoomContext} context
 * @param {() => void} changed Called after muting.
 * @param {(seat: Seat) => import("../../dom.js").Leaf} [color] Shows a seat's colour.
 */
export function seatRows(context, changed, color) {
  const { room, state } = context.now();
  return room.seats.map((seat, index) => {
    const notes = [
      index === state.seat && gettext("You"),
      index === room.host && pgettext("role", "Host"),
      room.rated &&
        (seat.rated
          ? pgettext("said of a person", "Rated")
          : pgettext("said of a person", "Unrated")),
      seat.stand_in && STAND_IN[seat.idle ? "idle" : seat.stand_in],
      seat.bot ? !seat.stand_in && levelWords(seat.bot).bot : !seat.connected && gettext("Offline"),
    ];
    const controls = [
      color?.(seat),
      renameButton(context, seat),
      hostButton(context, seat),
      muteButton(context, seat, changed),
      kickButton(context, seat, index),
    ];
    return row(seat, notes.filter(Boolean).join(" · "), controls);
  });
}

/** @param {RoomContext} context @param {Person} person */
export function requestButtons({ socket }, { player, name }) {
  const answers = [
    { type: "refuse", verb: gettext("Refuse"), label: gettext("Refuse {name}", { name }) },
    { type: "admit", verb: gettext("Admit"), label: gettext("Admit {name}", { name }) },
  ];
  return answers.map(({ type, verb, label }) =>
    button(verb, () => socket.send({ type, player }), {
      kind: type === "admit" ? "primary small" : "small",
      "aria-label": label,
      "data-key": `${type}-${player}`,
    }),
  );
}

/** Those who wait for the host's answer. @param {RoomContext} context */
export function requestList(context) {
  const { room, you } = context.now();
  const rows = (you.host ? room.requests : []).map((person) =>
    row(person, gettext("Asks to join"), requestButtons(context, person)),
  );
  return rows.length > 0 && el("ul", { class: "people requests" }, rows);
}

/** @param {RoomContext} context @param {() => void} changed */
export function spectatorList(context, changed) {
  const { room } = context.now();
  const watchers = room.watchers.map((person) =>
    row(person, gettext("Watching"), [
      muteButton(context, person, changed),
      kickButton(context, person, null),
    ]),
  );
  return el(
    "div",
    { class: "other-people" },
    room.spectators > 0 && el("h3", {}, spectatorCount(room.spectators)),
    watchers.length > 0 && el("ul", { class: "people" }, watchers),
  );
}

/** @param {number} count */
export const spectatorCount = (count) => ngettext("{count} spectator", "{count} spectators", count);

/** Changes whenever the lists above would. @param {RoomContext} context */
export function peopleSignature({ now }) {
  const { room, you } = now();
  const muted = [...room.seats, ...room.watchers].map((each) => isMuted(speaker(each)));
  return [room, you, muted];
}

/** Returns a function that brings it up to date. @param {RoomContext} context */
export function openPeople(context) {
  const dialog = openDialog({ title: gettext("People"), body: null });
  function update() {
    redraw(dialog.body, peopleSignature(context), () => [
      requestList(context),
      stakesLine(context.now().room),
      el("ul", { class: "people" }, seatRows(context, update)),
      spectatorList(context, update),
    ]);
  }
  update();
  return update;
}
