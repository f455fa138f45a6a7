/** The home page's list of the tables that anyone may join, kept current. */

import { pageData, Refusal, request } from "../shell/api.js";
import { avatar, choiceLabel } from "../shell/controls.js";
import { el, find, redraw } from "../shell/dom.js";
import { poster } from "../shell/room/poster.js";
import { ratedChip } from "../shell/room/stakes.js";
import { gameIn } from "../shell/room/store.js";
import { listed } from "../shell/words.js";
import { isMine } from "./my-games.js";

/** @typedef {import("../shell/messages.js").ListedRoom} ListedRoom */

const REFRESH_MS = 4000;
const STATUS = { lobby: "Waiting to start", playing: "Playing", finished: "Finished" };

/** @type {import("../shell/messages.js").Catalog} */
const catalog = pageData("catalog-data");

/** The timer, and whatever else the host has changed. @param {ListedRoom} room */
function terms({ game, options }) {
  const fields = [...gameIn(catalog, game).options, ...catalog.room_options];
  return fields
    .filter((field) => field.name === "turn_timer" || options[field.name] !== field.default)
    .map((field) =>
      el("span", { class: "chip" }, `${field.label}: ${choiceLabel(field, options[field.name])}`),
    );
}

/** @param {ListedRoom} room @param {string} label @param {string} hash @param {string} kind */
function row(room, label, hash, kind) {
  const { code, title, players } = room;
  const faces = players.map((name, n) => avatar({ name, avatar: room.avatars[n] }));
  const seats = `${players.length} of ${room.max_seats} seats`;
  const link = { href: `/r/${code}${hash}`, "aria-label": `${label} ${code}`, "data-key": code };
  return el(
    "li",
    { class: "listed-room" },
    poster(room.game),
    el(
      "div",
      {},
      el("p", {}, el("b", {}, title), " ", el("span", { class: "chip" }, code)),
      el("p", { class: "listed-players" }, faces, listed(players)),
      el(
        "p",
        { class: "soft" },
        `${STATUS[room.status]} · ${seats}`,
        !room.host_present && " · Host away",
      ),
      el("p", { class: "listed-terms" }, ratedChip(room.rated), terms(room)),
    ),
    label && el("a", { class: `button ${kind}`, ...link }, label),
  );
}

/** @param {ListedRoom} room */
function openRow(room) {
  if (room.visibility === "approval") return row(room, "Ask to join", "#join", "");
  if (room.status === "lobby" && room.players.length < room.max_seats) {
    return row(room, "Join", "#join", "primary");
  }
  return row(room, room.options.spectators === false ? "" : "Watch", "#watch", "");
}

export function keepOpenTablesCurrent() {
  const open = find("#open-rooms", HTMLElement);
  const problem = find(".problem", HTMLElement, open);

  async function refresh() {
    /** @type {{rooms: ListedRoom[]}} */
    const { rooms } = await request("/api/rooms");
    const others = rooms.filter(({ code }) => !isMine(code));
    find(".empty", HTMLElement, open).hidden = others.length > 0;
    redraw(find("ul", HTMLElement, open), others, () => others.map(openRow));
  }

  async function poll() {
    try {
      if (!document.hidden) await refresh();
      problem.textContent = "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = `This list may be out of date. ${error.message}`;
    }
    setTimeout(poll, REFRESH_MS);
  }

  poll();
}
