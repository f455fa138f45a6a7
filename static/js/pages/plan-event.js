/** The page on which an event is planned. */

import { planForm } from "../events/plan-form.js";
import { pageData, request } from "../shell/api.js";
import { find } from "../shell/dom.js";
import { openOnce } from "../shell/presses/opening.js";
import { askName, chosenName } from "../shell/visitor/name.js";
import { gettext } from "../shell/words.js";

/** @type {import("../shell/messages.js").Catalog} */
const { games } = pageData("catalog-data");
const asked = new URLSearchParams(location.search).get("game");

/** @type {import("../events/types.js").Plan} */
const usual = {
  game: (games.find(({ key }) => key === asked) ?? games[0]).key,
  title: "",
  options: { turn_timer: 120 },
  rounds: 3,
  table_size: null,
  bots: null,
  duplicate: false,
  by_standing: false,
  final: false,
  automatic: false,
};

/** @param {object} plan */
async function open(plan) {
  if (!chosenName() && !(await askName())) return null;
  /** @type {{code: string}} */
  const { code } = await request("/api/events", plan);
  return `/e/${code}`;
}

const form = planForm(usual, gettext("Create the event"), (plan) =>
  openOnce(form.querySelector("[type=submit]"), () => open(plan)),
);
find("#plan", HTMLElement).append(form);
