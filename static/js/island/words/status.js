/** The line that says whose turn it is and what you can do, and the figures on each plate. */

import { can } from "../../shell/legal.js";
import { gettext, list, ngettext, npgettext, pgettext } from "../../shell/words.js";
import { pieceSymbol, symbol } from "../art.js";
import { declineIcon } from "../trade/declining.js";
import { awaitsMe } from "../trade/stakes.js";
import { AWARDS, aNumber } from "./names.js";

/** @typedef {import("../types.js").State} State */
/** @typedef {import("../trade/trading.js").Trading} Trading */

/** @param {State} state @param {import("../table/scene.js").Scene} scene */
export function status(state, { table, placing, trading }) {
  const { view, result } = state;
  if (result) {
    const winners = result.filter(({ place }) => place === 1);
    const names = list(winners.map(({ seat }) => table.name(seat)));
    const points = ngettext("{count} point", "{count} points", winners[0].score);
    return ngettext("{names} won with {points}", "{names} won with {points}", winners.length, {
      names,
      points,
    });
  }
  if (view.phase === "discard") {
    const owed = state.seat === null || table.readOnly ? 0 : view.players[state.seat].discard;
    if (owed)
      return ngettext("A seven! Discard {count} card", "A seven! Discard {count} cards", owed);
    const names = view.players.flatMap(({ discard }, seat) => (discard ? table.name(seat) : []));
    return ngettext(
      "A seven! Waiting for {names} to discard",
      "A seven! Waiting for {names} to discard",
      names.length,
      { names: list(names) },
    );
  }
  if (state.seat === view.turn && !table.readOnly) return yourMove(state, placing.only, trading);
  const name = table.name(view.turn);
  const [offer] = trading.pressing;
  if (!offer || !awaitsMe(trading.state, offer)) return theirMove(view, name);
  if (trading.page === "draft")
    return gettext("Change the terms, and send them to {name}", { name });
  if (trading.page === null)
    return gettext("{name} offers a trade: press Trade to answer", { name });
  if (offer.any_card) return gettext("{name} offers a trade: name a card or decline", { name });
  return gettext("{name} offers a trade: accept, counter or decline", { name });
}

/** @param {import("../types.js").View} view @param {string} name */
function theirMove({ phase, rolled, dice, short_turn: short }, name) {
  const roll = rolled && !short && dice && aNumber(dice[0] + dice[1]);
  switch (phase) {
    case "set_up_settlement":
      return gettext("{name} is placing a settlement", { name });
    case "set_up_road":
      return gettext("{name} is placing a road", { name });
    case "roll":
      return gettext("{name} is about to roll", { name });
    case "robber":
      return roll
        ? gettext("{name} rolled {roll} and is moving the robber", { name, roll })
        : gettext("{name} is moving the robber", { name });
    case "free_roads":
      return roll
        ? gettext("{name} rolled {roll} and is placing free roads", { name, roll })
        : gettext("{name} is placing free roads", { name });
    case "main":
      if (short) return gettext("{name} is taking a short turn", { name });
      return roll
        ? gettext("{name} rolled {roll} and is trading and building", { name, roll })
        : gettext("{name} is trading and building", { name });
    default:
      return gettext("{name} has finished", { name });
  }
}

const CHOOSING = {
  road: gettext("Choose a lit place for your road"),
  settlement: gettext("Choose a lit place for your settlement"),
  city: gettext("Choose a settlement to turn into a city"),
};

/** @param {State} state @param {import("../types.js").Piece | null} placing @param {Trading} trading */
function yourMove(state, placing, { page }) {
  const { view, me, seat } = state;
  switch (view.phase) {
    case "set_up_settlement":
      return view.buildings.some((it) => it?.seat === seat)
        ? gettext("Place your second settlement. It pays a card for each hex it touches")
        : gettext("Place your first settlement. Bigger lamps pay more, and the best glint");
    case "set_up_road":
      return gettext("Place a road on a lit edge, toward where you want to settle next");
    case "roll":
      return me?.playable.length
        ? gettext("Your turn: roll the dice, or play a card first")
        : gettext("Your turn: roll the dice");
    case "robber":
      return gettext("Move the robber: choose a hex to block, and steal a card");
    case "free_roads":
      return ngettext(
        "Place {count} free road on the lit edges",
        "Place {count} free roads on the lit edges",
        view.free_roads,
      );
    default:
      if (placing) return CHOOSING[placing];
      if (page === "draft")
        return gettext("Pick cards from your hand to give, and cards in the tray to get");
      if (!can(state, "confirm_trade")) return options(state);
      return page === null
        ? gettext("You have an answer: press Trade to see it, or play on")
        : gettext("You have an answer: choose who to trade with, or play on");
  }
}

