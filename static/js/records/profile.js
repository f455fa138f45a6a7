/** A player's page: its rating charts, and on your own the buttons for your account. */

import { watchOpeners } from "../app/openers.js";
import { renewPushes } from "../app/worker.js";
import { ask, openDialog } from "../shell/dialog.js";
import { forgetPlayer, nameForm } from "../shell/visitor/name.js";
import { gettext, ngettext } from "../shell/words.js";
import { LineChart } from "./chart.js";

const WARNING = gettext(
  "Your name, picture, rating and messages are removed for good, and you leave any game in " +
    "progress. Other people’s games stay whole, with you shown as “Former player”.",
);

for (const figure of document.querySelectorAll(".rating-chart")) {
  if (!(figure instanceof HTMLElement)) continue;
  const values = (figure.dataset.ratings ?? "").split(" ").map(Number);
  const games = values.length - 1;
  const label = ngettext(
    "Rating: from {first} to {last} in {count} game",
    "Rating: from {first} to {last} in {count} games",
    games,
    { first: values[0], last: values[games] },
  );
  new LineChart(figure, [{ values }], label);
}

watchOpeners();
renewPushes();

onPress("#rename", () => {
  openDialog({
    title: gettext("Rename"),
    body: nameForm(gettext("Save"), () => location.reload()),
  });
});

onPress("#sign-out", () => forgetPlayer("/api/me/sign-out"));

onPress("#delete", async () => {
  if (await ask(gettext("Delete everything?"), WARNING, gettext("Delete for good")))
    await forgetPlayer("/api/me/delete");
});

/** Each button is off until it works. @param {string} selector @param {() => unknown} act */
function onPress(selector, act) {
  const control = document.querySelector(selector);
  control?.addEventListener("click", act);
  control?.removeAttribute("disabled");
}
