/** The shapes that the server sends, as docs/developers/protocol/messages.md describes them. */

/** @typedef {import("./contract.js").Move} Move */
/** @typedef {import("./contract.js").State} State */

/**
 * @typedef {object} BoardChoice
 * @property {string | number | boolean} value
 * @property {string} label
 * @property {number} min_seats
 * @property {number} max_seats
 * @property {number | null} minutes
 * @property {string | null} picture
 */

/**
 * @typedef {object} OptionField
 * @property {string} name
 * @property {string} label
 * @property {string} [help]
 * @property {string | number | boolean} [default]
 * @property {{value: string | number | boolean, label: string}[]} choices
 */

/**
 * @typedef {object} CatalogGame
 * @property {string} key
 * @property {string} title
 * @property {number} min_seats
 * @property {number} max_seats
 * @property {string[]} levels
 * @property {string[]} missing_levels
 * @property {OptionField[]} options
 * @property {OptionField[]} orders
 */

/** @typedef {{games: CatalogGame[], room_options: OptionField[]}} Catalog */
/** @typedef {{id: number, name: string, avatar: string | null}} Player */
/** @typedef {{player: number, name: string, avatar: string | null}} Person */
/** @typedef {"public" | "private" | "approval"} Visibility */
/** @typedef {"lobby" | "playing" | "finished" | "closed"} Status */

/**
 * @typedef {object} ListedRoom
 * @property {string} code
 * @property {string} url
 * @property {string} game
 * @property {string} title
 * @property {string | null} board_name
 * @property {Visibility} visibility
 * @property {Status} status
 * @property {string | null} host_name
 * @property {string[]} players
 * @property {(string | null)[]} avatars
 * @property {number} max_seats
 * @property {Record<string, unknown>} options
 * @property {boolean} rated
 * @property {boolean} host_present
 */

/**
 * Only the name is needed to draw a seat, as in a replay.
 * @typedef {object} Seat
 * @property {string} name
 * @property {number | null} [player]
 * @property {string | null} [avatar]
 * @property {boolean} [connected]
 * @property {string | null} [bot]
 * @property {"left" | "kicked" | "dropped" | null} [stand_in]
 * @property {number | null} [deadline]
 * @property {boolean} [rated]
 * @property {boolean} [idle]
 * @property {import("./emblems.js").Color | null} [color]
 * @property {boolean} [kick_is_loss]
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {string} game
 * @property {Visibility} visibility
 * @property {Record<string, unknown>} options
 * @property {Status} status
 * @property {string | null} game_id
 * @property {number | null} host
 * @property {boolean} paused
 * @property {Seat[]} seats
 * @property {number} spectators
 * @property {Person[]} watchers
 * @property {Person[]} requests
 * @property {boolean} host_present
 * @property {boolean} may_admit
 * @property {boolean} may_pause
 * @property {boolean} rated
 * @property {string | null} why_unrated
 * @property {boolean} binding
 * @property {number | null} may_claim
 * @property {number | null} claimed_by
 * @property {boolean} too_long
 * @property {boolean} practice
 * @property {number} take_backs
 * @property {{kind: string, url: string} | null} arrangement
 * @property {number} min_seats
 * @property {number} max_seats
 * @property {Record<string, unknown>} next_options
 */

/**
 * @typedef {object} You
 * @property {number | null} player
 * @property {boolean} host
 * @property {"seated" | "watching" | "outside" | "waiting" | "refused"} access
 * @property {number | null} [may_ask_at]
 * @property {Record<string, unknown>} [orders]
 * @property {boolean} [last_chance]
 */

/**
 * `room` and `board` are left out when this socket already has them.
 * @typedef {Omit<State, "board"> & {type: "state", now: number, you: You, room?: Room,
 *   board?: State["board"], move: Omit<Move, "events"> | null, events: Move["events"]}} StateMessage
 */

/** @typedef {Person & {type: "chat", n: number, text: string, at: number}} Chat */
/**
 * @typedef {Person & {type: "notice", n: number, at: number, overdue?: boolean,
 *   kind: "left" | "kicked" | "dropped" | "returned" | "made_host" | "unseated"}} Notice
 */

/**
 * @typedef {{type: "history", game_id: string | null, moves: Move[], chat: Chat[],
 *   notices?: Notice[]}} History
 */

/**
 * @typedef {object} Ok
 * @property {"ok"} type
 * @property {string} id
 * @property {number} [seq]
 * @property {string | null} [game_id]
 * @property {State["legal"]} [alternatives]
 * @property {State["legal"][number]} [action]
 * @property {string} [reason]
 * @property {string} [key]
 * @property {unknown} [place]
 * @property {Pick<State, "seq" | "view" | "me" | "awaited">[]} [positions]
 */

/**
 * @typedef {{type: "error", id: string | null, code: string, key: string, message: string,
 *   detail?: string}} Failure
 */

/**
 * @typedef {StateMessage | History | Chat | {type: "chat_removed", n: number}
 *   | Notice | {type: "record_changed", game_id: string} | Ok | Failure} Message
 */

export {};
