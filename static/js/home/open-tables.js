/** The home page's list of the tables that anyone may join, kept current. */

import { pageData, Refusal, request } from "../shell/api.js";
import { avatar } from "../shell/controls.js";
import { isSlow } from "../shell/days.js";
import { el, find, redraw } from "../shell/dom.js";
import { ratedChip } from "../shell/room/panels/stakes.js";
import { poster } from "../shell/room/poster.js";
import { isChanged, otherOptions, termChip } from "../shell/room/setup/terms.js";
import { gettext, list, ngettext, pgettext } from "../shell/words.js";
import { isMine } from "./my-games.js";

/** @typedef {import("../shell/messages.js").ListedRoom} ListedRoom */

const REFRESH_MS = 4000;
/** A closed room is never listed. @type {Record<string, string>} */
const STATUS = {
  lobby: gettext("Waiting to start"),
  playing: pgettext("room status", "Playing"),
  finished: pgettext("room status", "Finished"),
};

/** @type {import("../shell/messages.js").Catalog} */
const catalog = pageData("catalog-data");

/** The timer, and whatever else the host has changed. @param {ListedRoom} room */
function terms({ game, options }) {
  return otherOptions(catalog, game)
    .filter((field) => field.name === "turn_timer" || isChanged(field, options))
    .map((field) => termChip(field, options));
}

/** @typedef {{label: string, named: string, hash: string, kind?: string}} Way `named` is read aloud. */

/** @param {ListedRoom} room @returns {Way | null} */
function wayIn({ code, visibility, status, players, max_seats, options }) {
  if (visibility === "approval") {
    return {
      label: gettext("Ask to join"),
      named: gettext("Ask to join {code}", { code }),
      hash: "#join",
    };
  }
  if (status === "lobby" && players.length < max_seats) {
    const named = gettext("Join {code}", { code });
    return { label: gettext("Join"), named, hash: "#join", kind: "primary" };
  }
  if (options.spectators === false) return null;
  return { label: gettext("Watch"), named: gettext("Watch {code}", { code }), hash: "#watch" };
}

/** @param {string} code @param {Way} way */
function link(code, { label, named, hash, kind = "" }) {
  const href = `/r/${code}${hash}`;
  return el("a", { class: `button ${kind}`, href, "aria-label": named, "data-key": code }, label);
}

/** @param {ListedRoom} room */
function row(room) {
  const { code, title, players } = room;
  const faces = players.map((name, n) => avatar({ name, avatar: room.avatars[n] }));
  const seats = ngettext("{taken} of {count} seat", "{taken} of {count} seats", room.max_seats, {
    taken: players.length,
  });
  const way = wayIn(room);
  return el(
    "li",
    { class: "listed-room" },
    poster(room.game),
    el(
      "div",
      {},
      el("p", {}, el("b", {}, title), " ", el("span", { class: "chip" }, code)),
      el("p", { class: "listed-players" }, faces, list(players)),
      el(
        "p",
        { class: "soft" },
        [room.board_name, STATUS[room.status], seats].filter(Boolean).join(" · "),
        !room.host_present && !isSlow(room.options) && ` · ${gettext("Host away")}`,
      ),
      el("p", { class: "listed-terms" }, ratedChip(room.rated), terms(room)),
    ),
    way && link(code, way),
  );
}

export function keepOpenTablesCurrent() {
  const open = find("#open-rooms", HTMLElement);
  const problem = find(".problem", HTMLElement, open);

  async function refresh() {
    /** @type {{rooms: ListedRoom[]}} */
    const { rooms } = await request("/api/rooms");
    const others = rooms.filter(({ code }) => !isMine(code));
    find(".empty", HTMLElement, open).hidden = others.length > 0;
    redraw(find("ul", HTMLElement, open), others, () => others.map(row));
  }

  async function poll() {
    try {
      if (!document.hidden) await refresh();
      problem.textContent = "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = `${gettext("This list may be out of date.")} ${error.message}`;
    }
    setTimeout(poll, REFRESH_MS);
  }

  poll();
}
