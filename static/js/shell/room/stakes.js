/** Whether a game is rated, and what leaving it or removing someone would cost. */

import { ask } from "../dialog.js";
import { el } from "../dom.js";
import { icon } from "../icons.js";
import { listed } from "../words.js";

/** @typedef {import("./store.js").RoomContext} RoomContext */
/** @typedef {import("../messages.js").Room} Room */

/** @param {boolean} rated */
export function ratedChip(rated) {
  if (!rated) return el("span", { class: "chip" }, "Unrated");
  return el("span", { class: "chip is-rated" }, icon("trophy"), "Rated");
}

/** @param {Room} room */
export function stakesLine({ rated, why_unrated, seats, status }) {
  const others = seats.filter((seat) => !seat.rated).map(({ name }) => name);
  const except = others.length ? `, but not for ${listed(others)}` : "";
  const words = `This game ${status === "lobby" ? "will be" : "is"} rated${except}.`;
  return el("p", { class: "stakes" }, ratedChip(rated), " ", rated ? words : why_unrated);
}

/** Asks first, during a game. @param {RoomContext} context @param {"Leave" | "Resign"} verb */
async function meansIt({ now }, verb) {
  const { room, state } = now();
  if (room.status !== "playing" || state.seat === null) return true;
  const cost = room.binding
    ? " It counts as a rated loss."
    : " Not everyone has had five turns, so your rating stays as it is.";
  const warning = "A bot takes your seat for the rest of the game, and you can’t take it back.";
  return ask(`${verb} the game?`, warning + (room.seats[state.seat].rated ? cost : ""), verb);
}

/** @param {RoomContext} context */
export async function leave(context) {
  if (!(await meansIt(context, "Leave"))) return;
  await context.socket.send({ type: "leave" });
  location.assign("/");
}

/** Like leaving, but the page stays to watch. @param {RoomContext} context */
export async function resign(context) {
  if (await meansIt(context, "Resign")) await context.socket.send({ type: "resign" });
}

/** @param {RoomContext} context @param {number} player @param {string} name */
export async function kick({ socket, now }, player, name) {
  const seatOf = () =>
    now().room.seats.find((seat) => seat.player === player && seat.stand_in !== "left");
  const warning = () =>
    [
      "They can’t come back to this room.",
      seatOf() && now().room.status === "playing" && "A bot takes their seat.",
      seatOf()?.kick_is_loss &&
        "They are here and playing, so you will be rated as losing to them.",
    ]
      .filter(Boolean)
      .join(" ");
  // They may come back while the host is reading, and then the host must be told the new cost.
  let told = "";
  while (told !== warning()) {
    told = warning();
    if (!(await ask(`Remove ${name}?`, told, "Remove"))) return;
  }
  await socket.send({ type: "kick", player });
}
