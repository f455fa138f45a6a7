/** What has no card or route to press: planning, placing a station, and passing. */

import { button } from "../../shell/controls.js";
import { ask } from "../../shell/dialog.js";
import { el, redraw, setAttributes } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { attempt, can, ofType } from "../../shell/legal.js";
import { gettext, pgettext } from "../../shell/words.js";
import { railwayIcon } from "../icons.js";
import { hasStations } from "../legal.js";
import { rescueNames } from "../tickets/rescue.js";

/** @import { Plan } from "../plan/plan.js" */
/** @import { State, Table } from "../types.js" */
/** @import { Building } from "./building.js" */

/** @param {Table} table @param {State} first @param {Building} building @param {Plan} plan */
export function createButtons(table, first, building, plan) {
  let state = first;
  const planner = button([], () => building.setMode(building.planning ? "claim" : "plan"), {
    kind: "tool",
    title: gettext("Mark the routes that you plan (P)"),
    "data-key": "plan",
    "data-means": "plan",
    "aria-keyshortcuts": "P",
  });
  const station = button([], placeStation, { kind: "tool", "data-key": "station" });
  const pass = button([railwayIcon("pass"), el("span", {}, gettext("Pass"))], passTurn, {
    kind: "tool",
    title: gettext("Pass your turn (E)"),
    "data-key": "pass",
    "aria-keyshortcuts": "E",
  });
  const element = el(
    "div",
    { class: "railway-buttons" },
    planner,
    hasStations(first.board) && station,
    pass,
  );

  function placeStation() {
    if (can(state, "place_station")) {
      building.setMode(building.placing ? "claim" : "station");
      return;
    }
    const city = state.view.stations.indexOf(null);
    table.explain({ type: "place_station", city, color: null, wilds: 0 });
  }

  async function passTurn() {
    const isLast = state.view.final_round !== null;
    // Cards taken on a last turn could never be spent.
    const others = isLast ? ofType(state.legal, "claim_route").length : state.legal.length - 1;
    const { rescue } = building;
    const chance = rescue
      ? gettext("A station in {city} would complete {tickets}.", rescueNames(state, rescue))
      : isLast
        ? gettext("You could still claim a route.")
        : gettext("You could still make a move.");
    const loss = isLast
      ? gettext("Passing gives up your last turn.")
      : gettext("Passing gives up this turn.");
    const hasOtherMoves = can(state, "pass") && (others > 0 || rescue !== null);
    if (
      hasOtherMoves &&
      !(await ask(gettext("Pass your turn?"), `${chance} ${loss}`, gettext("Pass")))
    )
      return;
    attempt(table, state, { type: "pass" });
  }

  /** @param {State} next */
  function render(next) {
    state = next;
    element.hidden = !plan.available;
    const { placing, planning } = building;
    redraw(planner, planning, () => [
      planning ? icon("check") : railwayIcon("pin"),
      el("span", {}, planning ? gettext("Done") : gettext("Plan")),
    ]);
    setAttributes(planner, {
      "aria-label": planning ? gettext("Done planning") : gettext("Plan routes"),
      "data-on": planning,
    });
    redraw(station, placing, () => [
      railwayIcon("station"),
      el("span", {}, placing ? pgettext("a narrow button", "Cancel") : gettext("Station")),
    ]);
    setAttributes(station, {
      "aria-label": placing ? gettext("Cancel the station") : gettext("Place a station"),
      "aria-disabled": !can(state, "place_station"),
      "data-on": placing,
    });
    setAttributes(pass, { "aria-disabled": !can(state, "pass") });
  }

  return { element, render };
}
