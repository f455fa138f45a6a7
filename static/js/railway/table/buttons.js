/** The two moves that have no card or route to press: placing a station, and passing. */

import { button } from "../../shell/controls.js";
import { ask } from "../../shell/dialog.js";
import { el, redraw, setAttributes } from "../../shell/dom.js";
import { attempt, can, ofType } from "../../shell/legal.js";
import { railwayIcon } from "../icons.js";

/** @import { State, Table } from "../types.js" */
/** @import { Building } from "./building.js" */

/** @param {Table} table @param {State} first @param {Building} building */
export function createButtons(table, first, building) {
  let state = first;
  const station = button([], placeStation, { kind: "tool", "data-key": "station" });
  const pass = button([railwayIcon("pass"), el("span", {}, "Pass")], passTurn, {
    kind: "tool",
    "data-key": "pass",
  });
  const element = el("div", { class: "railway-buttons" }, station, pass);

  function placeStation() {
    if (can(state, "place_station")) {
      building.setPlacing(!building.placing);
      return;
    }
    const city = state.view.stations.indexOf(null);
    table.explain({ type: "place_station", city, color: null, wilds: 0 });
  }

  async function passTurn() {
    const isLast = state.view.final_round !== null;
    // Cards taken on a last turn could never be spent.
    const others = isLast ? ofType(state.legal, "claim_route").length : state.legal.length - 1;
    const text = `You could still ${isLast ? "claim a route" : "make a move"}. Passing gives up this turn.`;
    const hasOtherMoves = can(state, "pass") && others > 0;
    if (hasOtherMoves && !(await ask("Pass your turn?", text, "Pass"))) return;
    attempt(table, state, { type: "pass" });
  }

  /** @param {State} next */
  function render(next) {
    state = next;
    element.hidden = !state.me || table.readOnly || state.result !== null;
    const { placing } = building;
    redraw(station, placing, () => [
      railwayIcon("station"),
      el("span", {}, placing ? "Cancel" : "Station"),
    ]);
    setAttributes(station, {
      "aria-label": placing ? "Cancel the station" : "Place a station",
      "aria-disabled": !can(state, "place_station"),
      "data-on": placing,
    });
    setAttributes(pass, { "aria-disabled": !can(state, "pass") });
  }

  return { element, render };
}
