/** What to call a move, and where on the table it is made. */

import { gettext } from "../../shell/words.js";
import { termsInWords } from "../trade/terms.js";
import { cardsInWords, DEVELOPMENT } from "./names.js";
import { edgeName, hexName, vertexName } from "./places.js";
import { SAID } from "./resources.js";

/**
 * @param {import("../types.js").Action} action
 * @param {import("../types.js").Board} board
 * @param {(seat: number) => string} name
 * @returns {import("../../shell/contract.js").Pointer}
 */
export function locateMove(action, board, name) {
  /** @param {string} words */
  const play = (words) => ({ words, control: "development" });
  switch (action.type) {
    case "build_road": {
      const words = gettext("Build a road {where}", { where: edgeName(board, action.edge) });
      return { words, target: `road-${action.edge}` };
    }
    case "build_settlement": {
      const words = gettext("Build a settlement by {place}", {
        place: vertexName(board, action.vertex),
      });
      return { words, target: `settlement-${action.vertex}` };
    }
    case "build_city": {
      const words = gettext("Build a city by {place}", { place: vertexName(board, action.vertex) });
      return { words, target: `city-${action.vertex}` };
    }
    case "move_robber": {
      const hex = hexName(board, action.hex);
      const words =
        action.victim === null
          ? gettext("Move the robber to {hex}", { hex })
          : gettext("Move the robber to {hex} and rob {victim}", {
              hex,
              victim: name(action.victim),
            });
      return { words, target: `robber-${action.hex}` };
    }
    case "buy_card":
      return { words: gettext("Buy a development card"), target: "buy" };
    case "roll":
      return { words: gettext("Roll the dice"), control: "Roll" };
    case "end_turn":
      return { words: gettext("End your turn"), control: "End turn" };
    case "discard":
      return { words: gettext("Discard {cards}", { cards: cardsInWords(action.cards) }) };
    case "play_knight":
      return play(gettext("Play {card}", { card: DEVELOPMENT.knight.name }));
    case "play_road_building":
      return play(gettext("Play {card}", { card: DEVELOPMENT.road_building.name }));
    case "play_year_of_plenty":
      return play(
        gettext("Play Year of plenty for {cards}", { cards: cardsInWords(action.cards) }),
      );
    case "play_monopoly":
      return play(SAID[action.resource].playMonopoly);
    case "trade_bank":
      return {
        words: gettext("Give the bank {give} for {get}", termsInWords(action)),
        control: "bank",
      };
    case "offer_trade":
      return { words: gettext("Offer {give} for {get}", termsInWords(action)), control: "send" };
    case "counter_trade":
      return {
        words: gettext("Counter with {give} for {get}", termsInWords(action)),
        control: "send",
      };
    case "answer_trade": {
      const control = `${action.accept ? "accept" : "decline"}-${action.offer}`;
      return {
        words: action.accept ? gettext("Accept the offer") : gettext("Decline the offer"),
        control,
      };
    }
    case "confirm_trade": {
      const control = `confirm-${action.offer}-${action.partner}`;
      return { words: gettext("Trade with {name}", { name: name(action.partner) }), control };
    }
    case "retract_answer":
      return { words: gettext("Take your answer back"), control: `retract-${action.offer}` };
    case "withdraw_trade":
      return { words: gettext("Withdraw your offer"), control: `withdraw-${action.offer}` };
  }
}
