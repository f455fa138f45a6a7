/** The visitor's name. Giving one is all it takes to become a player. */

import { Refusal, request, shown } from "../api.js";
import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { gettext, pgettext } from "../words.js";

/** @typedef {import("../messages.js").Player} Player */

/** What someone is called who played the bots without giving a name. */
export const NAMELESS = pgettext("default name", "Guest");
// eslint-disable-next-line words/bare -- They may have got it before they chose a language.
const NO_NAMES = [NAMELESS, "Guest"];

export const currentPlayer = () => shown.player;

/** Nothing, if they have yet to choose one. */
export const chosenName = () =>
  NO_NAMES.includes(shown.player?.name ?? "") ? undefined : shown.player?.name;

// Another tab would go on showing the player's profile.
const tabs = new BroadcastChannel("player");
tabs.onmessage = () => location.reload();

/** Signs out, or deletes the player, in every tab. @param {string} route */
export async function forgetPlayer(route) {
  await request(route, {});
  tabs.postMessage("forgotten");
  location.assign("/");
}

/** Makes a guest of a newcomer, and renames anyone else. @param {string} typed */
export async function saveName(typed) {
  const name = typed.trim();
  if (!name) throw new Refusal("malformed", gettext("Type a name first."));
  if (name === shown.player?.name) return;
  /** @type {{player: Player}} */
  const answer = await request("/api/me", { name });
  shown.player = answer.player;
}

/**
 * A name field and its button, which saves the name and goes on.
 * @param {string} label
 * @param {() => unknown} then
 */
export function nameForm(label, then) {
  const input = el("input", {
    type: "text",
    value: chosenName(),
    autocomplete: "nickname",
    required: true,
    autofocus: true,
  });
  const submit = button(label, () => {}, { kind: "primary", type: "submit" });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      await saveName(input.value);
      await then();
    } finally {
      submit.disabled = false;
    }
  };
  return el(
    "form",
    { class: "name-form", onsubmit },
    el("label", {}, gettext("Your name"), input),
    submit,
  );
}

/** Resolves to whether they gave one. @returns {Promise<boolean>} */
export function askName() {
  return new Promise((resolve) => {
    const dialog = openDialog({
      title: gettext("What should we call you?"),
      body: nameForm(gettext("Continue"), () => {
        resolve(true);
        dialog.close();
      }),
      onClose: () => resolve(false),
    });
  });
}
