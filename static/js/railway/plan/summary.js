/** The line beside your hand that says what your plan still needs, and the dialog that it opens. */

import { button, iconButton } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el, redraw, spoken } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { gettext, list, ngettext, npgettext, parts } from "../../shell/words.js";
import { countedSwatches } from "../cards.js";
import { railwayIcon } from "../icons.js";
import { between, briefly, printedCards } from "../words/names.js";

/** @import { Pin } from "../board/types.js" */
/** @import { Building } from "../table/building.js" */
/** @import { State } from "../types.js" */
/** @import { Needs } from "./needs.js" */
/** @import { Plan } from "./plan.js" */

/** @param {State} state */
const trainsLeft = ({ view, seat }) => view.players[seat ?? 0].trains;

/** @param {Needs} needs */
function cardSentence({ short, ferryWilds, wilds, missing }) {
  if (!missing) {
    if (!wilds && !ferryWilds) return gettext("You hold all the cards.");
    return ngettext(
      "You hold all the cards, with {count} wild.",
      "You hold all the cards, with {count} wilds.",
      wilds + ferryWilds,
    );
  }
  const cards = ngettext("{count} more card", "{count} more cards", missing);
  const colours = list(
    short.map(([card, count]) => {
      if (card === "wild")
        return ngettext("{count} wild for a ferry space", "{count} wilds for ferry spaces", count);
      return card === "grey" ? gettext("{count} for grey routes", { count }) : briefly(card, count);
    }),
  );
  if (!wilds) return gettext("You need {cards}: {colours}.", { cards, colours });
  return ngettext(
    "You need {cards}: {colours}, less your {count} wild.",
    "You need {cards}: {colours}, less your {count} wilds.",
    wilds,
    { cards, colours },
  );
}

/** @param {Needs} needs @param {number} left */
function trainSentence({ trains }, left) {
  if (trains > left)
    return ngettext(
      "It takes {count} train, and you have only {left}.",
      "It takes {count} trains, and you have only {left}.",
      trains,
      { left },
    );
  return ngettext(
    "It takes {trains} of your {count} train.",
    "It takes {trains} of your {count} trains.",
    left,
    { trains },
  );
}

/** The plan in a few signs, and in words for a screen reader. @param {Plan} plan @param {State} state */
export function planGlance({ needs, lost, pins }, state) {
  if (!pins.length) return [gettext("No routes marked yet")];
  const left = trainsLeft(state);
  const cards = needs.missing
    ? parts(gettext("Need {cards}"), { cards: countedSwatches(needs.short) })
    : [el("span", {}, icon("check"), " ", gettext("Cards in hand"))];
  const signs = [
    lost.length > 0 &&
      el(
        "b",
        { class: "is-wrong" },
        icon("warning"),
        npgettext("routes", "{count} lost", "{count} lost", lost.length),
      ),
    needs.trains > 0 && [
      ...cards,
      needs.missing > 0 &&
        needs.wilds > 0 &&
        el(
          "span",
          {},
          parts(gettext("less {wilds}"), { wilds: countedSwatches([["wild", needs.wilds]]) }),
        ),
      el(
        "span",
        { class: needs.trains > left ? "is-wrong" : null },
        railwayIcon("train"),
        ` ${needs.trains}/${left}`,
      ),
    ],
  ];
  const words = [
    lost.length
      ? ngettext(
          "Your plan has {count} route, {lost} lost.",
          "Your plan has {count} routes, {lost} lost.",
          pins.length,
          { lost: lost.length },
        )
      : ngettext("Your plan has {count} route.", "Your plan has {count} routes.", pins.length),
    ...(needs.trains ? [cardSentence(needs), trainSentence(needs, left)] : []),
  ];
  return [
    el("span", { class: "plan-glance", "aria-hidden": true }, ...signs),
    spoken(words.join(" ")),
  ];
}

/** @param {Plan} plan @param {State} state @param {Pin} pin */
function routeRow(plan, { board }, { route, lost }) {
  const printed = board.routes[route];
  const name = between(board, printed);
  const plain = printed.ferry ? gettext("{route} (ferry)", { route: name }) : name;
  const open = printed.tunnel ? gettext("{route} (tunnel)", { route: name }) : plain;
  return el(
    "li",
    { class: lost ? "is-lost" : null },
    lost ? icon("warning") : countedSwatches(printedCards(printed)),
    el("span", {}, lost ? plan.lossWords(route) : open),
    iconButton("close", gettext("Unmark {route}", { route: name }), () => plan.toggle(route)),
  );
}

/** @param {Plan} plan @param {State} state */
function details(plan, state) {
  const { needs, pins } = plan;
  if (!pins.length)
    return el("p", {}, gettext("No routes are marked. Choose Plan, and then some routes."));
  return [
    needs.trains > 0 &&
      el(
        "p",
        {},
        el("b", {}, cardSentence(needs)),
        ` ${trainSentence(needs, trainsLeft(state))}`,
        needs.tunnels > 0 && ` ${gettext("A tunnel may cost up to 3 more cards.")}`,
      ),
    el(
      "ul",
      { class: "plan-routes" },
      pins.map((pin) => routeRow(plan, state, pin)),
    ),
    el(
      "p",
      { class: "soft" },
      gettext("Grey routes take your spare colours. Only you see this plan."),
    ),
  ];
}

/** @param {Plan} plan @param {State} first @param {Building} building */
export function createPlanSummary(plan, first, building) {
  let state = first;
  const sheet = el("div");
  const element = el("button", {
    type: "button",
    class: "plan-summary",
    title: gettext("What your plan still needs"),
    "data-key": "plan-summary",
    "data-means": "plan",
    onclick() {
      const clear = () => {
        plan.clear();
        dialog.close();
      };
      const dialog = openDialog({
        title: gettext("Your plan"),
        body: sheet,
        footer: button(gettext("Clear the plan"), clear, { "data-spends": true }),
      });
    },
  });

  /** @param {State} next */
  function render(next) {
    state = next;
    element.hidden = !plan.pins.length && !building.planning;
    element.setAttribute("aria-live", building.planning ? "polite" : "off");
    const facts = [plan.pins, plan.needs, trainsLeft(state)];
    redraw(element, facts, () => planGlance(plan, state));
    redraw(sheet, [facts, plan.lost.map((route) => plan.lossWords(route))], () =>
      details(plan, state),
    );
  }

  return { element, render };
}
