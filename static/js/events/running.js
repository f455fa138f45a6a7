/** The organiser's and the deputy's controls, and the offer to step in for them. */

import { request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { orReload } from "../shell/deferred.js";
import { ask, openDialog } from "../shell/dialog.js";
import { el, redraw } from "../shell/dom.js";
import { openTransfer } from "../shell/room/panels/share.js";
import { gettext, list, ngettext, number, timeOfDay } from "../shell/words.js";
import { planForm } from "./plan-form.js";

/** @import { EventLink } from "./link.js" */
/** @import { GameNight } from "./types.js" */

/** @param {EventLink} link */
export function running(link) {
  const element = el("section", { class: "panel", "aria-label": gettext("Running the event") });

  function changePlan() {
    const save = async (/** @type {object} */ plan) => {
      await link.step("plan", plan);
      dialog.close();
    };
    const { event } = link;
    const body = planForm(event, gettext("Save"), save, { started: event.round > 0 });
    const dialog = openDialog({ title: gettext("Change the plan"), body, wide: true });
  }

  async function finish() {
    const [question, cost, verb] = link.event.round
      ? [gettext("Finish now?"), gettext("The standings become final."), gettext("Finish")]
      : [gettext("Call it off?"), gettext("Nobody can sign up any more."), gettext("Call it off")];
    if (await ask(question, cost, verb)) await link.step("finish");
  }

  async function runAgain() {
    /** @type {{code: string}} */
    const { code } = await request(`/api/events/${link.event.code}/again`, {});
    location.assign(`/e/${code}`);
  }

  async function postToDiscord() {
    const { openWebhookAt } = await orReload(import("../app/webhook.js"));
    await openWebhookAt(`/api/events/${link.event.code}/webhook`, true);
  }

  function controls() {
    const { status, round, rounds, next_tables } = link.event;
    if (status === "finished")
      return button(gettext("Run it again"), runAgain, { kind: "primary", icon: "rematch" });
    const start =
      round < rounds
        ? gettext("Start round {round}", { round: round + 1 })
        : gettext("Start the final");
    const resting = status !== "playing";
    const look = { kind: next_tables.length ? "primary" : "", "data-key": "next" };
    return [
      resting && button(start, () => link.step("next", { round: round + 1 }), look),
      button(gettext("Change the plan"), changePlan, { kind: "small", icon: "sliders" }),
      resting &&
        button(round ? gettext("Finish now") : gettext("Call it off"), finish, { kind: "small" }),
    ];
  }

  const extras = () => [
    button(gettext("Post to Discord"), postToDiscord, { kind: "quiet small", icon: "chat" }),
    button(gettext("Switch device"), () => openTransfer(), { kind: "quiet small", icon: "phone" }),
  ];

  function stepIn() {
    const become = () => link.step("deputy", { player: link.event.you.player });
    return [
      el("p", { class: "event-line" }, gettext("The organiser hasn’t looked in for a while.")),
      el("div", { class: "event-buttons" }, button(gettext("Step in as deputy"), become)),
    ];
  }

  function update() {
    const { event } = link;
    const { you, status, again, closed, unattended_from: unattended, now } = event;
    const runs = !!you.role && !again && !closed;
    const needed = !you.role && you.state === "in" && unattended !== null && unattended <= now;
    element.hidden = !runs && !needed;
    const words = advice(event);
    redraw(element, [runs, needed, status, event.round, event.rounds, words], () => {
      if (!runs) return needed && stepIn();
      return [
        words.map((each) => el("p", { class: "soft" }, each)),
        el("div", { class: "event-buttons" }, controls()),
        status === "finished" ? [] : el("div", { class: "event-buttons" }, extras()),
      ].flat();
    });
  }

  return { element, update };
}

/** @param {GameNight} event */
function advice(event) {
  const { status, deputy, next_tables: sizes, next_at, you, people } = event;
  if (status === "finished") return [gettext("The same plan, with the same people invited.")];
  if (status === "playing")
    return [gettext("The round ends with its last table. You can end one that has stalled.")];
  const tables = ngettext(
    "There will be {count} table.",
    "There will be {count} tables.",
    sizes.length,
  );
  const few = ngettext(
    "There will be a table of {sizes}.",
    "There will be tables of {sizes}.",
    sizes.length,
    { sizes: list(sizes.map((size) => number(size))) },
  );
  const lacksDeputy = you.role === "organiser" && !deputy && people.length > 2;
  return [
    sizes.length ? (sizes.length > 6 ? tables : few) : gettext("More people must sign up first."),
    next_at &&
      gettext("It starts by itself at {time}.", { time: timeOfDay(new Date(next_at * 1000)) }),
    lacksDeputy &&
      gettext("In case your phone dies, choose a name in the list and make them deputy."),
  ].filter((each) => typeof each === "string");
}
