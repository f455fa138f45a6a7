/** The line that says what is going on, and the figures on each player's plate. */

import { icon } from "../../shell/icons.js";
import { can } from "../../shell/legal.js";
import { gettext, list, ngettext, npgettext } from "../../shell/words.js";
import { railwayIcon } from "../icons.js";
import { hasStations } from "../legal.js";
import { rescueNames } from "../tickets/rescue.js";
import { figure } from "./names.js";

/** @import { Counts } from "../../shell/contract.js" */
/** @import { Building } from "../table/building.js" */
/** @import { State, Table } from "../types.js" */
/** @typedef {Partial<Pick<Building, "placing" | "planning" | "rescue">>} Mode */

const FEW_TRAINS = 8;

/** @param {Table} table @param {State} state @param {Mode} mode */
export function status(table, state, mode) {
  const { view, legal, awaited } = state;
  if (view.phase === "over") {
    return view.end_reason === "stalemate"
      ? gettext("Game over: nobody was building. Choose a player to see their tickets and cards.")
      : gettext("Game over. Choose a player to see their tickets and cards.");
  }
  if (mode.planning) {
    if (legal.length) return gettext("Your turn. Mark routes for your plan, then choose Done");
    const name = table.name(awaited[0] ?? view.turn);
    return gettext("{name} is playing. Mark routes for your plan", { name });
  }
  if (legal.length) return yourMove(state, mode);
  const name = table.name(view.turn);
  if (view.phase === "turn") return gettext("{name}'s turn", { name });
  if (view.phase === "second_draw") return gettext("{name} is drawing a second card", { name });
  if (view.phase === "tickets") return gettext("{name} is choosing tickets", { name });
  if (view.phase === "tunnel") return gettext("{name} is digging a tunnel", { name });
  const names = list(awaited.map((seat) => table.name(seat)));
  return ngettext(
    "Waiting for {names} to choose tickets",
    "Waiting for {names} to choose tickets",
    awaited.length,
    { names },
  );
}

/** @param {State} state @param {Mode} mode */
function yourMove(state, { placing, rescue }) {
  const { view } = state;
  if (view.phase === "second_draw") return gettext("Your turn: take a second card");
  if (view.phase === "tunnel") return gettext("Your turn: pay for the tunnel, or give up");
  if (view.phase !== "turn") return gettext("Choose which tickets to keep");
  if (placing)
    return gettext("Choose a city. A station there lets your tickets use one rival route");
  if (rescue)
    return gettext(
      "Your last turn: a station in {city} would complete {tickets}",
      rescueNames(state, rescue),
    );
  const [canClaim, canDraw] = [can(state, "claim_route"), can(state, "draw_tickets")];
  // Cards taken now could never be spent, so they aren't suggested.
  if (view.final_round) {
    return canClaim
      ? gettext("Your last turn: claim a glowing route or pass")
      : gettext("Your last turn: no route to claim. You can pass");
  }
  if (can(state, "draw_deck") || can(state, "draw_face_up")) {
    if (canClaim) return gettext("Your turn: take two cards or claim a glowing route");
    return canDraw
      ? gettext("Your turn: take two cards or draw tickets")
      : gettext("Your turn: take two cards");
  }
  if (!canClaim) return canDraw ? gettext("Your turn: draw tickets") : gettext("Your turn: pass");
  return canDraw
    ? gettext("Your turn: claim a glowing route or draw tickets")
    : gettext("Your turn: claim a glowing route");
}

/** @param {number} seat @param {State} state @returns {Counts} */
export function counts(seat, { board, view, result }) {
  const { score, cards, tickets, trains, stations, longest } = view.players[seat];
  const points = result?.find((standing) => standing.seat === seat)?.score ?? score;
  const leads = longest > 0 && view.players.every((rival) => rival.longest <= longest);
  const stationsLeft = {
    icon: railwayIcon("station"),
    value: stations,
    says: ngettext("{count} station left", "{count} stations left", stations),
  };
  return {
    score: points === null ? "?" : figure(points),
    scoreLabel:
      points === null
        ? gettext("points, hidden until the end")
        : npgettext("after a score", "point", "points", points),
    scoreSays:
      points === null
        ? gettext("? points, hidden until the end")
        : ngettext("{count} point", "{count} points", points, { count: figure(points) }),
    counts: [
      {
        icon: railwayIcon("train"),
        value: trains,
        says: ngettext("{count} train left", "{count} trains left", trains),
        tone: trains <= FEW_TRAINS ? "warning" : undefined,
      },
      {
        icon: icon("cards"),
        value: cards,
        says: ngettext("{count} card in hand", "{count} cards in hand", cards),
      },
      {
        icon: railwayIcon("ticket"),
        value: tickets,
        says: ngettext("{count} ticket", "{count} tickets", tickets),
      },
      ...(hasStations(board) ? [stationsLeft] : []),
      {
        icon: railwayIcon("track"),
        value: longest,
        says: leads
          ? gettext("{length} in their longest route, the longest so far", { length: longest })
          : gettext("{length} in their longest route", { length: longest }),
        tone: leads ? "award" : undefined,
      },
    ],
  };
}
