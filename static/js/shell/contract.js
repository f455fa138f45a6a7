/**
 * What the shell and a game promise each other.
 *
 * A game is the module `static/js/<key>/game.js`, which exports `mount(table)` and returns a
 * `Game`, and the stylesheet `static/css/<key>.css`. The shell loads both by key, and mounts the
 * game afresh for each new game, and whenever the viewer's seat changes.
 *
 * The shell lays the page out at three sizes, which a game's stylesheet can match:
 *   wide       the default
 *   landscape  @media (max-height: 520px) and (orientation: landscape)
 *   portrait   @media (max-width: 860px) and (orientation: portrait)
 *
 * The shell guards every control against slips (see `presses/`), and reads these attributes:
 *   data-means         What a press does, where `data-key` and the label don't say, or say more.
 *   data-repeats       Both presses of a double count, as on a counter.
 *   data-spends        A dialog never opens with it under the finger. `.primary` implies it.
 *   aria-keyshortcuts  A letter that presses it, such as "R".
 */

/**
 * A game's own types, named once: `Table<Railway>`, `State<Railway>`, `Game<Railway>`.
 * @typedef {object} Kinds
 * @property {unknown} board
 * @property {unknown} view
 * @property {unknown} me
 * @property {{type: string}} action
 * @property {{type: string}} event
 * @property {Standing} standing
 * @property {unknown} place Whatever the game needs to point at a spot on its board.
 */

/** @typedef {{seat: number, place: number, score: number, stats: Record<string, number>}} Standing */

/**
 * @template {Kinds} [K=Kinds]
 * @typedef {object} State
 * @property {number} seq
 * @property {number | null} seat Whose `me` this is; null for a spectator.
 * @property {K["board"]} board
 * @property {K["view"]} view
 * @property {K["me"] | null} me
 * @property {K["action"][]} legal Empty in a replay and while the game is paused.
 * @property {number[]} awaited
 * @property {K["standing"][] | null} result
 */

/**
 * @template {Kinds} [K=Kinds]
 * @typedef {object} Move
 * @property {number} seq
 * @property {number} seat
 * @property {number} turn
 * @property {"player" | "bot" | "timeout" | "watchdog"} by
 * @property {boolean} [standing] The player's standing orders made it, in a slow game.
 * @property {number} at
 * @property {{seat: number, text: string}} [reaction] What a bot said of it.
 * @property {K["event"][]} events
 */

/**
 * @typedef {object} Regions Empty elements for the game to fill. An empty one takes no room.
 * @property {HTMLElement} board The hero: positioned, clipped, and as large as there is room for.
 * @property {HTMLElement} supply What is shared (decks, the bank). A flex column right of the board,
 *   as wide as its content; in portrait, a flex row under the board.
 * @property {HTMLElement} hand Your cards and buttons. A flex row along the bottom, as tall as its
 *   content (aim for 120 px wide, 64 px landscape, 170 px portrait, and keep it steady).
 * @property {HTMLElement} banner A notice across the top of the board, such as the final round.
 */

/**
 * Something on the board that can be chosen now. The shell gives its node the class `is-target`,
 * and `is-selected` while it is hovered, focused or tapped once. A click, Enter or Confirm
 * chooses it. Each is also a labelled button for keyboards and screen readers.
 * @typedef {object} Target
 * @property {string} key The same from one state to the next, such as "route-17".
 * @property {string} label "Claim Denver to Omaha with 4 red cards"
 * @property {Element} node
 * @property {() => void} choose
 * @property {(shown: boolean) => void} [preview] Shows or hides a ghost piece.
 * @property {() => Promise<boolean>} [asksMore] Whether `choose` only opens a dialog.
 */

/**
 * @template {Kinds} [K=Kinds]
 * @typedef {{ok: true, alternatives: K["action"][]} | {ok: false, message: string}} Verdict
 */

/**
 * Values fit for JSON, which outlast a reload in this browser.
 * @typedef {{get: (name: string) => any, set: (name: string, value: unknown) => unknown}} Memory
 */

/**
 * What the shell gives a game. The rest, such as dialogs and motion, are plain imports.
 * @template {Kinds} [K=Kinds]
 * @typedef {object} Table
 * @property {Regions} regions
 * @property {boolean} readOnly A replay: there is no socket, and `render` may jump to any move.
 * @property {Record<string, unknown>} options The room's options, such as `mode`.
 * @property {(seat: number) => string} name
 * @property {(seat: number) => {player: number | null, automatic: boolean}} who The person whose
 *   seat it is, if any, and whether a bot plays it now.
 * @property {{game: Memory, room: Memory}} memory The viewer's own. `room` outlasts a rematch.
 * @property {(seat: number) => HTMLElement} seatElement That player's plate, for cards to fly to.
 * @property {() => Move<K>[]} moves This game's moves so far, those before a reload included.
 * @property {() => boolean} revealing Whether the `finale` is playing. `render` follows each change.
 * @property {(action: K["action"], asked?: number[]) => Promise<boolean>} act Makes a move, and
 *   resolves after the new state is drawn. A refusal is shown to the player and gives false. `asked`
 *   are the seats that it puts a question to: in a slow game the player chooses how long to wait.
 * @property {(action: K["action"]) => Promise<Verdict<K>>} check Judges without moving.
 * @property {(action: K["action"]) => Promise<void>} explain Tells the player why they can't.
 * @property {(targets: Target[]) => void} setTargets Replaces what can be chosen on the board.
 * @property {(key: string) => void} selectTarget Selects one, ready to confirm.
 * @property {(key: string, text: string) => void} tip Shown once in this browser, if tips are on.
 * @property {() => void} refresh Calls `render`, `status` and `counts` again, for a change of mode.
 * @property {AbortSignal} signal Aborted at unmounting. The shell closes dialogs itself.
 */

