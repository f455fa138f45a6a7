/** What someone sees who is not inside: the invitation, or why they can't come in. */

import { button } from "../controls.js";
import { el, replace } from "../dom.js";
import { nameForm } from "../visitor/name.js";
import { gettext, list, ngettext, timeOfDay } from "../words.js";
import { poster } from "./poster.js";

/** @typedef {import("../messages.js").ListedRoom} ListedRoom */

/** @param {ListedRoom} room */
const hasFreeSeat = (room) => room.status === "lobby" && room.players.length < room.max_seats;

/** An approval room is asked even to watch. @param {ListedRoom} room */
export const mayJoin = (room) => hasFreeSeat(room) || room.visibility === "approval";

const homeLink = () =>
  el("a", { class: "button quiet", href: "/" }, gettext("Back to the home page"));

/**
 * @param {HTMLElement} parent
 * @param {ListedRoom} room
 * @param {string} title
 * @param {...import("../dom.js").Child} children
 */
function door(parent, room, title, ...children) {
  const heading = el("h1", { tabindex: -1, "data-focus-home": true }, title);
  const eyebrow = el(
    "p",
    { class: "eyebrow" },
    [room.title, room.board_name, gettext("Room {code}", { code: room.code })]
      .filter(Boolean)
      .join(" · "),
  );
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
  let title = room.host_name
    ? gettext("{name} invites you to play", { name: room.host_name })
    : gettext("Come and play");
  if (!seatFree)
    title =
      room.status === "lobby" ? gettext("This table is full") : gettext("This game has started");
  if (room.status === "finished") title = gettext("This game is over");
  const seated =
    room.players.length > 0 && gettext("At the table: {names}.", { names: list(room.players) });
  door(
    parent,
    room,
    title,
    el(
      "p",
      { class: "soft" },
      seated,
      seatFree &&
        ` ${ngettext("The table seats {count}.", "The table seats {count}.", room.max_seats)}`,
      !seatFree && !mayWatch && !approval && ` ${gettext("Watching is off.")}`,
    ),
    nameNeeded && el("p", { role: "alert" }, nameNeeded),
    nameNeeded && mayWatch
      ? nameForm(gettext("Watch"), watch)
      : mayJoin(room) && nameForm(approval ? gettext("Ask to join") : gettext("Join"), join),
    el(
      "div",
      { class: "door-more" },
      mayWatch &&
        !nameNeeded &&
        button(gettext("Watch"), watch, { icon: "eye", kind: seatFree ? "quiet" : "primary" }),
      el(
        "a",
        {
          class: "button quiet",
          href: `/how-to-play/${room.game}/?room=${room.code}`,
          target: "_blank",
        },
        gettext("How to play"),
      ),
    ),
  );
}

/** @param {HTMLElement} parent @param {ListedRoom} room @param {() => unknown} withdraw */
export function showWaiting(parent, room, withdraw) {
  const text = room.host_present
    ? gettext("You’ll be let in here as soon as they answer.")
    : gettext("The host is not here just now. Your request will be waiting if they come back.");
  const words = el("p", { class: "soft" }, text);
  door(parent, room, gettext("Waiting for the host"), words, button(gettext("Withdraw"), withdraw));
}

/**
 * @param {HTMLElement} parent
 * @param {ListedRoom} room
 * @param {number | null} at When they may ask again, in Unix seconds by this device's clock.
 * @param {() => unknown} ask Too soon, it is refused with the reason.
 */
export function showRefused(parent, room, at, ask) {
  const time = at !== null && at * 1000 > Date.now() && timeOfDay(new Date(at * 1000));
  const again = time && ` ${gettext("You can ask again at {time}.", { time })}`;
  const words = el(
    "p",
    { class: "soft" },
    gettext("The host has not admitted you to this room."),
    again,
  );
  door(
    parent,
    room,
    gettext("Not this time"),
    words,
    at !== null && button(gettext("Ask again"), ask),
    homeLink(),
  );
}

/** @param {HTMLElement} parent @param {ListedRoom} room @param {string} title @param {string} why */
export function showShutOut(parent, room, title, why) {
  door(parent, room, title, el("p", { class: "soft" }, why), homeLink());
}

/** @param {HTMLElement} parent @param {ListedRoom} room */
export function showNotLoaded(parent, room) {
  const words = el(
    "p",
    { class: "soft" },
    gettext("Your seat is kept. Check your connection, and reload."),
  );
  const reload = button(gettext("Reload"), () => location.reload(), { kind: "primary" });
  door(parent, room, gettext("The game didn’t load"), words, reload);
}
