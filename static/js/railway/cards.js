/** Train cards: their faces and backs, and the swatches that stand for them in a line of text. */

import { el, spoken, svg } from "../shell/dom.js";
import { gettext, pgettext } from "../shell/words.js";
import { SYMBOLS, symbolIcon } from "./board/symbols.js";
import { COLOUR_NAMES, counted } from "./words/names.js";

/** @import { Card, Cards } from "./types.js" */

const ART = new URL("../../images/railway/cards.svg", import.meta.url);

export const CARDS = /** @type {Card[]} */ (Object.keys(SYMBOLS));

/** A picture only, in the size and shape that CSS gives it. @param {Card | null} card Null is the back. */
export function cardFace(card) {
  const name = card ?? "back";
  return el(
    "span",
    { class: "train-card", "data-card": name, "aria-hidden": true },
    svg("svg", { class: "train-card-art" }, svg("use", { href: `${ART}#${name}` })),
    card && el("span", { class: "train-card-pip" }, symbolIcon(card)),
    card && el("span", { class: "train-card-name" }, COLOUR_NAMES[card]),
  );
}

/** @param {Cards} cards */
export const oneByOne = (cards) =>
  counted(cards).flatMap(([card, count]) => Array.from({ length: count }, () => card));

/** Overlapping cards, as when a payment is laid down. @param {Cards} cards */
export function cardFan(cards) {
  return el("span", { class: "card-fan" }, oneByOne(cards).map(cardFace));
}

/** @param {Card | "grey" | null} card Null is a card that was not seen. @param {number} [count] */
function swatch(card, count) {
  const seen = card !== null && card !== "grey";
  const name = card ? COLOUR_NAMES[card] : gettext("from the deck");
  return el(
    "span",
    { class: "swatch", "data-card": card ?? "back", title: name },
    count && el("b", {}, count),
    seen
      ? symbolIcon(card)
      : count && el("small", { "aria-hidden": true }, pgettext("card", "any")),
    spoken(` ${name} `),
  );
}

/** @param {(Card | "grey" | null)[]} cards */
export const swatches = (cards) =>
  el(
    "span",
    { class: "swatches" },
    cards.map((card) => swatch(card)),
  );

/** One swatch for each colour, with its number. @param {[Card | "grey", number][]} counts */
export const countedSwatches = (counts) =>
  el(
    "span",
    { class: "swatches is-counted" },
    counts.map(([card, count]) => swatch(card, count)),
  );
