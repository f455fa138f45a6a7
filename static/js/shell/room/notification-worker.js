/** Brings a room's tab forward when its notification is tapped. It caches and fetches nothing. */

/**
 * The little of a service worker's world that this uses, which the DOM's types leave out.
 * @typedef {{url: string, focus(): Promise<unknown>}} Tab
 * @typedef {{notification: Notification, waitUntil(work: Promise<unknown>): void}} Tap
 * @typedef {object} WorkerScope
 * @property {(type: "notificationclick", listener: (tap: Tap) => void) => void} addEventListener
 * @property {{matchAll(options: object): Promise<Tab[]>, openWindow(url: string): Promise<unknown>}} clients
 */

const scope = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

/** @param {string} path */
async function showRoom(path) {
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : scope.clients.openWindow(path));
}

scope.addEventListener("notificationclick", (tap) => {
  tap.notification.close();
  tap.waitUntil(showRoom(tap.notification.tag));
});
