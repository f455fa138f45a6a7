/** A room's set-up in a few words, for the lobby and the home page. */

import { choiceLabel } from "../../controls.js";
import { el } from "../../dom.js";
import { icon } from "../../icons.js";
import { gettext, ngettext } from "../../words.js";
import { boardField, chosen, gameIn } from "../store.js";

/** @import { BoardChoice, Catalog, OptionField } from "../../messages.js" */

/** The game's options and the room's, but for the board. @param {Catalog} catalog @param {string} key */
export function otherOptions(catalog, key) {
  const game = gameIn(catalog, key);
  return [...game.options, ...catalog.room_options].filter((field) => field !== boardField(game));
}

/** @param {OptionField} field @param {Record<string, unknown>} options */
export const isChanged = (field, options) => chosen(field, options) !== field.default;

/** @param {OptionField} field @param {Record<string, unknown>} options */
export function termChip(field, options) {
  const value = choiceLabel(field, chosen(field, options));
  return el(
    "span",
    { class: "chip" },
    gettext("{option}: {value}", { option: field.label, value }),
  );
}

/** @param {BoardChoice} board */
export function seatsOf({ min_seats: fewest, max_seats: most }) {
  return fewest === most
    ? ngettext("{count} player", "{count} players", most)
    : ngettext("{fewest}–{count} player", "{fewest}–{count} players", most, { fewest });
}

/** @param {BoardChoice} board */
export const lengthOf = ({ minutes }) =>
  minutes ? ngettext("About {count} min", "About {count} min", minutes) : null;

/** Its address, if it has one. @param {BoardChoice} board */
export const pictureOf = ({ picture }) =>
  picture && new URL(`../../../../${picture}`, import.meta.url).href;

/** A board with no picture gets a blank chart. @param {BoardChoice} board */
export function boardPicture(board) {
  const blank = el("span", { class: "board-picture is-blank" }, icon("map"));
  const src = pictureOf(board);
  if (!src) return blank;
  const image = el("img", { class: "board-picture", src, alt: "", width: 320, height: 200 });
  image.addEventListener("error", () => image.replaceWith(blank));
  return image;
}
