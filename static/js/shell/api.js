/** The page's own data, and the site's JSON routes. */

import { find } from "./dom.js";
import { gettext } from "./words.js";

/** The server said no, or could not be reached. The message is fit to show. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export const unreachable = () =>
  new Refusal(
    "unavailable",
    gettext("Can’t reach the server. Check your connection and try again."),
  );

/**
 * What the template passed with `json_script`.
 * @template Data
 * @param {string} id
 * @returns {Data}
 */
export function pageData(id) {
  return JSON.parse(find(`#${id}`, HTMLScriptElement).text);
}

/** Whom this page shows, and so the only one that it may act for. */
export const shown = {
  /** @type {import("./messages.js").Player | null} */
  player: pageData("player-data"),
};

/** For when the server finds that the browser is no longer the player that the page shows. */
export function reloadAsNewPlayer() {
  history.replaceState({ ...history.state, playerChanged: true }, "");
  location.reload();
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP on a home network. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");
}

/**
 * A GET, or with a body a POST.
 * @template Answer
 * @param {string} path
 * @param {object} [body]
 * @param {string} [method] In place of POST.
 * @returns {Promise<Answer>}
 */
export async function request(path, body, method = "POST") {
  const response = await fetch(path, body && { ...posting(body), method }).catch(() => {
    throw unreachable();
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const cookiesCleared = answer?.key === "request.no_cookies" && shown.player;
  if (answer?.code === "stale" || cookiesCleared) reloadAsNewPlayer();
  const fallback = gettext("The server could not do that ({status}). Reload and try again.", {
    status: response.status,
  });
  throw new Refusal(answer?.code ?? "unavailable", answer?.message ?? fallback);
}

/** The cookie first, since signing in to the admin replaces it under any open page. */
export const csrfToken = () =>
  document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ??
  document.querySelector("meta[name=csrf-token]")?.getAttribute("content") ??
  "";

/** @param {object} body @returns {RequestInit} */
export function posting(body) {
  return {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      "X-CSRFToken": csrfToken(),
      "X-Player": String(shown.player?.id ?? 0),
    },
    body: JSON.stringify(body),
  };
}
