/** A home card's choice of board, which its seats, its picture and its number of bots follow. */

import { el, find, replace, setAttributes } from "../shell/dom.js";
import { recall } from "../shell/prefs.js";
import { lengthOf, pictureOf, seatsOf } from "../shell/room/setup/terms.js";
import { boardField } from "../shell/room/store.js";
import { ngettext } from "../shell/words.js";

/**
 * Returns a function that gives the options for the chosen board.
 * @param {HTMLFormElement} form
 * @param {import("../shell/messages.js").CatalogGame} game
 */
export function offerBoards(form, game) {
  const bots = find("[name=bots]", HTMLSelectElement, form);
  let wanted = Number(recall(`bots:${game.key}`) ?? bots.value);
  bots.addEventListener("change", () => {
    wanted = Number(bots.value);
  });

  /** As near to the number wanted as the seats allow. @param {{min_seats: number, max_seats: number}} table */
  function countBots({ min_seats, max_seats }) {
    const fewest = Math.max(min_seats - 1, 1);
    const counts = Array.from({ length: max_seats - fewest }, (_, index) => fewest + index);
    const name = (/** @type {number} */ count) => ngettext("{count} bot", "{count} bots", count);
    replace(
      bots,
      counts.map((value) => el("option", { value }, name(value))),
    );
    bots.value = String(Math.min(Math.max(wanted || 0, fewest), max_seats - 1));
  }

  const field = boardField(game);
  if (!field) {
    countBots(game);
    return () => ({});
  }

  const boards = find("[name=board]", HTMLSelectElement, form);
  const present = () => field.choices[boards.selectedIndex];
  const poster = form.parentElement?.querySelector("img.poster");
  const usual = { src: poster?.getAttribute("src"), alt: poster?.getAttribute("alt") };
  poster?.addEventListener("error", () => {
    if (usual.src && poster.getAttribute("src") !== usual.src)
      poster.setAttribute("src", usual.src);
  });
  for (const [index, board] of field.choices.entries()) {
    boards.options[index].selected ||= String(board.value) === recall(`board:${game.key}`);
  }

  function follow() {
    const board = present();
    const chip = form.parentElement?.querySelector(".game-words .chip");
    const length = lengthOf(board);
    if (chip)
      replace(chip, seatsOf(board), length && el("span", { class: "board-length" }, `· ${length}`));
    const src = board.value !== field?.default && pictureOf(board);
    if (poster instanceof HTMLElement) setAttributes(poster, src ? { src, alt: "" } : usual);
    countBots(board);
  }

  boards.addEventListener("change", follow);
  // Going back to the page restores its fields with no event.
  addEventListener("pageshow", follow);
  follow();
  return () => ({ [field.name]: present().value });
}
