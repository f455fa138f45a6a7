/** An event as the server gives it. docs/developers/protocol/events.md describes each field. */

/**
 * @typedef {object} Plan
 * @property {string} game
 * @property {string} title
 * @property {Record<string, unknown>} options
 * @property {number} rounds
 * @property {number | null} table_size
 * @property {string | null} bots
 * @property {boolean} duplicate
 * @property {boolean} by_standing
 * @property {boolean} final
 * @property {boolean | null} automatic
 */

/** @typedef {"signing_up" | "playing" | "between_rounds" | "finished"} Status */
/** @typedef {"in" | "left" | "removed" | "invited" | null} Attendance */
/** @typedef {{id: number, name: string, avatar: string | null, state: Attendance}} Person */
/** @typedef {{player: number | null, place: number | null, score: number | null}} Seat */
/** @typedef {{code: string, number: number, seats: Seat[], over: boolean, game_id: string | null}} Table */
/** @typedef {{moves: number, share: number | null, awaited: number[], since: number}} Progress */

/**
 * @typedef {object} Standing
 * @property {number} player
 * @property {number} rank
 * @property {number} points
 * @property {(number | null)[]} by_round
 * @property {number | null} same_seat
 * @property {number} wins
 * @property {number | null} final_place
 */

/**
 * @typedef {object} You
 * @property {number | null} player
 * @property {"organiser" | "deputy" | null} role
 * @property {Attendance} state
 * @property {string | null} table
 * @property {boolean} may_watch
 */

/**
 * @typedef {object} Pulse
 * @property {number} edition
 * @property {Status} status
 * @property {number} now
 * @property {number | null} next_at
 * @property {number | null} unattended_from
 * @property {You} you
 * @property {Record<string, Progress | null>} progress
 * @property {{n: number, player: number, text: string, at: number}[]} chat
 */

/**
 * @typedef {object} Facts
 * @property {string} code
 * @property {string} url
 * @property {string} game_title
 * @property {string | null} board_name
 * @property {number} round
 * @property {boolean} closed
 * @property {number} organiser
 * @property {number | null} deputy
 * @property {Person[]} people
 * @property {Table[]} tables
 * @property {Table[][]} earlier
 * @property {number[]} byes
 * @property {number[]} next_tables
 * @property {Standing[]} standings
 * @property {string | null} again
 */

/** @typedef {Plan & Facts & Pulse} GameNight */

export {};
