/** The page's own data, and the site's JSON routes. */

import { find } from "./dom.js";

/** The server said no, or could not be reached. The message is fit to show. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * What the template passed with `json_script`.
 * @template Data
 * @param {string} id
 * @returns {Data}
 */
export function pageData(id) {
  return JSON.parse(find(`#${id}`, HTMLScriptElement).text);
}

/**
 * A GET, or with a body a POST.
 * @template Answer
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Answer>}
 */
export async function request(path, body) {
  const response = await fetch(path, body && posting(body)).catch(() => {
    throw new Refusal(
      "unavailable",
      "Can’t reach the server. Check your connection and try again.",
    );
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const fallback = `The server could not do that (${response.status}). Reload and try again.`;
  throw new Refusal(answer?.code ?? "unavailable", answer?.message ?? fallback);
}

/** @param {object} body @returns {RequestInit} */
export function posting(body) {
  const token = document.querySelector("meta[name=csrf-token]")?.getAttribute("content");
  return {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": token ?? "" },
    body: JSON.stringify(body),
  };
}
