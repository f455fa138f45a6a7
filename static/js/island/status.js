/** The line that says whose turn it is and what you can do, and the figures on each plate. */

import { can } from "../shell/legal.js";
import { listed, noun, plural } from "../shell/words.js";
import { pieceSymbol, symbol } from "./art.js";
import { declineIcon } from "./trade/declining.js";
import { awaitsMe } from "./trade/stakes.js";
import { AWARDS, aNumber } from "./words.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./trade/trading.js").Trading} Trading */

/** @param {State} state @param {import("./scene.js").Scene} scene */
export function status(state, { table, placing, trading }) {
  const { view, result } = state;
  if (result) {
    const winners = result.filter(({ place }) => place === 1);
    const names = listed(winners.map(({ seat }) => table.name(seat)));
    return `${names} won with ${plural(winners[0].score, "point")}`;
  }
  if (view.phase === "discard") {
    const owed = state.seat === null || table.readOnly ? 0 : view.players[state.seat].discard;
    const names = view.players.flatMap(({ discard }, seat) => (discard ? table.name(seat) : []));
    return `A seven! ${owed ? `Discard ${plural(owed, "card")}` : `Waiting for ${listed(names)} to discard`}`;
  }
  if (state.seat === view.turn && !table.readOnly) return yourMove(state, placing.only, trading);
  const name = table.name(view.turn);
  const [offer] = trading.pressing;
  if (offer && awaitsMe(trading.state, offer)) {
    if (trading.page === "draft") return `Change the terms, and send them to ${name}`;
    if (trading.page === null) return `${name} offers a trade: press Trade to answer`;
    return `${name} offers a trade: ${offer.any_card ? "name a card" : "accept, counter"} or decline`;
  }
  const rolled =
    view.rolled && view.dice ? ` rolled ${aNumber(view.dice[0] + view.dice[1])} and` : "";
  return `${name}${rolled} ${THEIR_MOVE[view.phase]}`;
}

const THEIR_MOVE = {
  set_up_settlement: "is placing a settlement",
  set_up_road: "is placing a road",
  roll: "is about to roll",
  robber: "is moving the robber",
  free_roads: "is placing free roads",
  main: "is trading and building",
  over: "has finished",
};

/** @param {State} state @param {import("./types.js").Piece | null} placing @param {Trading} trading */
function yourMove(state, placing, { page }) {
  const { view, me, seat } = state;
  switch (view.phase) {
    case "set_up_settlement":
      return view.buildings.some((it) => it?.seat === seat)
        ? "Place your second settlement. It pays a card for each hex it touches"
        : "Place your first settlement. Bigger lamps pay more, and the best glint";
    case "set_up_road":
      return "Place a road on a lit edge, toward where you want to settle next";
    case "roll":
      return `Your turn: roll the dice${me?.playable.length ? ", or play a card first" : ""}`;
    case "robber":
      return "Move the robber: choose a hex to block, and steal a card";
    case "free_roads":
      return `Place ${plural(view.free_roads, "free road")} on the lit edges`;
    default:
      if (placing === "city") return "Choose a settlement to turn into a city";
      if (placing) return `Choose a lit place for your ${placing}`;
      if (page === "draft")
        return "Pick cards from your hand to give, and cards in the tray to get";
      if (!can(state, "confirm_trade")) return options(state);
      return `You have an answer: ${page === null ? "press Trade to see it" : "choose who to trade with"}, or play on`;
  }
}

/** @param {State} state */
function options(state) {
  const wares = /** @type {const} */ (["road", "settlement", "city"]);
  const pieces = wares.filter((piece) => can(state, `build_${piece}`));
  const choices = [
    pieces.length && `build a ${pieces.join(" or ")}`,
    can(state, "buy_card") && "buy a card",
    state.me?.playable.length && "play a card",
  ].filter(Boolean);
  if (!choices.length) return "You can't build anything yet: trade, or end your turn";
  return `Your turn: ${choices.join(", ")}, trade or end your turn`;
}

/**
 * @param {number} seat
 * @param {State} state
 * @param {import("./trade/declining.js").Declining} declining
 * @returns {import("../shell/contract.js").Counts}
 */
export function counts(seat, { board, view, me, result, seat: viewer }, declining) {
  const declined = me && seat !== viewer && declining.covers(seat);
  const player = view.players[seat];
  const hidden = seat === viewer && me && !result ? me.hidden_points : 0;
  const points = result?.[seat].score ?? player.points + hidden;
  const risk = player.cards > board.hand_limit;
  const warning = player.discard ? `: must discard ${player.discard}` : ": half go on a seven";
  /** @param {import("./types.js").Award} award @param {string} label */
  const contest = (award, label) =>
    view[award] === seat
      ? { label: `${label}: holds ${AWARDS[award]}`, tone: /** @type {const} */ ("award") }
      : { label };
  return {
    score: hidden ? `${points}*` : points,
    scoreLabel: `of ${board.target} points${hidden ? `, including ${hidden} that rivals can’t see` : ""}`,
    counts: [
      {
        icon: symbol("hidden"),
        value: player.cards,
        label: `${noun(player.cards, "resource card")}${risk ? warning : ""}`,
        tone: risk ? "warning" : undefined,
      },
      {
        icon: symbol("development"),
        value: player.dev_cards,
        label: noun(player.dev_cards, "development card"),
      },
      {
        icon: symbol("knight"),
        value: player.knights,
        ...contest("largest_army", `${noun(player.knights, "knight")} played`),
      },
      {
        icon: pieceSymbol("road", seat),
        value: player.road_length,
        ...contest("longest_road", `${noun(player.road_length, "road")} in a row`),
      },
      ...(declined ? [{ icon: declineIcon(), value: "", label: "offers always declined" }] : []),
    ],
  };
}
