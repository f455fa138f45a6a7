/** Your train cards, in a stack for each colour that you hold. */

import { el, redraw, spoken } from "../../shell/dom.js";
import { toast } from "../../shell/toast.js";
import { gettext } from "../../shell/words.js";
import { CARDS, cardFace } from "../cards.js";
import { cardWords } from "../words/names.js";

/** @import { Card, State } from "../types.js" */

/** @param {string} title @param {HTMLElement} plan What the cards are still short of. */
export function createHand(title, plan) {
  // At a real table the cards go down first, so newcomers try that.
  const onclick = () =>
    toast(
      gettext(
        "To spend cards, choose a glowing route on your turn. If there are several ways to pay, you pick one next.",
      ),
    );
  const stacks = new Map(CARDS.map((card) => [card, el("li", { "data-hand": card })]));
  const empty = el("li", { class: "hand-empty" }, gettext("No cards"));
  const element = el(
    "div",
    { class: "hand-frame" },
    el("span", { class: "hand-title", "aria-hidden": true }, title),
    el("ul", { class: "railway-hand", "aria-label": title, onclick }, [...stacks.values()], empty),
    plan,
  );

  /** @param {State} state */
  function render({ me, result }) {
    element.hidden = !me || result !== null;
    empty.hidden = CARDS.some((card) => me?.hand[card]);
    for (const [card, stack] of stacks) {
      const count = me?.hand[card] ?? 0;
      stack.hidden = count === 0;
      stack.classList.toggle("is-stack", count > 1);
      redraw(stack, count, () => [
        cardFace(card),
        el("b", { class: "hand-count", "aria-hidden": true }, count),
        spoken(cardWords({ [card]: count })),
      ]);
    }
  }

  /** Where cards of a colour fly to and from. @param {Card} card */
  function stackOf(card) {
    const stack = stacks.get(card);
    return stack && !stack.hidden ? stack : element;
  }

  return { element, render, stackOf };
}
