/** The games that wait for the player: when to look at them again, and where their count shows. */

const EVERY_MS = 60_000;

/**
 * On each return to the page, at each push, and now and then.
 * @param {(returned: boolean) => unknown} look
 */
export function watchInbox(look) {
  document.addEventListener("visibilitychange", () => document.hidden || look(true));
  addEventListener("pageshow", ({ persisted }) => persisted && look(true));
  navigator.serviceWorker?.addEventListener("message", () => {
    // The push has set a count of its own.
    badge = undefined;
    look(false);
  });
  setInterval(() => look(false), EVERY_MS);
}

/** @type {number | undefined} */
let badge;

/** @param {number} count */
export function setBadge(count) {
  if (count === badge) return;
  badge = count;
  // eslint-disable-next-line compat/compat, no-restricted-properties -- only installed apps have one
  navigator.setAppBadge?.(count).catch((error) => console.info(String(error)));
}
