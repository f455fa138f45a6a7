/** Who is in the room, and what the viewer may do about each of them. */

import { avatar, button, iconButton } from "../controls.js";
import { ask, openDialog } from "../dialog.js";
import { el, redraw } from "../dom.js";
import { icon } from "../icons.js";
import { nameForm } from "../name.js";
import { capitalised, plural } from "../words.js";
import { kick, stakesLine } from "./stakes.js";

/** @typedef {import("./store.js").RoomContext} RoomContext */
/** @typedef {import("../messages.js").Seat} Seat */
/** @typedef {import("../messages.js").Person} Person */

const STAND_IN = { left: "Left", kicked: "Removed", dropped: "Offline" };

/**
 * @param {Seat} person
 * @param {string} note
 * @param {import("../dom.js").Leaf[]} controls
 */
function row(person, note, controls) {
  const isBot = person.bot && !person.stand_in;
  return el(
    "li",
    { class: "person" },
    isBot ? el("span", { class: "avatar is-bot" }, icon("bot")) : avatar(person),
    el("span", { class: "person-name" }, el("bdi", {}, person.name), el("small", {}, note)),
    el("span", { class: "person-controls" }, controls),
  );
}

/** @param {RoomContext} context @param {Seat} person @param {() => void} changed */
function muteButton({ chat, now }, { player, name }, changed) {
  if (player == null || player === now().you.player) return null;
  const muted = chat.isMuted(player);
  const toggle = () => {
    chat.mute(player, !muted);
    changed();
  };
  const verb = muted ? "Unmute" : "Mute";
  const named = { "aria-label": `${verb} ${name}`, "data-key": `mute-${player}` };
  return button(verb, toggle, { kind: "quiet small", ...named });
}

/** @param {RoomContext} context @param {Seat} person @param {number | null} seat */
function kickButton(context, { player, name, stand_in }, seat) {
  const { you, room } = context.now();
  const isBot = player == null;
  const gone = stand_in === "left" || stand_in === "kicked";
  if (!you.host || player === you.player || gone || (isBot && room.status !== "lobby")) return null;
  return iconButton("close", `Remove ${name}`, () =>
    isBot ? context.socket.send({ type: "kick", seat }) : kick(context, player, name),
  );
}

/** @param {RoomContext} context @param {Seat} person */
function hostButton({ socket, now }, { player, name, connected, bot }) {
  const { you } = now();
  if (!you.host || bot || !connected || player === you.player) return null;
  const handOver = async () => {
    const warning = "They will run the room, and only they can hand it back.";
    if (await ask(`Make ${name} the host?`, warning, "Make host")) {
      await socket.send({ type: "make_host", player });
    }
  };
  const named = { "aria-label": `Make host: ${name}`, "data-key": `host-${player}` };
  return button("Make host", handOver, { kind: "quiet small", ...named });
}

/** @param {RoomContext} context @param {Seat} person */
function renameButton({ now }, { player }) {
  if (player == null || player !== now().you.player) return null;
  const rename = () => {
    const dialog = openDialog({ title: "Rename", body: nameForm("Save", () => dialog.close()) });
  };
  return button("Rename", rename, { kind: "quiet small" });
}

/** @param {RoomContext} context @param {() => void} changed Called after muting. */
export function seatRows(context, changed) {
  const { room, state } = context.now();
  return room.seats.map((seat, index) => {
    const notes = [
      index === state.seat && "You",
      index === room.host && "Host",
      room.rated && (seat.rated ? "Rated" : "Unrated"),
      seat.stand_in && `${seat.idle ? "Not moving" : STAND_IN[seat.stand_in]}, a bot is playing`,
      seat.bot ? !seat.stand_in && `${capitalised(seat.bot)} bot` : !seat.connected && "Offline",
    ];
    const controls = [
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
  return ["refuse", "admit"].map((type) =>
    button(capitalised(type), () => socket.send({ type, player }), {
      kind: type === "admit" ? "primary small" : "small",
      "aria-label": `${capitalised(type)} ${name}`,
      "data-key": `${type}-${player}`,
    }),
  );
}

/** Those who wait for the host's answer. @param {RoomContext} context */
export function requestList(context) {
  const { room, you } = context.now();
  const rows = (you.host ? room.requests : []).map((person) =>
    row(person, "Asks to join", requestButtons(context, person)),
  );
  return rows.length > 0 && el("ul", { class: "people requests" }, rows);
}

/** @param {RoomContext} context @param {() => void} changed */
export function spectatorList(context, changed) {
  const { room } = context.now();
  const watchers = room.watchers.map((person) =>
    row(person, "Watching", [
      muteButton(context, person, changed),
      kickButton(context, person, null),
    ]),
  );
  return el(
    "div",
    { class: "other-people" },
    room.spectators > 0 && el("h3", {}, plural(room.spectators, "spectator")),
    watchers.length > 0 && el("ul", { class: "people" }, watchers),
  );
}

/** Changes whenever the lists above would. @param {RoomContext} context */
export function peopleSignature({ now, chat }) {
  const { room, you } = now();
  const muted = [...room.seats, ...room.watchers].map(({ player }) => chat.isMuted(player ?? -1));
  return [room, you, muted];
}

/** Returns a function that brings it up to date. @param {RoomContext} context */
export function openPeople(context) {
  const dialog = openDialog({ title: "People", body: null });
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
