/** Cards as they are shown in the hand, in dialogs, in flight and in lines of text. */

import { el, spoken } from "../shell/dom.js";
import { gettext } from "../shell/words.js";
import { symbol } from "./art.js";
import { piles, RESOURCES } from "./sums.js";
import { cardsInWords, DEVELOPMENT } from "./words/names.js";
import { SAID } from "./words/resources.js";

/** @typedef {import("./types.js").CardKind} CardKind */
/** A face, or the back of a resource or development card.
 * @typedef {import("./types.js").Resource | CardKind | "hidden" | "development"} Face */

const KINDS = /** @type {CardKind[]} */ (Object.keys(DEVELOPMENT));

/** The kinds of development card that are there. @param {Record<CardKind, number>} counts */
export const kindsIn = (counts) => KINDS.filter((kind) => counts[kind] > 0);

/**
 * A picture only: whatever holds it gives it a label.
 * @param {Face} face
 * @param {number | string | null} [badge]
 */
export function card(face, badge = null) {
  const kind = KINDS.find((it) => it === face);
  const resource = RESOURCES.find((it) => it === face);
  const name = kind ? DEVELOPMENT[kind].name : resource && SAID[resource].title;
  const classes = ["island-card", kind && "development", !name && "back"].filter(Boolean);
  return el(
    "span",
    { class: classes.join(" "), "data-card": face, "aria-hidden": true },
    el("span", { class: "card-art" }, symbol(face)),
    name && el("span", { class: "card-name" }, name),
    badge !== null && el("span", { class: "card-badge" }, badge),
  );
}

/** For a button that counts cards: its label changes while its meaning doesn't. @param {string} key */
export const counting = (key) => ({ "data-key": key, "data-means": key, "data-repeats": true });

/** A count and a symbol for each resource, in a line of text.
 * @param {import("./types.js").Cards} cards */
export function bundle(cards) {
  const chips = piles(cards).map(({ resource, count }) =>
    el(
      "span",
      {
        class: "island-chip",
        "data-card": resource,
        title: SAID[resource].name,
        "aria-hidden": true,
      },
      count,
      symbol(resource),
    ),
  );
  if (!chips.length) return el("span", {}, gettext("nothing"));
  return el("span", { class: "island-bundle" }, chips, spoken(cardsInWords(cards)));
}
