/** An event's chat. */

import { randomId } from "../shell/api.js";
import { iconButton } from "../shell/controls.js";
import { el, setText } from "../shell/dom.js";
import { Follower } from "../shell/table/follower.js";
import { gettext } from "../shell/words.js";

const LONGEST = 500;

/** @param {import("./link.js").EventLink} link */
export function chat(link) {
  const lines = el("div", { role: "log", tabindex: 0, "aria-label": gettext("Chat") });
  const follower = new Follower(lines);
  const input = el("input", {
    type: "text",
    maxlength: LONGEST,
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: gettext("Say something…"),
    "aria-label": gettext("Message"),
  });
  const send = iconButton("send", gettext("Send"), () => {}, { type: "submit" });
  const form = el("form", { onsubmit: say }, input, send);
  const heading = el("h2", {}, gettext("Chat"));
  const element = el(
    "section",
    { class: "panel event-chat" },
    heading,
    lines,
    follower.button,
    form,
  );
  /** The same words keep their id, so that sending them again after a failure says them once. */
  let unsent = { text: "", id: "" };

  /** @param {Event} submit */
  async function say(submit) {
    submit.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    if (text !== unsent.text) unsent = { text, id: randomId() };
    await link.step("chat", unsent);
    unsent = { text: "", id: "" };
    if (input.value === text) input.value = "";
    follower.resume();
  }

  /** Lines come and go one by one, so that a screen reader hears only the new. */
  function update() {
    const { you, closed, chat: said } = link.event;
    form.hidden = closed || !(you.role || you.state === "in" || you.state === "left");
    element.hidden = form.hidden && !said.length;
    const shown = new Map([...lines.children].map((line) => [Number(line.id.slice(5)), line]));
    for (const { n, player, text } of said) {
      const line = shown.get(n) ?? el("p", { id: `said-${n}` }, el("b"), " ", el("bdi", {}, text));
      setText(line.children[0], link.person(player).name);
      if (shown.delete(n)) continue;
      lines.append(line);
      follower.grew();
    }
    for (const gone of shown.values()) gone.remove();
  }

  return { element, update };
}
