/**
 * A regular's games, with those that wait for them first. They come with the page, above its
 * buttons, so the list is never changed in a way that could move what is about to be pressed.
 */

import { setBadge, watchInbox } from "../app/inbox.js";
import { HOUR, timeLeft } from "../shell/days.js";
import { find } from "../shell/dom.js";
import { gettext } from "../shell/words.js";

const SOON_SECONDS = 6 * HOUR;
const usualTitle = document.title;

/** @param {string} code */
export const isMine = (code) => document.querySelector(`#my-rooms [data-code="${code}"]`) !== null;

/** @param {HTMLElement} list As the server has just drawn it. */
function prepare(list) {
  for (const clock of list.querySelectorAll("[data-seconds-left]")) {
    const seconds = Number(clock.getAttribute("data-seconds-left"));
    clock.removeAttribute("data-seconds-left");
    clock.textContent = gettext("{time} left", { time: timeLeft(seconds) });
    clock.classList.toggle("is-soon", seconds < SOON_SECONDS);
  }
  const waiting = list.querySelectorAll(".is-waiting").length;
  document.title = waiting ? `(${waiting}) ${usualTitle}` : usualTitle;
  setBadge(waiting);
}

/** @param {boolean} returned They have just come back to the page, and are pressing nothing yet. */
async function refresh(returned) {
  // The list of open tables says so when the site can't be reached.
  const served = await fetch(location.pathname)
    .then((answer) => answer.text())
    .catch(() => "");
  const now = new DOMParser().parseFromString(served, "text/html").getElementById("my-rooms");
  if (!now) return;
  prepare(now);
  const shown = find("#my-rooms", HTMLElement);
  const sameSize = now.querySelectorAll("li").length === shown.querySelectorAll("li").length;
  const harmless = sameSize && !shown.matches(":hover, :focus-within");
  if ((returned || document.hidden || harmless) && !now.isEqualNode(shown)) shown.replaceWith(now);
}

export function keepMyGamesCurrent() {
  prepare(find("#my-rooms", HTMLElement));
  watchInbox(
    (returned) => (returned || !find("#my-rooms", HTMLElement).hidden) && refresh(returned),
  );
}
