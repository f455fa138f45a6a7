/** A player's page: its rating charts, and on your own the buttons for your account. */

import { ask, openDialog } from "../shell/dialog.js";
import { forgetPlayer, nameForm } from "../shell/name.js";
import { plural } from "../shell/words.js";
import { LineChart } from "./chart.js";

const WARNING =
  "Your name, picture, rating and messages are removed for good, and you leave any game in " +
  "progress. Other people’s games stay whole, with you shown as “Former player”.";

for (const figure of document.querySelectorAll(".rating-chart")) {
  if (!(figure instanceof HTMLElement)) continue;
  const values = (figure.dataset.ratings ?? "").split(" ").map(Number);
  const games = plural(values.length - 1, "game");
  new LineChart(figure, [{ values }], `Rating: from ${values[0]} to ${values.at(-1)} in ${games}`);
}

onPress("#rename", () => {
  openDialog({ title: "Rename", body: nameForm("Save", () => location.reload()) });
});

onPress("#sign-out", () => forgetPlayer("/api/me/sign-out"));

onPress("#delete", async () => {
  if (await ask("Delete everything?", WARNING, "Delete for good"))
    await forgetPlayer("/api/me/delete");
});

/** Each button is off until it works. @param {string} selector @param {() => unknown} act */
function onPress(selector, act) {
  const control = document.querySelector(selector);
  control?.addEventListener("click", act);
  control?.removeAttribute("disabled");
}
