/** Puts the parts of the table in the shell's regions, and draws them all from a state. */

import { Deferred } from "../../shell/deferred.js";
import { el, replace } from "../../shell/dom.js";
import { isolated } from "../../shell/errors.js";
import { gettext } from "../../shell/words.js";
import { fillHeight } from "../board/framing.js";
import { createQuestions } from "../dialogs/questions.js";
import { Plan } from "../plan/plan.js";
import { createPlanSummary } from "../plan/summary.js";
import { createWallet } from "../tickets/wallet.js";
import { renderBanner } from "./banner.js";
import { Building } from "./building.js";
import { createButtons } from "./buttons.js";
import { createHand } from "./hand.js";
import { createScore } from "./score.js";
import { createSupply } from "./supply.js";

/** @import { State, Table } from "../types.js" */
/** @typedef {ReturnType<typeof createScene>} Scene */

/** @param {Table} table @param {State} first */
export function createScene(table, first) {
  const plan = new Plan(table, first);
  const building = new Building(table, first, plan);
  const summary = createPlanSummary(plan, first, building);
  const underway = new Deferred(table, async () => {
    const { createUnderway } = await import("./underway.js");
    return createUnderway(table, first.board);
  });
  // The plan is first, since the others draw from it.
  const parts = {
    plan,
    building,
    summary,
    supply: createSupply(table, first, plan),
    hand: createHand(table.readOnly ? gettext("Hand") : gettext("Your hand"), summary.element),
    wallet: createWallet(table, first, building, plan),
    score: createScore(table.readOnly ? gettext("Score") : gettext("Your score")),
    buttons: createButtons(table, first, building, plan),
    questions: createQuestions(table, plan, underway),
  };
  const { supply, hand, wallet, score, buttons } = parts;
  const tray = el(
    "div",
    { class: "railway-tray" },
    [wallet, hand, score, buttons].map((part) => part.element),
  );
  table.regions.board.append(building.viewport.element);
  replace(table.regions.supply, supply.element);

  /** The viewer's first tickets, which the map is framed around. @type {number[] | undefined} */
  let framed;
  const frame = () => fillHeight(building.viewport, first.board, framed ?? []);
  matchMedia("(orientation: portrait)").addEventListener("change", frame, { signal: table.signal });

  /** @param {State} state */
  function render(state) {
    // Not left until it is needed, since by then the connection may be down.
    if (state.view.phase !== "set_up" || !state.legal.length) underway.fetch();
    const { reveal, tips } = underway.part ?? {};
    for (const part of [...Object.values(parts), reveal, tips]) isolated(() => part?.render(state));
    const hasTray = state.me !== null || state.result !== null;
    if (hasTray !== tray.isConnected) replace(table.regions.hand, hasTray && tray);
    renderBanner(table, state);
    const tickets = state.me?.tickets.map(({ ticket }) => ticket) ?? [];
    if (!framed || (tickets.length && !framed.length)) {
      framed = tickets;
      // The players' plates, which take their room from the board, are drawn after this.
      queueMicrotask(frame);
    }
  }

  return { ...parts, underway, render };
}
