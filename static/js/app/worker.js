/** The page's side of the service worker. Plain HTTP has none, except on the server's own machine. */

import { orReload } from "../shell/deferred.js";
import { recall } from "../shell/prefs.js";

export const canNotify = () => "Notification" in window && "serviceWorker" in navigator;

/** An iPhone or an iPad notifies only from an app on its home screen. */
export const mustInstall = () =>
  !canNotify() && isSecureContext && Reflect.get(navigator, "standalone") === false;

export const notificationsAreOn = () =>
  canNotify() && Notification.permission === "granted" && recall("notify") === "yes";

/** Resolves to whether they are on now. @param {boolean} on */
export async function setNotifications(on) {
  // Before anything is awaited, since Safari lets only the press itself ask.
  const asking = on && Notification.requestPermission();
  const push = await orReload(import("./push.js"));
  return asking ? push.turnOn(await asking) : push.turnOff();
}

/** @type {Promise<void> | undefined} */
let registering;

function registerWorker() {
  registering ??= register();
  return registering;
}

async function register() {
  await navigator.serviceWorker.register("/service-worker.js");
  // Version 0.1.0 had one under each release's static files.
  for (const other of await navigator.serviceWorker.getRegistrations()) {
    if (other.scope.endsWith("/shell/room/")) other.unregister();
  }
}

export const activeWorker = () => registerWorker().then(() => navigator.serviceWorker.ready);

export function startApp() {
  if (!("serviceWorker" in navigator)) return;
  // A private window may refuse a worker, and the site works without one.
  registerWorker().catch((error) => console.info(String(error)));
  renewPushes();
}

/** If this fails, the next page tries again. */
export function renewPushes() {
  if (!notificationsAreOn()) return;
  import("./push.js").then((push) => push.renew()).catch((error) => console.info(String(error)));
}
