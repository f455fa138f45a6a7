/** A first game's tips, each for the moment when it first matters. */

import { can } from "../../shell/legal.js";
import { gettext, ngettext } from "../../shell/words.js";
import { RESOURCES, total } from "../sums.js";
import { USUAL_HAND_LIMIT } from "./own-rules.js";

/** @param {import("../types.js").State} state @returns {[string, string][]} */
export function tipsFor(state) {
  const { board, view, me } = state;
  if (!me || state.result) return [];
  const spending = can(state, "end_turn");
  /** @type {[string, boolean, string][]} */
  const tips = [
    [
      "settling",
      view.phase === "set_up_settlement" && can(state, "build_settlement"),
      ngettext(
        "First to {count} point wins. A settlement collects when a number beside it is rolled: more dots, more often.",
        "First to {count} points wins. A settlement collects when a number beside it is rolled: more dots, more often.",
        board.target,
      ),
    ],
    [
      "rolling",
      can(state, "roll"),
      gettext(
        "Every roll pays everyone who has built on a hex with that number, whoever's turn it is.",
      ),
    ],
    [
      "short-turn",
      spending && !!view.short_turn,
      gettext(
        "Between your turns you get a short one. Build, buy, play a card or trade with the bank, but you don't roll or trade with players.",
      ),
    ],
    [
      "seven",
      view.phase === "robber",
      gettext(
        "A seven or a knight moves the robber. Its hex pays nobody, and the mover steals a card from someone who has built there.",
      ),
    ],
    [
      "building",
      spending && state.legal.some(({ type }) => type.startsWith("build_")),
      gettext(
        "You can build on any lit place. Settlements score 1 and cities 2. Roads lead to new corners to settle.",
      ),
    ],
    [
      "trading",
      spending && !view.short_turn && can(state, "trade_bank"),
      gettext(
        "Too many of one card? Press it in your hand, then the card that you want, and offer that to the others or to the bank.",
      ),
    ],
    [
      "port",
      RESOURCES.some((resource) => me.rates[resource] < 4),
      gettext(
        "You have a port, so the bank asks fewer cards of you. The trade tray always shows your best rate.",
      ),
    ],
    [
      // A tip is shown once, so another limit has its own.
      board.hand_limit === USUAL_HAND_LIMIT ? "full-hand" : `full-hand-${board.hand_limit}`,
      spending && total(me.hand) > board.hand_limit,
      ngettext(
        "You hold more than {count} card. If anyone rolls a seven you lose half, so spend what you can.",
        "You hold more than {count} cards. If anyone rolls a seven you lose half, so spend what you can.",
        board.hand_limit,
      ),
    ],
    [
      "development",
      me.playable.length > 0,
      gettext(
        "You can play a development card: choose it in your hand. One a turn, before or after you roll.",
      ),
    ],
    [
      "hidden-points",
      me.hidden_points > 0,
      gettext(
        "The asterisk on your score means that it includes points which the others can't see.",
      ),
    ],
    [
      "rivals-hidden-points",
      view.players.some(
        (player, seat) =>
          seat !== state.seat &&
          player.dev_cards > 0 &&
          player.points + player.dev_cards >= board.target - 2,
      ),
      gettext(
        "A rival's development cards may be secret victory points, so they may be closer to winning than their score shows.",
      ),
    ],
  ];
  return tips.flatMap(([key, due, text]) => (due ? [[key, text]] : []));
}
