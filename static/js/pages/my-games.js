/**
 * A regular's games. They come with the page, above its buttons, so they are only brought up to date
 * as the page comes back into view: at any other time that could move what is about to be pressed.
 */

import { find } from "../shell/dom.js";

/** @param {string} code */
export const isMine = (code) => document.querySelector(`#my-rooms [data-code="${code}"]`) !== null;

async function refresh() {
  if (document.hidden) return;
  // The list of open tables says so when the site can't be reached.
  const served = await fetch(location.pathname)
    .then((answer) => answer.text())
    .catch(() => "");
  const now = new DOMParser().parseFromString(served, "text/html").querySelector("#my-rooms");
  const shown = find("#my-rooms", HTMLElement);
  if (now && !now.isEqualNode(shown)) shown.replaceWith(now);
}

export function keepMyGamesCurrent() {
  document.addEventListener("visibilitychange", refresh);
}
