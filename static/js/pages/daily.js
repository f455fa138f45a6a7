/** The daily deal's page: sitting down to it, and copying the line that tells how it went. */

import { request } from "../shell/api.js";
import { copy } from "../shell/clipboard.js";
import { find } from "../shell/dom.js";
import { toast } from "../shell/toast.js";
import { askName, chosenName } from "../shell/visitor/name.js";
import { gettext, timeOfDay } from "../shell/words.js";

const play = document.getElementById("play");
play?.addEventListener("click", async () => {
  if (!chosenName() && !(await askName())) return;
  /** @type {{code: string}} */
  const { code } = await request("/api/daily", { game: play.dataset.game });
  location.assign(`/r/${code}`);
});

document.getElementById("copy-line")?.addEventListener("click", async () => {
  if (await copy(find("#line", HTMLTextAreaElement))) toast(gettext("Line copied"), "good");
  else toast(gettext("The line is selected: copy it from there."));
});

const next = document.getElementById("next-deal");
next?.append(
  gettext("The next deal is at {time}.", {
    time: timeOfDay(new Date(Number(next.dataset.at) * 1000)),
  }),
);
