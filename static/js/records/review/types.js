/** A review, as docs/developers/protocol/records.md describes it. */

/**
 * @typedef {object} TurningPoint
 * @property {number} seq
 * @property {number} seat
 * @property {number} swing
 * @property {"luck" | "play"} cause
 * @property {string} reason
 */

/** @typedef {{label: string, luck: number | null, reason: string}} Fortune */
/** @typedef {{seq: number, lost: number, better: {type: string}, reason: string, place: unknown}} Mistake */

/**
 * @typedef {object} SeatReview
 * @property {number} seat
 * @property {number} luck
 * @property {Mistake[]} mistakes
 * @property {Fortune[]} fortunes
 * @property {{seq: number, gained: number, reason: string} | null} best
 * @property {number | null} judged
 */

/**
 * Until it is finished it has `progress`, and only some of the rest.
 * @typedef {object} Review
 * @property {number} [progress]
 * @property {number} [ahead]
 * @property {number[][]} [chances]
 * @property {TurningPoint[]} [turning_points]
 * @property {SeatReview[]} [seats]
 */

export {};
