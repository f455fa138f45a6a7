/** "Your turn!" as a system notification. Android shows one only from a service worker. */

import { recall, remember } from "../prefs.js";
import { gettext } from "../words.js";

export const TURN_ICON = new URL("../../../images/icon-turn.svg", import.meta.url).href;
const WORKER = new URL("notification-worker.js", import.meta.url);

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let registration;

export const canNotify = () => "Notification" in window && "serviceWorker" in navigator;

export const notificationsAreOn = () =>
  canNotify() && Notification.permission === "granted" && recall("notify") === "yes";

/** Resolves to whether they are on now. @param {boolean} on */
export async function setNotifications(on) {
  const granted = on && (await Notification.requestPermission()) === "granted";
  remember("notify", granted ? "yes" : "no");
  return granted;
}

/** @param {string} body */
export async function notifyTurn(body) {
  if (!document.hidden || !notificationsAreOn()) return;
  registration ??= register();
  const options = { body, icon: TURN_ICON, tag: location.pathname };
  await (await registration).showNotification(gettext("Your turn!"), options);
}

export async function withdrawNotification() {
  const shown = await (await registration)?.getNotifications({ tag: location.pathname });
  for (const notification of shown ?? []) notification.close();
}

async function register() {
  const ours = await navigator.serviceWorker.register(WORKER);
  // Its address changes with each release, so earlier ones would pile up.
  for (const other of await navigator.serviceWorker.getRegistrations()) {
    if (other.scope !== ours.scope && other.scope.endsWith("/shell/room/")) other.unregister();
  }
  while (!ours.active) {
    const worker = ours.installing ?? ours.waiting;
    if (!worker) throw new Error("The notifications' worker could not be installed.");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return ours;
}
