/** An event's chat. */

import { randomId } from "../shell/api.js";
import { button, iconButton } from "../shell/controls.js";
import { el, redraw, setText } from "../shell/dom.js";
import { isMuted, optionsButton, setMuted } from "../shell/room/chat/nuisances.js";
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
  const unmuting = el("div", { class: "event-buttons" });
  const heading = el("h2", {}, gettext("Chat"));
  const element = el(
    "section",
    { class: "panel event-chat" },
    heading,
    lines,
    follower.button,
    form,
    unmuting,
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

  /** @param {number} player @param {boolean} muted */
  function mute(player, muted) {
    setMuted(player, muted);
    // Those that come back belong among the others.
    if (!muted) lines.replaceChildren();
    update();
  }

  /** @param {{n: number, player: number, text: string}} said */
  function newLine({ n, player, text }) {
    const { you, code } = link.event;
    const remedies = () => ({
      help: gettext("Muting hides a person’s messages from you. Undo it below the chat."),
      mute: () => mute(player, true),
      report: { route: `/api/events/${code}/report`, body: { n } },
    });
    const { name } = link.person(player);
    const options = player !== you.player && optionsButton({ n, name, text }, remedies);
    return el("p", { id: `said-${n}` }, el("b"), " ", el("bdi", {}, text), options);
  }

  /** @param {import("./types.js").Person} person */
  const unmuteButton = ({ id, name }) =>
    button(gettext("Unmute {name}", { name }), () => mute(id, false), { kind: "quiet small" });

  /** Lines come and go one by one, so that a screen reader hears only the new. */
  function update() {
    const { you, closed, people, chat: said } = link.event;
    form.hidden = closed || !(you.role || you.state === "in" || you.state === "left");
    element.hidden = form.hidden && !said.length;
    const shown = new Map([...lines.children].map((line) => [Number(line.id.slice(5)), line]));
    for (const { n, player, text } of said.filter((each) => !isMuted(each.player))) {
      const line = shown.get(n) ?? newLine({ n, player, text });
      setText(line.children[0], link.person(player).name);
      if (shown.delete(n)) continue;
      lines.append(line);
      follower.grew();
    }
    for (const gone of shown.values()) gone.remove();
    const muted = people.filter(({ id }) => isMuted(id));
    redraw(unmuting, muted, () => muted.map(unmuteButton));
  }

  return { element, update };
}
