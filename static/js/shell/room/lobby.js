/** Before the game: seats, the invitation, options and chat. */

import { isSignedIn } from "../../records/sign-in.js";
import { button } from "../controls.js";
import { closeDialogs } from "../dialog.js";
import { el, redraw, replace } from "../dom.js";
import { icon } from "../icons.js";
import { levelWords } from "../table/levels.js";
import { gettext, ngettext } from "../words.js";
import { deal } from "./panels/dealing.js";
import { peopleSignature, requestList, seatRows, spectatorList } from "./panels/people.js";
import { drawSetUp } from "./panels/settings.js";
import { invitation, openTransfer, webhookButton } from "./panels/share.js";
import { leave, stakesLine } from "./panels/stakes.js";
import { poster } from "./poster.js";
import { colorChooser } from "./setup/colors.js";
import { setUpPanel } from "./setup/panel.js";
import { sittingSetting } from "./setup/sitting.js";
import { gameIn } from "./store.js";

/** @typedef {import("./store.js").RoomContext} RoomContext */

/** @param {string} name @param {string} title @param {...import("../dom.js").Child} children */
const panel = (name, title, ...children) =>
  el("section", { class: `panel lobby-${name}` }, el("h2", {}, title), ...children);

/** @param {HTMLElement} parent @param {RoomContext} context */
export function openLobby(parent, context) {
  const { now, catalog, feed } = context;
  const heading = el("div", { class: "lobby-heading" });
  const requests = el("div", { class: "lobby-requests", "aria-live": "polite" });
  const seats = el("div");
  const setUp = setUpPanel(context);
  const colors = colorChooser(context);
  const start = el("div", { class: "lobby-start" });
  const sitting = el("div", { class: "lobby-sitting" });
  const overflow = el("p", { class: "lobby-overflow" });
  const transfer = button(gettext("Continue on another device"), () => openTransfer(now().room), {
    icon: "phone",
    kind: "quiet small",
  });
  const webhook = webhookButton(context);
  const left = [
    panel("seats", gettext("Players"), seats, start, overflow, context.aside),
    panel("chat", gettext("Chat"), feed.element),
  ];
  // The boards are not under the seats, whose number they change.
  const right = [
    panel("invite", gettext("Invite friends"), invitation(), sitting, transfer, webhook),
    panel("options", gettext("Options"), setUp.parts),
  ];
  replace(
    parent,
    el(
      "div",
      { class: "lobby" },
      heading,
      [left, right].map((column) => el("div", { class: "lobby-column" }, column)),
      requests,
    ),
  );

  function update() {
    const { room, you } = now();
    const game = gameIn(catalog, room.game);
    transfer.hidden = you.access !== "seated" || isSignedIn();
    webhook.hidden = !you.host;
    redraw(heading, game.key, () => [
      poster(game.key),
      el("h1", { tabindex: -1, "data-focus-home": true }, game.title),
      el(
        "a",
        {
          class: "button small",
          href: `/how-to-play/${game.key}/?room=${room.code}`,
          target: "_blank",
        },
        icon("help"),
        gettext("How to play"),
      ),
    ]);
    redraw(seats, peopleSignature(context), () => [
      el("ul", { class: "people" }, seatRows(context, update, colors.control), emptySeats(context)),
      stakesLine(room),
      spectatorList(context, update),
    ]);
    redraw(requests, [room.requests, you.host], () => requestList(context));
    drawSetUp(sitting, context, (configure) => sittingSetting(context, configure));
    const crowded = you.host && room.seats.filter(({ bot }) => !bot).length >= room.max_seats;
    redraw(overflow, [crowded, game.key], () => crowded && eventOffer(game.key));
    setUp.update();
    colors.update();
    redraw(start, [you, room.min_seats, room.max_seats, room.seats.length], () =>
      startControls(context),
    );
  }

  update();
  return { update, close: closeDialogs };
}

/** @param {string} game */
const eventOffer = (game) => [
  el("span", { class: "soft" }, gettext("More friends than seats?")),
  el(
    "a",
    { class: "button small", href: `/events/?game=${game}` },
    icon("trophy"),
    gettext("Plan an event"),
  ),
];

/** The first one offers the host a bot of each level. @param {RoomContext} context */
function emptySeats({ now, catalog, socket }) {
  const { room, you } = now();
  const game = gameIn(catalog, room.game);
  const bots = game.levels
    .filter((level) => level !== "random" || game.levels.length === 1)
    .map((level) =>
      button(levelWords(level).name, () => socket.send({ type: "add_bot", level }), {
        icon: "plus",
        kind: "small",
        "aria-label": levelWords(level).add,
      }),
    );
  const missing = game.missing_levels.map((level) =>
    el(
      "small",
      { class: "missing-level" },
      gettext("The {level} level is not installed on this site.", {
        level: levelWords(level).name,
      }),
    ),
  );
  return Array.from({ length: room.max_seats - room.seats.length }, (_, index) => {
    const offer = you.host && index === 0;
    return el(
      "li",
      { class: "person is-empty" },
      el("span", { class: "avatar" }, icon(offer ? "bot" : "person")),
      el("span", { class: "person-name" }, offer ? gettext("Add a bot") : gettext("Open seat")),
      offer && el("span", { class: "add-bots" }, bots),
      offer && missing,
    );
  });
}

/** @param {RoomContext} context */
function startControls(context) {
  const { room, you } = context.now();
  const missing = room.min_seats - room.seats.length;
  const seated = you.access === "seated";
  let words = seated ? gettext("Waiting for the host to start.") : gettext("You are watching.");
  if (you.host) words = gettext("Turn order is drawn at the start.");
  if (you.host && missing > 0) {
    words = ngettext(
      "Invite or add {count} more player to start.",
      "Invite or add {count} more players to start.",
      missing,
    );
  }
  return [
    el("p", { class: "soft" }, words),
    seated && button(gettext("Leave"), () => leave(context), { kind: "quiet" }),
    !seated &&
      room.seats.length < room.max_seats &&
      button(gettext("Take a seat"), context.join, { kind: you.host ? "" : "primary" }),
    you.host &&
      button(gettext("Start game"), () => deal(context, "start"), {
        icon: "play",
        kind: "primary",
        "aria-disabled": missing > 0,
      }),
  ];
}
