/** The shapes that the board is drawn from. Cities, routes and tickets go by their index. */

/** @typedef {"red" | "orange" | "yellow" | "green" | "blue" | "purple" | "black" | "white"} Color */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{name: string, x: number, y: number, label: [number, number], wrap?: boolean}} City */
/** @typedef {{a: number, b: number, points: number, long?: boolean}} Ticket */

/**
 * @typedef {object} Route
 * @property {number} a
 * @property {number} b
 * @property {number} length
 * @property {Color | "grey"} color
 * @property {boolean} tunnel
 * @property {number} bend
 * @property {[number, number]} ends
 * @property {number} [ferry] How many of its cards must be wilds.
 */

/**
 * @typedef {object} Rules
 * @property {number} trains
 * @property {number} stations
 * @property {number} target
 * @property {number} cards Of each colour.
 * @property {number} wilds
 */

/**
 * @typedef {object} Board
 * @property {City[]} cities
 * @property {Route[]} routes
 * @property {Ticket[]} tickets
 * @property {string} title
 * @property {number} width
 * @property {number} height
 * @property {string | null} scenery
 * @property {Rules} [rules] A replay of an old game has none, and no `ferry` or `long`.
 * @property {[number, number]} seats The fewest players and the most.
 * @property {number} minutes
 */

/** @typedef {{routes: (number | null)[], stations: (number | null)[]}} Owners A `view` is one. */
/** @typedef {{route: number} | {city: number}} Place */
/** @typedef {{route: number, lost: boolean}} Pin A planned route, which a rival may have taken. */

/**
 * A ticket shown on the board: a dashed line between its ends or, given `routes`, the way itself.
 * @typedef {object} Trace
 * @property {number} a
 * @property {number} b
 * @property {"open" | "done" | "failed"} [state]
 * @property {number[]} [routes]
 * @property {number[]} [borrowed] Routes on the way that a station borrows.
 * @property {number} [tag] Gives its letter and its colour.
 * @property {boolean} [faint] Thin and half transparent, beneath the others.
 */

export {};
