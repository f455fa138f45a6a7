/** A browser can change player in another tab, or between leaving a page and going back to it. */

import { request, shown } from "../api.js";
import { toast } from "../toast.js";
import { gettext } from "../words.js";

export function watchForNewPlayer() {
  if (history.state?.playerChanged) {
    history.replaceState({ ...history.state, playerChanged: false }, "");
    toast(
      shown.player
        ? gettext("This browser is now {name}, so the page was reloaded. Nothing else was done.", {
            name: shown.player.name,
          })
        : gettext("This browser has signed out, so the page was reloaded. Nothing else was done."),
    );
  }
  addEventListener("pageshow", async ({ persisted }) => {
    if (!persisted) return;
    /** @type {{player: {id: number} | null}} */
    const { player } = await request("/api/me");
    if (player?.id !== shown.player?.id) location.reload();
  });
}
