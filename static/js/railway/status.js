/** The line that says what is going on, and the figures on each player's plate. */

import { icon } from "../shell/icons.js";
import { can } from "../shell/legal.js";
import { listed, noun } from "../shell/words.js";
import { railwayIcon } from "./icons.js";
import { rescueWords } from "./tickets/rescue.js";
import { figure } from "./wording.js";

/** @import { Counts } from "../shell/contract.js" */
/** @import { Building } from "./table/building.js" */
/** @import { State, Table } from "./types.js" */
/** @typedef {Partial<Pick<Building, "placing" | "planning" | "rescue">>} Mode */

const FEW_TRAINS = 8;
const THEIR_PHASE = {
  turn: "'s turn",
  second_draw: " is drawing a second card",
  tickets: " is choosing tickets",
  tunnel: " is digging a tunnel",
};

/** @param {Table} table @param {State} state @param {Mode} mode */
export function status(table, state, mode) {
  const { view, legal, awaited } = state;
  if (view.phase === "over") {
    const why = view.end_reason === "stalemate" ? "Game over: nobody was building" : "Game over";
    return `${why}. Choose a player to see their tickets and cards.`;
  }
  if (mode.planning) {
    if (legal.length) return "Your turn. Mark routes for your plan, then choose Done";
    return `${table.name(awaited[0] ?? view.turn)} is playing. Mark routes for your plan`;
  }
  if (legal.length) return yourMove(state, mode);
  if (view.phase !== "set_up") return `${table.name(view.turn)}${THEIR_PHASE[view.phase]}`;
  return `Waiting for ${listed(awaited.map((seat) => table.name(seat)))} to choose tickets`;
}

/** @param {State} state @param {Mode} mode */
function yourMove(state, { placing, rescue }) {
  const { view } = state;
  if (view.phase === "second_draw") return "Your turn: take a second card";
  if (view.phase === "tunnel") return "Your turn: pay for the tunnel, or give up";
  if (view.phase !== "turn") return "Choose which tickets to keep";
  if (placing) return "Choose a city. A station there lets your tickets use one rival route";
  if (rescue) return `Your last turn: a ${rescueWords(state, rescue)}`;
  const canClaim = can(state, "claim_route");
  // Cards taken now could never be spent, so they aren't suggested.
  if (view.final_round) {
    return `Your last turn: ${canClaim ? "claim a glowing route or pass" : "no route to claim. You can pass"}`;
  }
  const able = [
    (can(state, "draw_deck") || can(state, "draw_face_up")) && "take two cards",
    canClaim && "claim a glowing route",
    can(state, "draw_tickets") && "draw tickets",
  ].filter((words) => words !== false);
  const choices = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(able.slice(0, 2));
  return `Your turn: ${choices || "pass"}`;
}

/** @param {number} seat @param {State} state @returns {Counts} */
export function counts(seat, { view, result }) {
  const { score, cards, tickets, trains, stations, longest } = view.players[seat];
  const points = result?.find((standing) => standing.seat === seat)?.score ?? score;
  const leads = longest > 0 && view.players.every((rival) => rival.longest <= longest);
  return {
    score: points === null ? "?" : figure(points),
    scoreLabel: points === null ? "points, hidden until the end" : noun(points, "point"),
    counts: [
      {
        icon: railwayIcon("train"),
        value: trains,
        label: `${noun(trains, "train")} left`,
        tone: trains <= FEW_TRAINS ? "warning" : undefined,
      },
      { icon: icon("cards"), value: cards, label: `${noun(cards, "card")} in hand` },
      { icon: railwayIcon("ticket"), value: tickets, label: noun(tickets, "ticket") },
      { icon: railwayIcon("station"), value: stations, label: `${noun(stations, "station")} left` },
      {
        icon: railwayIcon("track"),
        value: longest,
        label: leads ? "in their longest route, the longest so far" : "in their longest route",
        tone: leads ? "award" : undefined,
      },
    ],
  };
}
