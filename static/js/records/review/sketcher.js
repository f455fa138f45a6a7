/** What the coach's own games give a review, beyond what every game gives the shell. */

/** @import { Game, Kinds, State } from "../../shell/contract.js" */

/**
 * A move drawn where it would be made, in the units of the board's picture.
 * @typedef {object} BoardSketch
 * @property {{x: number, y: number}} at Where its flag stands.
 * @property {boolean} [sideways] The flag's word goes beside it, and not above or below.
 * @property {SVGElement} outline A shape with no colours of its own.
 * @property {number} [width] Makes the outline a band, for a piece to lie on.
 * @property {SVGElement} [piece] What the move would put there.
 */

/** @typedef {BoardSketch | {control: HTMLElement}} Sketch A control is framed, as a card is. */

/**
 * How a review shows a move beside a better one, and takes a picture of the board.
 * @template {Kinds} [K=Kinds]
 * @typedef {object} Sketcher
 * @property {SVGSVGElement} picture
 * @property {import("../../shell/viewport.js").Viewport} viewport
 * @property {(action: K["action"], state: State<K>) => string} name
 * @property {(action: K["action"], state: State<K>, side: number) => Sketch[]} sketch `side` is 1
 *   for down or right, or −1, so that two moves in one place can be drawn apart. A move with no
 *   place has none.
 */

/**
 * @template {Kinds} [K=Kinds]
 * @typedef {Game<K> & {sketcher?: () => Promise<Sketcher<K> | undefined>}} SketchingGame
 */

/** A game from outside has none. @param {SketchingGame} game */
export const sketcherOf = (game) => game.sketcher?.();
