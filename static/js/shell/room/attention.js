/** Calls a player back to a tab that they have left, and keeps the screen awake in a game. */

import { find } from "../dom.js";
import { recall, remember } from "../prefs.js";

const favicon = find("link[rel=icon]", HTMLLinkElement);
const usualIcon = favicon.href;
const turnIcon = new URL("../../../images/icon-turn.svg", import.meta.url).href;

/** @type {Notification | undefined} */
let notification;

/** @param {string} title @param {boolean} myTurn */
export function setTitle(title, myTurn) {
  document.title = myTurn ? `Your turn! · ${title}` : title;
  const wanted = myTurn ? turnIcon : usualIcon;
  if (favicon.href !== wanted) favicon.href = wanted;
  if (!myTurn) notification?.close();
}

export const canNotify = () => "Notification" in window && isSecureContext;

export const notificationsAreOn = () =>
  canNotify() && Notification.permission === "granted" && recall("notify") === "yes";

/** Resolves to whether they are on now. @param {boolean} on */
export async function setNotifications(on) {
  const granted = on && (await Notification.requestPermission()) === "granted";
  remember("notify", granted ? "yes" : "no");
  return granted;
}

/** @param {string} body */
export function notifyTurn(body) {
  if (!document.hidden || !notificationsAreOn()) return;
  try {
    notification = new Notification("Your turn!", { body, icon: turnIcon, tag: "turn" });
    notification.onclick = () => focus();
  } catch (error) {
    // Android allows them only from a service worker. The title and the sound remain.
    console.warn("This browser shows no notifications from a page.", error);
  }
}

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;
let wantsLock = false;

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wantsLock) return;
  wantsLock = awake;
  if (awake) requestLock();
  else lock?.then((held) => held?.release());
}

/** A browser may refuse, as when the battery is low, and lets go whenever the tab is hidden. */
function requestLock() {
  if (!wantsLock || document.hidden) return;
  lock = navigator.wakeLock?.request("screen").catch((error) => console.info(String(error)));
}
document.addEventListener("visibilitychange", requestLock);
