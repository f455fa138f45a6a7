/** The boards as pictures: all of them for the host to choose from, and the chosen one for the rest. */

import { el } from "../../dom.js";
import { gettext } from "../../words.js";
import { chosen } from "../store.js";
import { boardPicture, lengthOf, seatsOf } from "./terms.js";

/** @import { BoardChoice, Room } from "../../messages.js" */
/** @import { BoardField } from "../store.js" */

/** @param {BoardChoice} board @param {boolean} offered */
function card(board, offered) {
  const note = offered ? lengthOf(board) : gettext("No longer offered");
  return el(
    "span",
    { class: "board-card" },
    boardPicture(board),
    el("b", {}, el("bdi", {}, board.label)),
    el("small", {}, seatsOf(board)),
    note && el("small", {}, note),
  );
}

/**
 * @param {BoardField} field
 * @param {Pick<Room, "options" | "min_seats" | "max_seats">} room
 * @param {((board: BoardChoice) => unknown) | false} choose False for anyone but the host.
 */
export function boardChoices(field, room, choose) {
  const value = /** @type {BoardChoice["value"]} */ (chosen(field, room.options));
  const { min_seats, max_seats } = room;
  const offered = field.choices.find((board) => board.value === value);
  // A host's map may have been replaced, or taken away, while this lobby waited.
  const unlisted = { value, label: `${value}`, min_seats, max_seats, minutes: null, picture: null };
  const present = offered ?? unlisted;
  if (!choose) return el("div", { class: "chosen-board" }, card(present, !!offered));

  const choices = (offered ? field.choices : [...field.choices, unlisted]).map((board) =>
    el(
      "label",
      {},
      el("input", {
        type: "radio",
        name: field.name,
        checked: board === present,
        "data-key": `${field.name}-${board.value}`,
        onchange: () => choose(board),
      }),
      card(board, board !== unlisted),
    ),
  );
  return el(
    "fieldset",
    { class: "field", role: "radiogroup" },
    el("legend", {}, field.label),
    el("div", { class: "boards" }, choices),
    field.help && el("p", { class: "help" }, field.help),
  );
}
