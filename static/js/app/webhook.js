/** The dialog for a room's or an event's Discord webhook. The server never gives its address back. */

import { Refusal, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { el, setText } from "../shell/dom.js";
import { gettext } from "../shell/words.js";

/** @typedef {{webhook: "off" | "on" | "refused" | "gone"}} Status */

const STATUS = {
  off: gettext("Nothing is posted to Discord."),
  on: gettext("Turns and results are posted to a Discord channel."),
  refused: gettext("Discord refused the last post."),
  gone: gettext("Discord says that the webhook no longer exists."),
};
/** Long enough for Discord to have answered the first post. */
const CHECK_MS = 4000;

/** @param {string} route @param {boolean} mayChange */
export async function openWebhookAt(route, mayChange) {
  const status = el("b");
  const problem = el("p", { class: "problem", role: "alert" });
  const input = el("input", {
    type: "text",
    inputmode: "url",
    autocomplete: "off",
    required: true,
  });
  const save = button(gettext("Save"), () => {}, { kind: "primary", type: "submit" });
  const stop = button(gettext("Stop posting"), () => change({}, "DELETE"));

  /** @param {Status} answer */
  function show({ webhook }) {
    setText(status, STATUS[webhook]);
    if (webhook === "off" && document.activeElement === stop) input.focus();
    stop.hidden = webhook === "off";
  }

  /** @param {object} body @param {string} [method] */
  async function change(body, method) {
    try {
      show(await request(route, body, method));
      input.value = problem.textContent = "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    }
  }

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    change({ url: input.value });
  };
  const how = gettext(
    "In Discord, open a channel’s settings, then Integrations and Webhooks. Make a webhook, copy its URL, and paste it here. Nobody can read it back.",
  );
  const what = gettext(
    "Each post links to the game. A player who has signed in with Discord is mentioned on their turn, and nobody else is.",
  );
  const form = el(
    "form",
    { class: "name-form", onsubmit },
    el("label", {}, gettext("Webhook URL"), input),
    save,
  );
  const line = el("p", { role: "status" }, status);
  const dialog = openDialog({
    title: gettext("Post to Discord"),
    body: [
      line,
      ...(mayChange ? [el("p", {}, how), form, problem, stop] : []),
      el("p", { class: "help" }, what),
    ],
    onClose: () => clearInterval(checking),
  });
  const check = () => request(route).then(show);
  // A check that fails leaves what is shown, and the next may work.
  const checking = setInterval(() => check().catch(() => {}), CHECK_MS);
  stop.hidden = true;
  await check().catch((error) => {
    dialog.close();
    throw error;
  });
}
