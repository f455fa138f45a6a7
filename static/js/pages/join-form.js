/** Finds a room from a code in any case, with stray spaces or punctuation, or from a pasted link. */

import { Refusal, request } from "../shell/api.js";
import { find, setAttributes } from "../shell/dom.js";
import { gettext } from "../shell/words.js";

/** @param {string} typed */
function readCode(typed) {
  const pasted = (typed.match(/\/r\/([^/?#\s]+)/i)?.[1] ?? typed).normalize("NFKC");
  const code = pasted.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  if (/^[A-Z]{4,5}$/.test(code)) return code;
  throw new Refusal(
    "malformed",
    gettext("A room code is four or five letters. You can also paste the link."),
  );
}

/** @param {(code: string) => unknown} enter */
export function watchJoinForm(enter) {
  const form = find("#join-form", HTMLFormElement);
  const input = find("input", HTMLInputElement, form);
  const problem = find(".problem", HTMLElement, form);
  /** @param {string} text */
  const say = (text) => {
    problem.textContent = text;
    setAttributes(input, { "aria-invalid": text !== "" });
  };
  input.addEventListener("input", () => say(""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      const code = readCode(input.value);
      await request(`/api/rooms/${code}`);
      await enter(code);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message);
      input.focus();
    }
  });
}
