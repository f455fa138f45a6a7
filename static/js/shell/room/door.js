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
  replace(parent, el("section", { class: "door" }, poster(room.game), words));
  (words.querySelector("input") ?? heading).focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} parent
 * @param {ListedRoom} room
 * @param {{join: () => unknown, watch: () => void}} choices
 */
export function showInvite(parent, room, { join, watch }) {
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
    mayJoin(room) && nameForm(approval ? "Ask to join" : "Join", join),
    el(
      "div",
      { class: "door-more" },
      mayWatch && button("Watch", watch, { icon: "eye", kind: seatFree ? "quiet" : "primary" }),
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
  const words = el("p", { class: "soft" }, "You’ll be let in here as soon as they answer.");
  door(parent, room, "Waiting for the host", words, button("Withdraw", withdraw));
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
