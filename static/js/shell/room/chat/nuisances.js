/** What a reader can do about a message in any chat: mute its author, or report it. */

import { request } from "../../api.js";
import { button, iconButton } from "../../controls.js";
import { openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { recall, remember } from "../../prefs.js";
import { toast } from "../../toast.js";
import { gettext, pgettext } from "../../words.js";

/** @param {number | string} player */
export const isMuted = (player) => recall(`mute:${player}`) === "yes";

/** @param {number | string} player @param {boolean} muted */
export const setMuted = (player, muted) => remember(`mute:${player}`, muted ? "yes" : "no");

/**
 * @typedef {object} Remedies
 * @property {string} help Says where muting is undone.
 * @property {() => void} mute
 * @property {{route: string, body: object} | null} report
 */

/**
 * The button beside a message.
 * @param {{n: number, name: string, text: string}} message
 * @param {() => Remedies} remedies
 */
export function optionsButton({ n, name, text }, remedies) {
  const label = gettext("Options for {name}’s message", { name });
  return iconButton("more", label, () => offer(name, text, remedies()), {
    "data-key": `chat-${n}`,
  });
}

/** @param {string} name @param {string} text @param {Remedies} remedies */
function offer(name, text, { help, mute, report }) {
  function hide() {
    mute();
    dialog.close();
  }
  /** @param {{route: string, body: object}} to */
  async function send({ route, body }) {
    await request(route, body);
    toast(gettext("Reported. A moderator will look at it."), "good");
    dialog.close();
  }
  const dialog = openDialog({
    title: gettext("Message from {name}", { name }),
    body: [el("blockquote", {}, text), el("p", { class: "help" }, help)],
    footer: [
      report && button(pgettext("verb", "Report"), () => send(report), { icon: "flag" }),
      button(gettext("Mute {name}", { name }), hide, { icon: "muted" }),
    ],
  });
}
