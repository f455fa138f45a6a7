/** This device's subscription to pushes, which reach it with every tab closed. */

import { Refusal, request, shown } from "../shell/api.js";
import { remember } from "../shell/prefs.js";
import { toast } from "../shell/toast.js";
import { gettext } from "../shell/words.js";
import { activeWorker } from "./worker.js";

const ROUTE = "/api/me/push";

/** The server forgets a device when its player signs in or out, and learns its language from this. */
export async function renew() {
  if (!shown.player) return;
  remember("pushes", "no");
  const { pushManager } = await activeWorker();
  /** @type {{key: string}} */
  const { key } = await request(ROUTE);
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
    letter.charCodeAt(0),
  );
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? bytes.buffer);
  if (String(oldKey) !== String(bytes)) await old?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: bytes };
  await request(ROUTE, (await pushManager.subscribe(options)).toJSON());
  remember("pushes", "yes");
}

/** Says why, if they fall short. @param {NotificationPermission} permission */
export async function turnOn(permission) {
  if (permission !== "granted") {
    toast(gettext("Your browser is blocking notifications from this site."), "error");
    return false;
  }
  remember("notify", "yes");
  try {
    await renew();
    toast(gettext("Notifications are on for this device."), "good");
  } catch (error) {
    if (error instanceof Refusal) toast(error.message, "error");
    else console.info(String(error));
    toast(gettext("For now, this browser can notify you only while the game is open in a tab."));
  }
  return true;
}

export async function turnOff() {
  const registration = await navigator.serviceWorker.getRegistration("/");
  const subscription = await registration?.pushManager?.getSubscription();
  // The server first, so that with no network the switch stays on, as the pushes would.
  if (subscription) await request(ROUTE, { endpoint: subscription.endpoint }, "DELETE");
  remember("notify", "no");
  remember("pushes", "no");
  await subscription?.unsubscribe();
  return false;
}
