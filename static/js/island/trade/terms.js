/** How terms are shown: side by side, in a line, and on the button that agrees to them. */

import { button } from "../../shell/controls.js";
import { el, spoken } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { gettext, parts } from "../../shell/words.js";
import { bundle } from "../cards.js";
import { piles, total } from "../sums.js";
import { cardsInWords } from "../words/names.js";

/** @import { Attributes, Child } from "../../shell/dom.js" */
/** @import { Cards, Terms } from "../types.js" */

/** A person's name, which is cut short where there is no room for it. @param {string} name */
export const named = (name) => el("bdi", { class: "tray-name" }, name);

/** The same terms as the other side sees them. @param {Terms} terms @returns {Terms} */
export const reversed = ({ give, get }) => ({ give: get, get: give });

/** In an offer, an empty side stands for any card. @param {Cards} cards */
export const side = (cards) =>
  total(cards) ? bundle(cards) : el("span", { class: "island-chip any" }, gettext("any card"));

/** A message's `{give}` and `{get}`. @param {Terms} terms */
export const termsInWords = ({ give, get }) => ({
  give: cardsInWords(give),
  get: total(get) ? cardsInWords(get) : gettext("any card"),
});

/** The same in pictures. @param {Terms} terms */
export const sides = ({ give, get }) => ({ give: side(give), get: side(get) });

/** The class for terms that need setting closer. @param {Terms} terms */
export const lengthOf = ({ give, get }) => (piles({ ...give, ...get }).length > 3 ? "is-long" : "");

/** @param {[string, Child]} left @param {[string, Child]} right A heading, and what is under it. */
export function scales(left, right) {
  /** @param {[string, Child]} pan */
  const draw = ([heading, cards]) =>
    el("div", { role: "group", "aria-label": heading }, el("small", {}, `${heading} `), cards);
  return el("div", { class: "tray-scales" }, draw(left), icon("swap"), draw(right));
}

/**
 * A button that agrees to terms, and says whose they are and what the viewer gives and gets.
 * @param {Child[]} title
 * @param {Terms} terms
 * @param {() => void} onclick
 * @param {Attributes & {kind?: string}} attributes
 */
export function dealButton(title, { give, get }, onclick, { kind = "", ...attributes }) {
  const heading = el("b", { "aria-hidden": true }, ...title);
  const label = gettext("{deal}: you give {give} and get {get}", {
    deal: heading.textContent,
    give: cardsInWords(give),
    get: cardsInWords(get),
  });
  const terms = el(
    "span",
    { "aria-hidden": true },
    parts(gettext("give {give} get {get}"), { give: bundle(give), get: bundle(get) }),
  );
  return button([heading, terms, spoken(label)], onclick, {
    kind: `tray-deal ${kind} ${lengthOf({ give, get })}`,
    "data-means": label,
    ...attributes,
  });
}
