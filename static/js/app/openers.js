/** A template's button opens one of the app's dialogs by naming it in `data-opens`. */

import { orReload } from "../shell/deferred.js";

export function watchOpeners() {
  document.addEventListener("click", async ({ target }) => {
    const name =
      target instanceof Element && target.closest("[data-opens]")?.getAttribute("data-opens");
    if (!name) return;
    const dialogs = await orReload(import("./dialogs.js"));
    if (name === "keep-seats") dialogs.openKeepSeats();
    else if (name === "bring-games") dialogs.openBringGames();
    else dialogs.openNotifications();
  });
}
