/** High Card at the shell's table. The shell's modules are served beside this folder. */

import { button } from "../shell/controls.js";
import { el, redraw } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/** @import { Game, Standing, Table } from "../shell/contract.js" */

/**
 * @typedef {object} HighCard
 * @property {{highest: number}} board
 * @property {{laid: number[], tricks: number[], cards: number[]}} view
 * @property {{hand: number[]}} me
 * @property {{type: "lay", card: number}} action
 * @property {{type: "laid", seat: number, card: number} | {type: "trick_taken", seat: number}} event
 * @property {Standing} standing
 * @property {never} place
 */

/** @param {Table<HighCard>} table @returns {Game<HighCard>} */
export function mount(table) {
  const { board, hand } = table.regions;
  /** @param {number} card */
  const inHand = (card) =>
    button(String(card), () => table.act({ type: "lay", card }), { "aria-label": `Lay ${card}` });

  return {
    render({ view, me }) {
      const laid = view.laid.map((card) => el("li", {}, String(card)));
      redraw(board, view.laid, () => el("ol", { class: "trick" }, laid));
      redraw(hand, me, () => me?.hand.map(inHand) ?? []);
    },
    status({ seat, awaited: [next] }) {
      if (next === undefined) return "The game is over.";
      return next === seat ? "Lay a card." : `${table.name(next)} is choosing a card.`;
    },
    counts: (seat, { view }) => ({
      score: view.tricks[seat],
      counts: [{ icon: icon("cards"), value: view.cards[seat], label: "cards" }],
    }),
    describe: (moves) =>
      moves
        .flatMap((move) => move.events)
        .map((event) => ({
          seat: event.seat,
          says: event.type === "laid" ? `{player} laid ${event.card}` : "{player} took the trick",
        })),
    breakdown: (standing) => el("p", {}, `Tricks taken: ${standing.stats.tricks}`),
    showHint: ({ card }) => ({ words: `Lay ${card}`, control: String(card) }),
    effects() {},
    point() {},
    highlight() {},
  };
}
