/** Waiting for a game with strangers. It follows the player from page to page until they are seated. */

import { posting, Refusal, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { el, setText } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/prefs.js";
import { loadSheet } from "../shell/table/load.js";
import { toast } from "../shell/toast.js";
import { dropSummons, summon } from "../shell/visitor/summons.js";
import { gettext, ngettext } from "../shell/words.js";

/** @typedef {{waiting: number, room: string | null, game: string | null, offer_bots: boolean}} Place */

const ASK_MS = 2000;

const words = el("p", { role: "status" });
const playBots = button(gettext("Play bots meanwhile"), openBotTable, { kind: "small" });
const stop = button(gettext("Stop looking"), leave, { kind: "small quiet" });
const buttons = el("span", { class: "notice-buttons" }, playBots, stop);
const bar = el("section", { class: "notice queue", "aria-label": gettext("Finding a game") });
bar.append(icon("person"), words, buttons);
const styled = loadSheet("queue");

let timer = 0;

/** @param {string} game */
export async function findGame(game) {
  /** @type {Place} */
  const place = await request("/api/queue", { game });
  remember("queue", game);
  await show(place);
}

export async function keepPlace() {
  // Another tab may have taken the seat, or stopped looking.
  if (!recall("queue")) return end();
  try {
    await show(await request("/api/queue"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    setText(words, error.message);
    askSoon();
  }
}

function askSoon() {
  clearTimeout(timer);
  timer = setTimeout(keepPlace, ASK_MS);
}

/** @param {Place} place */
async function show({ waiting, room, game, offer_bots }) {
  await styled;
  // An answer that was on its way as they stopped.
  if (!recall("queue")) return end();
  if (!game) {
    toast(gettext("You are no longer looking for a game."));
    return end();
  }
  askSoon();
  if (room) {
    bar.remove();
    const why = gettext("Your game with the others has started. Any game here will keep.");
    return summon(`/r/${room}`, why, end);
  }
  const notes = document.querySelector(".board-notes");
  if (bar.parentElement !== (notes ?? document.body)) (notes ?? document.body).prepend(bar);
  playBots.hidden = notes !== null;
  playBots.classList.toggle("primary", offer_bots);
  setText(words, waiting > 1 || notes || !offer_bots ? count(waiting) : alone());
}

/** @param {number} waiting */
const count = (waiting) =>
  waiting > 1
    ? ngettext(
        "Finding a game. {count} person is waiting.",
        "Finding a game. {count} people are waiting.",
        waiting,
      )
    : gettext("Finding a game. Only you are waiting so far.");

const alone = () =>
  gettext("Nobody has come yet. Play bots, and we’ll call you when someone does.");

function end() {
  remember("queue", "");
  clearTimeout(timer);
  bar.remove();
  dropSummons();
}

async function leave() {
  /** @type {Place} */
  const place = await request("/api/queue", {}, "DELETE");
  if (place.room) await show(place);
  else end();
}

/** Just as the home page's own button would, with the board and level that they last chose. */
function openBotTable() {
  const play = document.querySelector(`form[data-game="${recall("queue")}"] [value="bots"]`);
  if (play instanceof HTMLElement) play.click();
  else location.assign("/");
}

addEventListener("pagehide", () => {
  // If it is lost, the server misses them a few seconds later.
  if (recall("queue"))
    fetch("/api/queue/away", { ...posting({}), keepalive: true }).catch(() => {});
});
