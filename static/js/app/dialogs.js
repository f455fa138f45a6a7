/** How to be notified on this device, and how a guest keeps their seats. */

import { isSignedIn, signInButton } from "../records/sign-in.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { notifySwitch } from "../shell/room/notifications.js";
import { openTransfer } from "../shell/room/panels/share.js";
import { loadSheet } from "../shell/table/load.js";
import { gettext } from "../shell/words.js";
import { mustInstall } from "./worker.js";

export function openNotifications() {
  if (mustInstall()) return openInstall();
  const why = isSecureContext
    ? gettext("This browser can’t show notifications.")
    : gettext("Notifications need the site to be on HTTPS, and this one is not.");
  const what = gettext(
    "This device can tell you of your turn, a deadline that is near, and the start and end of a game, even with the site closed. It keeps quiet while you are at that table.",
  );
  const control = notifySwitch();
  openDialog({
    title: gettext("Notifications"),
    body: control ? [el("p", {}, what), control] : el("p", {}, why),
  });
}

export function openInstall() {
  const steps = [
    gettext("Press your browser’s Share button, and choose Add to Home Screen."),
    isSignedIn()
      ? gettext("Open the app from your home screen, and sign in if it asks who you are.")
      : gettext(
          "Copy your one-time link, open the app, and paste it under “Bring your games here”. Skip this if your games are there already.",
        ),
    gettext("In the app, turn on “Notify me on my turn” in the menu of any game."),
  ];
  openDialog({
    title: gettext("Install the app first"),
    body: [
      el("p", {}, gettext("An iPhone or iPad gives notifications only from an installed app.")),
      ...steps.map((step, index) => el("p", {}, el("b", {}, `${index + 1}. `), step)),
    ],
    footer: !isSignedIn() && linkButton(),
  });
}

export function openKeepSeats() {
  const signIn = signInButton();
  const lines = [
    gettext(
      "You are a guest, so only this browser knows that these seats are yours. You would lose them by clearing its cookies, or by closing a private window.",
    ),
    signIn && gettext("Sign in with Discord, and they are yours on any device."),
    gettext(
      "A one-time link adds another device, or an installed app, and this browser keeps the seats too.",
    ),
  ];
  openDialog({
    title: gettext("Keep your seats"),
    body: lines.map((line) => line && el("p", {}, line)),
    footer: [signIn, linkButton()],
  });
}

function linkButton() {
  const open = async () => {
    // Only a room's page comes with the link's styles.
    if (!document.querySelector("link[href$='invitation.css']")) await loadSheet("room/invitation");
    await openTransfer();
  };
  return button(gettext("Get a one-time link"), open, { icon: "link" });
}

/** An installed app may have its own cookies, and has no address bar to open a link in. */
export function openBringGames() {
  const problem = el("p", { class: "problem", role: "status" });
  const input = el("input", {
    type: "text",
    inputmode: "url",
    autocomplete: "off",
    required: true,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const path = input.value.match(/\/transfer\/[\w-]+/)?.[0];
    if (path) location.assign(path);
    else problem.textContent = gettext("That is not a one-time link.");
  };
  const how = gettext(
    "In the browser that has your games, choose “Switch device” in a game’s menu, and copy the link.",
  );
  const go = button(gettext("Continue"), () => {}, { kind: "primary", type: "submit" });
  const label = el("label", {}, gettext("Your one-time link"), input);
  openDialog({
    title: gettext("Bring your games here"),
    body: [el("p", {}, how), el("form", { class: "name-form", onsubmit }, label, go), problem],
    footer: signInButton(),
  });
}
