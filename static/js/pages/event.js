/** An event's shared page. */

import { chat } from "../events/chat.js";
import { follow, goToTable } from "../events/following.js";
import { EventLink } from "../events/link.js";
import { ownPlace } from "../events/own-place.js";
import { podium } from "../events/podium.js";
import { running } from "../events/running.js";
import { standings } from "../events/standings.js";
import { tables } from "../events/tables.js";
import { isLeague, stage, terms } from "../events/words.js";
import { pageData } from "../shell/api.js";
import { el, find, setAttributes, setText } from "../shell/dom.js";
import { arrivedToJoin } from "../shell/room/intent.js";
import { ticket } from "../shell/room/panels/share.js";
import { chosenName } from "../shell/visitor/name.js";
import { gettext } from "../shell/words.js";

const SIZES = [1, 0.85, 0.7, 0.55, 0.45];

/** @type {import("../shell/messages.js").Catalog} */
const catalog = pageData("catalog-data");
const link = new EventLink(pageData("event-data"), update);
const parts = {
  podium: podium(link),
  running: running(link),
  own: ownPlace(link),
  tables: tables(link),
  standings: standings(link),
  chat: chat(link),
};
const { code, url } = link.event;
const invitation = el(
  "section",
  { class: "panel event-invitation", "aria-label": gettext("Invite friends") },
  ticket({ code, url, kind: gettext("Event code"), named: gettext("Link to this event") }),
);
const page = find("#event", HTMLElement);
const television = find("#television", HTMLElement);
const onTelevision = () => location.hash === "#tv";

page.append(
  parts.podium.element,
  el("div", { class: "event-own" }, parts.running.element, parts.own.element),
  el("div", { class: "event-play" }, parts.tables.element, parts.standings.element),
  el("div", { class: "event-side" }, invitation, parts.chat.element),
);

/** @param {string} selector @param {string} words */
const write = (selector, words) => setText(find(selector, HTMLElement), words);

function update() {
  const { event } = link;
  const { status, you, title, game_title } = event;
  write("h1 bdi", title || game_title);
  write("#event-game", terms(event, catalog).join(" · "));
  write("#event-stage", stage(event));
  write("#event-trouble", link.trouble);
  page.dataset.status = status;
  invitation.hidden = status === "finished";
  for (const part of Object.values(parts)) part.update();
  shrinkToFit();
  // A league's players are told by its notices, and come when they can.
  const attending = !onTelevision() && !isLeague(event);
  follow(code, attending && you.state === "in" && status !== "finished");
  if (attending) goToTable(event);
}

/** Nobody scrolls a television. */
function shrinkToFit() {
  const root = document.documentElement;
  for (const fit of onTelevision() ? SIZES : []) {
    root.style.setProperty("--fit", String(fit));
    if (root.scrollHeight <= root.clientHeight) return;
  }
}

function chooseScreen() {
  document.documentElement.classList.toggle("on-television", onTelevision());
  setAttributes(television, { href: onTelevision() ? "#" : "#tv" });
  write("#television", onTelevision() ? gettext("Leave the big screen") : gettext("Big screen"));
  update();
}

addEventListener("hashchange", chooseScreen);
chooseScreen();

// They have given their name and pressed Join already, on the home page.
const { you, status } = link.event;
if (arrivedToJoin() && chosenName() && !you.role && status !== "finished") link.step("join");
