/** Whole sentences and phrases, set around a player's name or a figure. */

import { el, spoken } from "../dom.js";
import { gettext, ngettext, parts } from "../words.js";

/**
 * A line of the log or the finale.
 * @param {import("../contract.js").Wording} wording
 * @param {string | null} name
 */
export function sentence({ says, params, parts: rest = [] }, name) {
  const player = name !== null && el("b", {}, el("bdi", {}, name));
  if (says !== undefined) return parts(says, { ...params, player });
  return player ? [player, " ", ...rest] : rest;
}

/** Shows the value alone, and has the whole phrase read aloud. @param {string} whole @param {string | number} value */
export function within(whole, value) {
  const at = whole.indexOf(`${value}`);
  if (at < 0) return [el("span", { "aria-hidden": true }, value), spoken(whole)];
  const [before, after] = [whole.slice(0, at), whole.slice(at + `${value}`.length)];
  return [before && spoken(before), value, after && spoken(after)];
}

/** @param {string | number} score It may have a sign, or stand for one that is hidden. */
export function inPoints(score) {
  const count = Number(`${score}`.replace(/\D/g, ""));
  return ngettext("{score} points", "{score} points", count, { score });
}

/** French has a space before a colon. Either side may be empty. @param {string} label @param {string} text */
export const withColon = (label, text) => gettext("{label}: {text}", { label, text });

/** For items that have commas of their own. @param {string[]} items */
export const withSemicolons = (items) =>
  items.reduce(
    (others, next) => (others ? gettext("{others}; {next}", { others, next }) : next),
    "",
  );
