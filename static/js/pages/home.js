/** The home page: play against bots, make a room, or join one. */

import { watchOpeners } from "../app/openers.js";
import { startApp } from "../app/worker.js";
import { offerBoards } from "../home/board-pick.js";
import { watchJoinForm } from "../home/join-form.js";
import { keepMyGamesCurrent } from "../home/my-games.js";
import { keepOpenTablesCurrent } from "../home/open-tables.js";
import { pageData, request, shown } from "../shell/api.js";
import { orReload } from "../shell/deferred.js";
import { find } from "../shell/dom.js";
import { recall, remember } from "../shell/prefs.js";
import { openOnce } from "../shell/presses/opening.js";
import { gameIn } from "../shell/room/store.js";
import { askName, chosenName, NAMELESS, saveName } from "../shell/visitor/name.js";

const nameField = find("#name", HTMLInputElement);
if (nameField.value === shown.player?.name && !chosenName()) nameField.value = "";
const typedName = () => nameField.value.trim() || chosenName();

/** @param {string} key @param {string} way @param {FormData} chosen @param {object} options */
async function openRoom(key, way, chosen, options) {
  // Bots don't mind who you are, so playing them is one click even with no name.
  if (way !== "friends") await saveName(typedName() ?? NAMELESS);
  else if (!(await hasName())) return null;
  const watch = way === "watch";
  // One more bot takes a watcher's seat, so the table is the same size.
  const bots = Array(Number(chosen.get("bots")) + Number(watch)).fill(chosen.get("level"));
  const table = way === "friends" ? {} : { bots, watch, start: true };
  /** @type {{code: string}} */
  const { code } = await request("/api/rooms", { game: key, options, ...table });
  return `/r/${code}`;
}

for (const form of document.querySelectorAll("form[data-game]")) {
  if (!(form instanceof HTMLFormElement)) continue;
  const key = form.dataset.game ?? "";
  const levels = form.elements.namedItem("level");
  if (levels instanceof RadioNodeList) levels.value = recall(`level:${key}`) ?? levels.value;
  const options = offerBoards(form, gameIn(pageData("catalog-data"), key));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const chosen = new FormData(form);
    for (const [name, value] of chosen) remember(`${name}:${key}`, String(value));
    const way = event.submitter?.getAttribute("value") ?? "bots";
    await openOnce(event.submitter, () => openRoom(key, way, chosen, options()));
  });
}

/** Whether they have one, or give one now. */
async function hasName() {
  const name = typedName();
  if (name) await saveName(name);
  return !!name || askName();
}

for (const control of document.querySelectorAll("[data-queue]")) {
  control.addEventListener("click", async () => {
    if (!(await hasName())) return;
    const { findGame } = await orReload(import("../queue/waiting.js"));
    await findGame(control.getAttribute("data-queue") ?? "");
  });
}

/** A name typed here goes along to whichever room is joined. @param {string} address */
async function enter(address) {
  const name = typedName();
  if (name) await saveName(name);
  location.assign(address);
}

watchJoinForm((path) => enter(`${path}#join`));
find("#open-rooms", HTMLElement).addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  enter(link.href);
});
keepMyGamesCurrent();
keepOpenTablesCurrent();
watchOpeners();
startApp();
