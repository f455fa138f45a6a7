/** The shapes that the records' routes send: see docs/developers/protocol/records.md. */

/** @import { Move, Standing } from "../shell/contract.js" */

/**
 * @typedef {object} SeatRecord
 * @property {number} seat
 * @property {number | null} player
 * @property {string} name
 * @property {string | null} avatar
 * @property {string | null} bot
 * @property {import("../shell/emblems.js").Color | null} color
 * @property {number} place
 * @property {number} score
 * @property {boolean} forfeited
 * @property {string | null} why_unrated
 * @property {{after: number, change: number, provisional: boolean} | null} rating
 */

/**
 * @typedef {object} GameRecord
 * @property {string} id
 * @property {string} url
 * @property {string} game
 * @property {string} title
 * @property {string | null} board_name
 * @property {string} finished_at
 * @property {boolean} counts
 * @property {string | null} why_not
 * @property {boolean} rated
 * @property {string | null} why_unrated
 * @property {boolean} hints
 * @property {SeatRecord[]} seats
 */

/** @typedef {{view: unknown, me: unknown[], scores: number[]}} Frame */

/**
 * @typedef {object} Frames
 * @property {Record<string, unknown>} options
 * @property {unknown} board
 * @property {Frame} start
 * @property {(Frame & Move & {action: {type: string}, shown: Move["events"][]})[]} moves
 * @property {Standing[]} result
 */

/** @typedef {GameRecord & Frames} FinishedGame */

export {};
