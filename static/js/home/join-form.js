/** Finds a room or an event from a code in any case, with stray spaces or punctuation, or from a pasted link. */

import { Refusal, request } from "../shell/api.js";
import { find, setAttributes } from "../shell/dom.js";
import { gettext } from "../shell/words.js";

const EVENT_CODE_LETTERS = 6;

/** @param {string} typed */
function readCode(typed) {
  const pasted = (typed.match(/\/[re]\/([^/?#\s]+)/i)?.[1] ?? typed).normalize("NFKC");
  const code = pasted.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
  if (/^[A-Z]{4,6}$/.test(code)) return code;
  throw new Refusal(
    "malformed",
    gettext(
      "A room’s code is four or five letters, and an event’s six. You can also paste the link.",
    ),
  );
}

/** @param {(path: string) => unknown} enter */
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
      const isEvent = code.length === EVENT_CODE_LETTERS;
      await request(`/api/${isEvent ? "events" : "rooms"}/${code}`);
      await enter(isEvent ? `/e/${code}` : `/r/${code}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.message);
      input.focus();
    }
  });
}
