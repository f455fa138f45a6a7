/** All that the page knows of its room, and the one place where messages change it. */

import { choiceLabel } from "../controls.js";
import { isSlow } from "../days.js";

/** @import { BoardChoice, OptionField } from "../messages.js" */
/** @typedef {Omit<OptionField, "choices"> & {choices: BoardChoice[]}} BoardField */
/** @typedef {import("../messages.js").Room} Room */
/** @typedef {import("../messages.js").You} You */
/** @typedef {import("../contract.js").State} State */
/** @typedef {import("../contract.js").Move} Move */

/**
 * @typedef {object} Snapshot
 * @property {Room} room
 * @property {You} you
 * @property {State} state
 * @property {number} skew Seconds by which the server's clock is ahead of ours.
 */

/**
 * What every screen of a room is given.
 * @typedef {object} RoomContext
 * @property {import("./socket.js").RoomSocket} socket
 * @property {import("../messages.js").Catalog} catalog
 * @property {import("./chat/box.js").ChatBox} chat
 * @property {import("../table/feed.js").Feed} feed
 * @property {HTMLElement} aside For what is said between turns. The lobby and the table both show it.
 * @property {import("../../app/between-turns.js").BetweenTurns} [inbox] If the player needs it.
 * @property {() => Snapshot} now
 * @property {() => Promise<void>} join
 */

/**
 * @param {Snapshot | null} before
 * @param {import("../messages.js").StateMessage} message
 * @returns {Snapshot}
 */
export function applyState(before, message) {
  const room = message.room ? missingNobody(message.room) : before?.room;
  if (!room) throw new Error("The first state came without its room.");
  const { seq, seat, view, me, legal, awaited, result, you } = message;
  const board = message.board ?? before?.state.board;
  const state = { seq, seat, board, view, me, legal: room.paused ? [] : legal, awaited, result };
  return { room, you, state, skew: message.now - Date.now() / 1000 };
}

/** Being away from a slow game is normal, so no screen remarks on it. @param {Room} room */
function missingNobody(room) {
  if (!isSlow(room.options)) return room;
  return { ...room, seats: room.seats.map((seat) => ({ ...seat, connected: true })) };
}

/** @param {Snapshot} snapshot */
export function isMyTurn({ state }) {
  return state.seat !== null && state.legal.length > 0 && state.awaited.includes(state.seat);
}

/** The seats that people hold, those who have dropped included. @param {Room} room */
export const peopleAt = ({ seats }) =>
  seats.filter((seat) => !seat.bot || seat.stand_in === "dropped");

/** @param {import("../messages.js").Catalog} catalog @param {string} key */
export function gameIn(catalog, key) {
  const game = catalog.games.find((game) => game.key === key);
  if (!game) throw new Error(`This site has no game called ${key}.`);
  return game;
}

/**
 * The option whose choices are boards, if the game has one.
 * @param {import("../messages.js").CatalogGame} game
 */
export const boardField = ({ options }) =>
  /** @type {BoardField | undefined} */ (
    options.find(({ choices }) => choices.some((choice) => "max_seats" in choice))
  );

/** A room may be older than the option. @param {OptionField} field @param {Room["options"]} options */
export const chosen = (field, options) => options[field.name] ?? field.default;

/** @param {import("../messages.js").CatalogGame} game @param {Room["options"]} options */
export function boardName(game, options) {
  const field = boardField(game);
  return field ? choiceLabel(field, chosen(field, options)) : null;
}
