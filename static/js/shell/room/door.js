/** What someone sees who is not inside: the invitation, or why they can't come in. */

import { button } from "../controls.js";
import { el, replace } from "../dom.js";
import { nameForm } from "../name.js";
import { listed } from "../words.js";
import { poster } from "./poster.js";

/** @typedef {import("../messages.js").ListedRoom} ListedRoom */

/** @param {ListedRoom} room */
const hasFreeSeat = (room) => room.status === "lobby" && room.players.length < room.max_seats;

/** An approval room is asked even to watch. @param {ListedRoom} room */
export const mayJoin = (room) => hasFreeSeat(room) || room.visibility === "approval";

const homeLink = () => el("a", { class: "button quiet", href: "/" }, "Back to the home page");

/**
 * @param {HTMLElement} parent
 * @param {ListedRoom} room
 * @param {string} title
 * @param {...import("../dom.js").Child} children
 */
function door(parent, room, title, ...children) {
  const heading = el("h1", { tabindex: -1, "data-focus-home": true }, title);
  const eyebrow = el("p", { class: "eyebrow" }, `${room.title} · Room ${room.code}`);
  const words = el("div", { class: "door-words" }, eyebrow, heading, ...children);
  const typed = parent.querySelector(".door input");
  const field = words.querySelector("input");
  // The room may change under someone who is halfway through their name.
  if (typed instanceof HTMLInputElement && field) field.value = typed.value;
  replace(parent, el("section", { class: "door" }, poster(room.game), words));
  (words.querySelector("input") ?? heading).focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} parent
 * @param {ListedRoom} room
 * @param {{join: () => unknown, watch: () => void}} choices
 * @param {string} nameNeeded Why nobody may watch without a name, if that is so.
 */
export function showInvite(parent, room, { join, watch }, nameNeeded) {
  const approval = room.visibility === "approval";
  const seatFree = hasFreeSeat(room);
  const mayWatch = !approval && room.options.spectators !== false;
  let title = room.host_name ? `${room.host_name} invites you to play` : "Come and play";
  if (!seatFree) title = room.status === "lobby" ? "This table is full" : "This game has started";
  if (room.status === "finished") title = "This game is over";
  const seated = room.players.length > 0 && `At the table: ${listed(room.players)}.`;
  door(
    parent,
    room,
    title,
    el("p", { class: "soft" }, seated, !seatFree && !mayWatch && !approval && " Watching is off."),
    nameNeeded && el("p", { role: "alert" }, nameNeeded),
    nameNeeded && mayWatch
      ? nameForm("Watch", watch)
      : mayJoin(room) && nameForm(approval ? "Ask to join" : "Join", join),
    el(
      "div",
      { class: "door-more" },
      mayWatch &&
        !nameNeeded &&
        button("Watch", watch, { icon: "eye", kind: seatFree ? "quiet" : "primary" }),
      el(
        "a",
        { class: "button quiet", href: `/how-to-play/${room.game}/`, target: "_blank" },
        "How to play",
      ),
    ),
  );
}

/** @param {HTMLElement} parent @param {ListedRoom} room @param {() => unknown} withdraw */
export function showWaiting(parent, room, withdraw) {
  const text = room.host_present
    ? "You’ll be let in here as soon as they answer."
    : "The host is not here just now. Your request will be waiting if they come back.";
  const words = el("p", { class: "soft" }, text);
  door(parent, room, "Waiting for the host", words, button("Withdraw", withdraw));
}

/**
 * @param {HTMLElement} parent
 * @param {ListedRoom} room
 * @param {number | null} at When they may ask again, in Unix seconds by this device's clock.
 * @param {() => unknown} ask Too soon, it is refused with the reason.
 */
export function showRefused(parent, room, at, ask) {
  const time = at && new Date(at * 1000).toLocaleTimeString([], { timeStyle: "short" });
  const again = at !== null && at * 1000 > Date.now() && ` You can ask again at ${time}.`;
  const words = el("p", { class: "soft" }, "The host has not admitted you to this room.", again);
  door(parent, room, "Not this time", words, at !== null && button("Ask again", ask), homeLink());
}

/** @param {HTMLElement} parent @param {ListedRoom} room @param {string} title @param {string} why */
export function showShutOut(parent, room, title, why) {
  door(parent, room, title, el("p", { class: "soft" }, why), homeLink());
}

/** @param {HTMLElement} parent @param {ListedRoom} room */
export function showNotLoaded(parent, room) {
  const words = el("p", { class: "soft" }, "Your seat is kept. Check your connection, and reload.");
  const reload = button("Reload", () => location.reload(), { kind: "primary" });
  door(parent, room, "The game didn’t load", words, reload);
}
