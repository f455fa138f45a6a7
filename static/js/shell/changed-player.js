/** A browser can change player in another tab, or between leaving a page and going back to it. */

import { request, shown } from "./api.js";
import { toast } from "./toast.js";

export function watchForNewPlayer() {
  if (history.state?.playerChanged) {
    history.replaceState({ ...history.state, playerChanged: false }, "");
    const now = shown.player ? `is now ${shown.player.name}` : "has signed out";
    toast(`This browser ${now}, so the page was reloaded. Nothing else was done.`);
  }
  addEventListener("pageshow", async ({ persisted }) => {
    if (!persisted) return;
    /** @type {{player: {id: number} | null}} */
    const { player } = await request("/api/me");
    if (player?.id !== shown.player?.id) location.reload();
  });
}