/** By the pieces that can be built. @type {Record<string, string>} */
const BUILDS = {
  road: pgettext("your turn", "build a road"),
  settlement: pgettext("your turn", "build a settlement"),
  city: pgettext("your turn", "build a city"),
  "road,settlement": pgettext("your turn", "build a road or settlement"),
  "road,city": pgettext("your turn", "build a road or city"),
  "settlement,city": pgettext("your turn", "build a settlement or city"),
  "road,settlement,city": pgettext("your turn", "build a road or settlement or city"),
};

/** @param {State} state */
function options(state) {
  const wares = /** @type {const} */ (["road", "settlement", "city"]);
  const choices = [
    BUILDS[wares.filter((piece) => can(state, `build_${piece}`)).join()],
    can(state, "buy_card") && pgettext("your turn", "buy a card"),
    state.me?.playable.length && pgettext("your turn", "play a card"),
  ].filter(Boolean);
  if (state.view.short_turn) {
    if (can(state, "trade_bank")) choices.push(pgettext("your turn", "trade with the bank"));
    return choices.length
      ? gettext("Short turn: {choices} or end your turn", { choices: choices.join(", ") })
      : gettext("Short turn: you can't build anything, so end your turn");
  }
  if (!Object.values(state.me?.hand ?? {}).some(Boolean)) {
    return choices.length
      ? gettext("Your turn: {choices} or end your turn", { choices: choices.join(", ") })
      : gettext("You can't build anything yet, and have nothing to trade: end your turn");
  }
  if (!choices.length) return gettext("You can't build anything yet: trade, or end your turn");
  return gettext("Your turn: {choices}, trade or end your turn", { choices: choices.join(", ") });
}

/** @param {import("../types.js").Player} player @param {boolean} risk */
function handWords({ cards, discard }, risk) {
  if (!risk) return ngettext("{count} resource card", "{count} resource cards", cards);
  if (discard)
    return ngettext(
      "{count} resource card: must discard {discard}",
      "{count} resource cards: must discard {discard}",
      cards,
      { discard },
    );
  return ngettext(
    "{count} resource card: half go on a seven",
    "{count} resource cards: half go on a seven",
    cards,
  );
}

/**
 * @param {number} seat
 * @param {State} state
 * @param {import("../trade/declining.js").Declining} declining
 * @returns {import("../../shell/contract.js").Counts}
 */
export function counts(seat, { board, view, me, result, seat: viewer }, declining) {
  const declined = me && seat !== viewer && declining.covers(seat);
  const player = view.players[seat];
  const hidden = seat === viewer && me && !result ? me.hidden_points : 0;
  const points = result?.[seat].score ?? player.points + hidden;
  const [score, { target }] = [hidden ? `${points}*` : points, board];
  const risk = player.cards > board.hand_limit;
  /** @param {import("../types.js").Award} award @param {string} size */
  const contest = (award, size) =>
    view[award] === seat
      ? {
          says: gettext("{size}: holds {award}", { size, award: AWARDS[award] }),
          tone: /** @type {const} */ ("award"),
        }
      : { says: size };
  return {
    score,
    scoreLabel: hidden
      ? npgettext(
          "after a score",
          "of {target} points, including {count} that rivals can’t see",
          "of {target} points, including {count} that rivals can’t see",
          hidden,
          { target },
        )
      : npgettext("after a score", "of {count} point", "of {count} points", target),
    scoreSays: hidden
      ? ngettext(
          "{score} of {target} points, including {count} that rivals can’t see",
          "{score} of {target} points, including {count} that rivals can’t see",
          hidden,
          { score, target },
        )
      : ngettext("{score} of {count} point", "{score} of {count} points", target, { score }),
    counts: [
      {
        icon: symbol("hidden"),
        value: player.cards,
        says: handWords(player, risk),
        tone: risk ? "warning" : undefined,
      },
      {
        icon: symbol("development"),
        value: player.dev_cards,
        says: ngettext("{count} development card", "{count} development cards", player.dev_cards),
      },
      {
        icon: symbol("knight"),
        value: player.knights,
        ...contest(
          "largest_army",
          ngettext("{count} knight played", "{count} knights played", player.knights),
        ),
      },
      {
        icon: pieceSymbol("road", seat),
        value: player.road_length,
        ...contest(
          "longest_road",
          ngettext("{count} road in a row", "{count} roads in a row", player.road_length),
        ),
      },
      ...(declined
        ? [{ icon: declineIcon(), value: "", label: gettext("offers always declined") }]
        : []),
    ],
  };
}
