/** Calls a player back to a tab that they have left, and keeps the screen awake in a game. */

import { find } from "../dom.js";
import { gettext } from "../words.js";
import { TURN_ICON, withdrawNotification } from "./notifications.js";

const favicon = find("link[rel=icon]", HTMLLinkElement);
const usualIcon = favicon.href;

let [words, waiting, wasMyTurn] = [document.title, 0, false];

/** @param {string} title @param {boolean} myTurn */
export function setTitle(title, myTurn) {
  words = myTurn ? `${gettext("Your turn!")} · ${title}` : title;
  setCount(waiting);
  const wanted = myTurn ? TURN_ICON : usualIcon;
  if (favicon.href !== wanted) favicon.href = wanted;
  if (wasMyTurn && !myTurn) withdrawNotification();
  wasMyTurn = myTurn;
}

/** @param {number} count Of the games that wait for the player. */
export function setCount(count) {
  waiting = count;
  document.title = count ? `(${count}) ${words}` : words;
}

/** Someone who is looking at the table needs no notification of it. */
const withdrawIfSeen = () => document.hidden || withdrawNotification();
document.addEventListener("visibilitychange", withdrawIfSeen);
withdrawIfSeen();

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
  // eslint-disable-next-line compat/compat, no-restricted-properties -- without it the screen may dim
  lock = navigator.wakeLock?.request("screen").catch((error) => console.info(String(error)));
}
document.addEventListener("visibilitychange", requestLock);
