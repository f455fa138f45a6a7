/** The switch for notifications, and "Your turn!" from a tab in the background. */

import {
  activeWorker,
  canNotify,
  mustInstall,
  notificationsAreOn,
  setNotifications,
} from "../../app/worker.js";
import { button, choiceField } from "../controls.js";
import { orReload } from "../deferred.js";
import { el, replace } from "../dom.js";
import { recall } from "../prefs.js";
import { gettext } from "../words.js";

export const TURN_ICON = new URL("../../../images/icon-turn.svg", import.meta.url).href;

/** Nothing where there can be none. */
export function notifySwitch() {
  const label = gettext("Notify me on my turn");
  const explain = async () => (await orReload(import("../../app/dialogs.js"))).openInstall();
  if (!canNotify()) return mustInstall() && button(label, explain, { icon: "bell" });
  const choices = [
    { value: true, label: gettext("On") },
    { value: false, label: gettext("Off") },
  ];
  const holder = el("div");
  const draw = () =>
    replace(
      holder,
      choiceField({ name: "notify", label, choices }, notificationsAreOn(), (on) =>
        setNotifications(on === true).finally(draw),
      ),
    );
  draw();
  return holder;
}

/** @param {string} body @param {boolean} slow In a slow game a push says it, if one can. */
export async function notifyTurn(body, slow) {
  if (!document.hidden || !notificationsAreOn() || (slow && recall("pushes") === "yes")) return;
  const options = { body, icon: TURN_ICON, tag: location.pathname, data: location.pathname };
  // Android shows one only from a service worker.
  await (await activeWorker()).showNotification(gettext("Your turn!"), options);
}

/** Takes away what this table has shown, by push too. */
export async function withdrawNotification() {
  if (!notificationsAreOn()) return;
  const registration = await navigator.serviceWorker.getRegistration("/");
  const shown = await registration?.getNotifications({ tag: location.pathname });
  for (const notification of shown ?? []) notification.close();
}
