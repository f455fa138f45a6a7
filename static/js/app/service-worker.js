/**
 * Shows pushes, and the offline page. It stores nothing, so it has nothing stale to serve.
 * `railway_rivals/web/home_screen.py` serves it, after a line that sets `self.site`.
 */

/**
 * The little of a service worker's world that this uses, which the DOM's types leave out.
 * @typedef {{url: string, focus(): Promise<unknown>, postMessage(news: string): void}} Tab
 * @typedef {{title: string, body?: string, lang?: string, path: string, waiting?: number | null}} Push
 * @typedef {object} WorkerEvent Each type of event has some of these.
 * @property {(work: unknown) => void} waitUntil
 * @property {(routes: object) => Promise<void>} [addRoutes]
 * @property {Request} request
 * @property {(answer: Promise<Response>) => void} respondWith
 * @property {{json(): Push} | null} data
 * @property {Notification} notification
 * @typedef {object} WorkerScope
 * @property {{name: string, icon: string, badge: string, offlinePage: string}} site
 * @property {(type: string, listener: (event: WorkerEvent) => void) => void} addEventListener
 * @property {() => Promise<void>} skipWaiting
 * @property {ServiceWorkerRegistration} registration
 * @property {{matchAll(options: object): Promise<Tab[]>, openWindow(url: string): Promise<unknown>}} clients
 */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
/** Downloads, signing in and the admin are left wholly to the browser. */
const NOT_OURS = /^\/(api|accounts|admin)\//;

const tabs = () => worker.clients.matchAll({ type: "window", includeUncontrolled: true });

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  // Where a browser can, it then fetches a page's hundred files without waking this for each.
  const parts = ["cors", "no-cors", "same-origin"].map((requestMode) => ({
    condition: { requestMode },
    source: "network",
  }));
  event.waitUntil(event.addRoutes?.(parts).catch(console.warn));
});

worker.addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  if (mode !== "navigate" || method !== "GET" || NOT_OURS.test(new URL(url).pathname)) return;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  event.respondWith(
    fetch(event.request).catch(() => new Response(worker.site.offlinePage, { headers })),
  );
});

worker.addEventListener("push", (event) => {
  event.waitUntil(showPush(event.data?.json() ?? { title: worker.site.name, path: "/" }));
});

/** Every push is shown, since Safari ends a subscription whose pushes are not. @param {Push} push */
async function showPush({ title, body, lang, path, waiting }) {
  const { icon, badge } = worker.site;
  const options = { body, lang, icon, badge, tag: path, renotify: true, data: path };
  await worker.registration.showNotification(title, options);
  for (const tab of await tabs()) tab.postMessage("inbox");
  // eslint-disable-next-line no-restricted-properties -- only installed apps have one
  if (waiting != null) await navigator.setAppBadge?.(waiting);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.data ?? "/"));
});

/** @param {string} path */
async function showPage(path) {
  const tab = (await tabs()).find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : worker.clients.openWindow(path));
}