/**
 * @typedef {object} Count One figure on a player's plate.
 * @property {Element} icon
 * @property {string | number} value
 * @property {string} [says] "12 trains left": the whole phrase, read aloud and shown on hover.
 * @property {string} [label] "trains left": what follows the value, for a game in English alone.
 * @property {"award" | "warning"} [tone]
 */

/**
 * @typedef {object} Counts
 * @property {string | number} score
 * @property {string} [scoreLabel] "points": shown on hover, and read after the score.
 * @property {string} [scoreSays] "12 points": the whole phrase, read in place of those two.
 * @property {Count[]} counts
 */

/**
 * What a line about a player says. Give `says` or `parts`.
 * @typedef {object} Wording
 * @property {string} [says] A whole sentence, translated but not filled in:
 *   `gettext("{player} claimed {route}")`. The shell fills `{player}` with the seat's name.
 * @property {Record<string, import("./dom.js").Child>} [params] Text or elements for the rest.
 * @property {import("./dom.js").Leaf[]} [parts] What follows the name, for a game in English alone:
 *   ["claimed Denver → Omaha ", badge].
 */

/**
 * @template {Kinds} [K=Kinds]
 * @typedef {object} LogLine
 * @property {number | null} seat The shell starts the line with this seat's emblem.
 * @property {Wording["says"]} [says]
 * @property {Wording["params"]} [params]
 * @property {Wording["parts"]} [parts]
 * @property {K["place"]} [place] Passed to `point` while the line is pointed at.
 * @property {boolean} [secret] Marked as seen by you alone.
 * @property {LogLine<K>[]} [details] Folded away under it.
 * @property {string} [key] Keeps it unfolded as its turn is written again. Unique in the game.
 */

/**
 * One moment of the reveal that ends a game. Until it is shown, its points are left off the score.
 * @typedef {object} Disclosure
 * @property {number} seat The shell starts the line with this seat's emblem.
 * @property {Wording["says"]} [says]
 * @property {Wording["params"]} [params]
 * @property {Wording["parts"]} [parts]
 * @property {number} points
 * @property {() => Element} [picture] A ticket or a card, to be turned over beside the line.
 * @property {() => () => void} [show] Points it out on the board, and gives a way to undo that.
 */

/**
 * How the shell points out a hint's move.
 * @typedef {object} Pointer
 * @property {string} [words] "Draw from the deck": said before a reason that does not name the move.
 * @property {string} [target] The key of a target to select.
 * @property {string} [control] The `data-key` of a button to light.
 */

/**
 * What a game gives the shell. For each state it calls `render`, `status` and `counts`, and then
 * `effects` if a move caused it. `render` must not rely on `effects`, which a reconnect skips.
 * @template {Kinds} [K=Kinds]
 * @typedef {object} Game
 * @property {(state: State<K>) => void} render Also called when the history arrives.
 * @property {(move: Move<K>, state: State<K>) => void} effects Sound and motion.
 *   The shell itself plays the sounds for your turn and for the end.
 * @property {(state: State<K>) => string} status Whose turn it is, and what you can do.
 * @property {(seat: number, state: State<K>) => Counts} counts
 * @property {(moves: Move<K>[], state: State<K>) => LogLine<K>[]} describe One turn's moves so far.
 * @property {(place: K["place"] | null) => void} point
 * @property {(seat: number | null) => void} highlight Marks all that a seat has built.
 * @property {(action: K["action"], key: string) => Pointer} showHint Readies the table for the
 *   advised move. `key` names the sentence that gives the reason.
 * @property {(standing: K["standing"], state: State<K>) => Node} breakdown Under a name in the results.
 * @property {(state: State<K>) => Node | null} [summary] Under the standings, such as charts.
 * @property {(seat: number, state: State<K>) => Node | null} [profile] More about a chosen player.
 * @property {(state: State<K>) => Disclosure[]} [finale] What the end of the game brings to light.
 * @property {(action: K["action"], state: State<K>) => string} [words] "Draw from the deck": names
 *   a move that is waiting for the connection.
 * @property {(state: State<K>) => K["action"] | null} [automatic] A move that the player has asked
 *   the page to make for them. The shell sends it once, and does not call them to the table.
 * @property {import("./prefs.js").Preference[]} [preferences] Offered in the menu.
 */

/**
 * @template {Kinds} [K=Kinds]
 * @typedef {{mount: (table: Table<K>) => Game<K>}} GameModule
 */

export {};
