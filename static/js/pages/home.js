/** The home page: play against bots, make a room, or join one. */

import { pageData, request } from "../shell/api.js";
import { find } from "../shell/dom.js";
import { askName, currentPlayer, saveName } from "../shell/name.js";
import { recall, remember } from "../shell/prefs.js";
import { gameIn } from "../shell/room/store.js";
import { watchJoinForm } from "./join-form.js";
import { keepListsCurrent } from "./room-lists.js";

const TABLE_SIZE = 3;

/** @type {import("../shell/messages.js").Catalog} */
const catalog = pageData("catalog-data");
const nameField = find("#name", HTMLInputElement);
const typedName = () => nameField.value.trim() || currentPlayer()?.name;

/** @param {string} key @param {string} way @param {string} level */
async function openRoom(key, way, level) {
  // Bots don't mind who you are, so playing them is one click even with no name.
  const name = typedName() ?? (way === "friends" ? null : "Guest");
  if (name) await saveName(name);
  else if (!(await askName())) return;
  const seats = Math.min(TABLE_SIZE, gameIn(catalog, key).max_seats);
  const watch = way === "watch";
  const bots = Array(watch ? seats : seats - 1).fill(level);
  const table = way === "friends" ? {} : { bots, watch, start: true };
  /** @type {{code: string}} */
  const { code } = await request("/api/rooms", { game: key, ...table });
  location.assign(`/r/${code}`);
}

let opening = false;

for (const form of document.querySelectorAll("form[data-game]")) {
  if (!(form instanceof HTMLFormElement)) continue;
  const key = form.dataset.game ?? "";
  const levels = form.elements.namedItem("level");
  if (levels instanceof RadioNodeList) levels.value = recall(`level:${key}`) ?? levels.value;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (opening) return;
    opening = true;
    const level = String(new FormData(form).get("level"));
    remember(`level:${key}`, level);
    await openRoom(key, event.submitter?.getAttribute("value") ?? "bots", level).finally(() => {
      opening = false;
    });
  });
}

/** A name typed here goes along to whichever room is joined. @param {string} address */
async function enter(address) {
  const name = typedName();
  if (name) await saveName(name);
  location.assign(address);
}

watchJoinForm((code) => enter(`/r/${code}#join`));
find("#open-rooms", HTMLElement).addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  enter(link.href);
});
keepListsCurrent();
