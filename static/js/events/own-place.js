/** Where the visitor stands in an event, and what they can do about it. */

import { button } from "../shell/controls.js";
import { orReload } from "../shell/deferred.js";
import { ask } from "../shell/dialog.js";
import { el, redraw, setText } from "../shell/dom.js";
import { nameForm } from "../shell/visitor/name.js";
import { gettext } from "../shell/words.js";
import { isLeague } from "./words.js";

/** @import { EventLink } from "./link.js" */
/** @import { GameNight } from "./types.js" */

async function openNotifications() {
  await (await orReload(import("../app/dialogs.js"))).openNotifications();
}

/** @param {EventLink} link */
export function ownPlace(link) {
  const line = el("p", { class: "event-line", role: "status" });
  const controls = el("div", { class: "event-buttons" });
  const element = el("section", { class: "panel", "aria-label": gettext("You") }, line, controls);

  async function leave() {
    const { you, round } = link.event;
    const cost = you.table
      ? gettext("A bot takes your seat, and you come last in this game.")
      : gettext("You keep your points, and can come back for a later round.");
    if (!round || (await ask(gettext("Leave the event?"), cost, gettext("Leave"))))
      await link.step("leave");
  }

  function build() {
    const { you, status, again } = link.event;
    const join = () => link.step("join");
    if (status === "finished") {
      const next = { class: "button primary", href: `/e/${again}` };
      return again && el("a", next, gettext("Go to the next event"));
    }
    if (you.state === "removed") return null;
    if (you.state !== "in") {
      return [
        you.role
          ? button(gettext("I’ll play too"), join)
          : nameForm(you.state === "left" ? gettext("Come back") : gettext("Sign up"), join),
        you.state === "invited" && button(gettext("Not this time"), leave, { kind: "quiet" }),
      ];
    }
    const table = { class: "button primary", href: `/r/${you.table}` };
    return [
      you.table && el("a", table, gettext("Go to your table")),
      isLeague(link.event) &&
        button(gettext("Notifications"), openNotifications, { kind: "small" }),
      button(gettext("Leave the event"), leave, { kind: "quiet small" }),
    ];
  }

  function update() {
    const { you, status, again } = link.event;
    const words = situation(link.event);
    setText(line, words);
    redraw(controls, [you.state, you.role, you.table, status === "finished", again], build);
    element.hidden = !words;
  }

  return { element, update };
}

/** @param {GameNight} event */
function situation(event) {
  const { you, status, again } = event;
  if (status === "finished") return again ? gettext("This event is being run again.") : "";
  if (you.state === "removed") return gettext("You were removed from this event.");
  if (you.state === "in") return whileIn(event);
  if (you.role) return gettext("You are running this event, and have no seat in it.");
  if (you.state === "invited") return gettext("You are invited. Sign up to take your place.");
  return status === "signing_up"
    ? gettext("Sign up to play. You need no account.")
    : gettext("It has started, but you can play from the next round.");
}

/** @param {GameNight} event */
function whileIn(event) {
  const { you, status, tables, byes, round, rounds } = event;
  if (you.table) return gettext("Your game is under way.");
  if (status !== "playing" && isLeague(event))
    return gettext("You’re in. Each new game will be on the home page, under your games.");
  if (status !== "playing") {
    return round < rounds
      ? gettext("You’re in. You will be taken to your table when the round starts.")
      : gettext("The leaders will be taken to the final table when it starts.");
  }
  if (byes.some((player) => player === you.player))
    return gettext("You sit this round out, and get 50 points for it.");
  if (tables.some(({ seats }) => seats.some(({ player }) => player === you.player)))
    return gettext("Your part in this round is over.");
  return round < rounds
    ? gettext("You will be seated in the next round.")
    : gettext("You have no seat in this round.");
}
