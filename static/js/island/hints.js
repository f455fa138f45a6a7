/** What to call a move, and where on the table it is made. */

import { termsInWords } from "./trade/terms.js";
import { cardsInWords, DEVELOPMENT, edgeName, hexName, vertexName } from "./words.js";

/**
 * @param {import("./types.js").Action} action
 * @param {import("./types.js").Board} board
 * @param {(seat: number) => string} name
 * @returns {import("../shell/contract.js").Pointer}
 */
export function locateMove(action, board, name) {
  /** @param {import("./types.js").CardKind} kind */
  const play = (kind, choice = "") => ({
    words: `Play ${DEVELOPMENT[kind].name}${choice}`,
    control: "development",
  });
  switch (action.type) {
    case "build_road":
      return {
        words: `Build a road ${edgeName(board, action.edge)}`,
        target: `road-${action.edge}`,
      };
    case "build_settlement":
    case "build_city": {
      const piece = action.type === "build_city" ? "city" : "settlement";
      const words = `Build a ${piece} by ${vertexName(board, action.vertex)}`;
      return { words, target: `${piece}-${action.vertex}` };
    }
    case "move_robber": {
      const robbing = action.victim === null ? "" : ` and rob ${name(action.victim)}`;
      const words = `Move the robber to ${hexName(board.hexes[action.hex])}${robbing}`;
      return { words, target: `robber-${action.hex}` };
    }
    case "buy_card":
      return { words: "Buy a development card", target: "buy" };
    case "roll":
      return { words: "Roll the dice", control: "Roll" };
    case "end_turn":
      return { words: "End your turn", control: "End turn" };
    case "discard":
      return { words: `Discard ${cardsInWords(action.cards)}` };
    case "play_knight":
      return play("knight");
    case "play_road_building":
      return play("road_building");
    case "play_year_of_plenty":
      return play("year_of_plenty", ` for ${cardsInWords(action.cards)}`);
    case "play_monopoly":
      return play("monopoly", ` on ${action.resource}`);
    case "trade_bank":
      return { words: `Give the bank ${termsInWords(action)}`, control: "bank" };
    case "offer_trade":
      return { words: `Offer ${termsInWords(action)}`, control: "send" };
    case "counter_trade":
      return { words: `Counter with ${termsInWords(action)}`, control: "send" };
    case "answer_trade": {
      const control = `${action.accept ? "accept" : "decline"}-${action.offer}`;
      return { words: `${action.accept ? "Accept" : "Decline"} the offer`, control };
    }
    case "confirm_trade": {
      const control = `confirm-${action.offer}-${action.partner}`;
      return { words: `Trade with ${name(action.partner)}`, control };
    }
    case "retract_answer":
      return { words: "Take your answer back", control: `retract-${action.offer}` };
    case "withdraw_trade":
      return { words: "Withdraw your offer", control: `withdraw-${action.offer}` };
  }
}
