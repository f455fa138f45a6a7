/** Whether a game is rated, and what leaving it or removing someone would cost. */

import { isSlow } from "../../days.js";
import { ask } from "../../dialog.js";
import { el } from "../../dom.js";
import { icon } from "../../icons.js";
import { gettext, list } from "../../words.js";

/** @typedef {import("../store.js").RoomContext} RoomContext */
/** @typedef {import("../../messages.js").Room} Room */

/** @param {boolean} rated */
export function ratedChip(rated) {
  if (!rated) return el("span", { class: "chip" }, gettext("Unrated"));
  return el("span", { class: "chip is-rated" }, icon("trophy"), gettext("Rated"));
}

/** @param {Room} room */
export function stakesLine({ rated, why_unrated, seats, status }) {
  const others = seats.filter((seat) => !seat.rated).map(({ name }) => name);
  const names = list(others);
  const [willBe, is] = others.length
    ? [
        gettext("This game will be rated, but not for {names}.", { names }),
        gettext("This game is rated, but not for {names}.", { names }),
      ]
    : [gettext("This game will be rated."), gettext("This game is rated.")];
  const words = status === "lobby" ? willBe : is;
  return el("p", { class: "stakes" }, ratedChip(rated), " ", rated ? words : why_unrated);
}

/** Asks first, during a game. @param {RoomContext} context @param {string} question @param {string} verb */
async function meansIt({ now }, question, verb) {
  const { room, state } = now();
  if (room.status !== "playing" || state.seat === null) return true;
  const cost = room.binding
    ? gettext("It counts as a rated loss.")
    : gettext("Not everyone has had five turns, so your rating stays as it is.");
  const warning = gettext(
    "A bot takes your seat for the rest of the game, and you can’t take it back.",
  );
  return ask(question, room.seats[state.seat].rated ? `${warning} ${cost}` : warning, verb);
}

/** @param {RoomContext} context */
export async function leave(context) {
  if (!(await meansIt(context, gettext("Leave the game?"), gettext("Leave")))) return;
  await context.socket.send({ type: "leave" });
  location.assign("/");
}

/** Like leaving, but the page stays to watch. @param {RoomContext} context */
export async function resign(context) {
  if (await meansIt(context, gettext("Resign the game?"), gettext("Resign")))
    await context.socket.send({ type: "resign" });
}

/** @param {RoomContext} context @param {number} player @param {string} name */
export async function kick({ socket, now }, player, name) {
  const seatOf = () =>
    now().room.seats.find((seat) => seat.player === player && seat.stand_in !== "left");
  const warning = () =>
    [
      gettext("They can’t come back to this room."),
      seatOf() && now().room.status === "playing" && gettext("A bot takes their seat."),
      seatOf()?.kick_is_loss &&
        (isSlow(now().room.options)
          ? gettext("They are still playing, so you will be rated as losing to them.")
          : gettext("They are here and playing, so you will be rated as losing to them.")),
    ]
      .filter(Boolean)
      .join(" ");
  // They may come back while the host is reading, and then the host must be told the new cost.
  let told = "";
  while (told !== warning()) {
    told = warning();
    if (!(await ask(gettext("Remove {name}?", { name }), told, gettext("Remove")))) return;
  }
  await socket.send({ type: "kick", player });
}
