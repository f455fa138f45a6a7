/** What the server sends for Railway Rivals: see docs/developers/protocol/railway.md. */

/** @import * as Shell from "../shell/contract.js" */
/** @import { Board, Color, Place } from "./board/types.js" */

/** @typedef {Color | "wild"} Card */
/** @typedef {Partial<Record<Card, number>>} Cards */
/** @typedef {{ticket: number, complete: boolean, routes: number[]}} HeldTicket */
/** @typedef {{city: number, route: number | null}} Borrowing */
/** @typedef {{route: number, paid: Cards, revealed: Card[], extra: number}} Dig */
/** @typedef {Dig & {color: Color | null}} Tunnel A dig that awaits its answer. */
/** @typedef {{seat: number, reason: "score" | "trains"}} FinalRound */
/** @typedef {"final_round" | "stalemate" | "claimed" | "abandoned" | "too_long"} EndReason */

/**
 * @typedef {object} PlayerView
 * @property {number | null} score
 * @property {number} cards
 * @property {number} tickets
 * @property {number} offered
 * @property {number} trains
 * @property {number} stations
 * @property {number} longest
 */

/**
 * @typedef {object} View
 * @property {"race" | "classic"} mode
 * @property {number | null} target
 * @property {"set_up" | "turn" | "second_draw" | "tickets" | "tunnel" | "over"} phase
 * @property {number} turn
 * @property {(number | null)[]} routes
 * @property {number[]} closed
 * @property {(number | null)[]} stations
 * @property {(Card | null)[]} row
 * @property {number} deck
 * @property {number} discards
 * @property {number} ticket_deck
 * @property {Tunnel | null} tunnel
 * @property {FinalRound | null} final_round
 * @property {number} idle_turns_left
 * @property {EndReason | null} end_reason
 * @property {PlayerView[]} players
 */

/**
 * @typedef {object} Me
 * @property {Cards} hand
 * @property {HeldTicket[]} tickets
 * @property {number[]} offered
 * @property {number} must_keep
 * @property {Borrowing[]} borrowed
 * @property {number[]} closed
 * @property {number | null} station_cost
 * @property {number | null} net_score
 * @property {number | null} penalty
 */

/** @typedef {{type: "claim_route", route: number, color: Color | null, wilds: number}} Claim */
/** @typedef {{type: "place_station", city: number, color: Color | null, wilds: number}} Station */
/** @typedef {{type: "pay_tunnel", wilds: number}} PayTunnel */
/** @typedef {Claim | Station | PayTunnel} Purchase */

/**
 * @typedef {Purchase
 *   | {type: "keep_tickets", tickets: number[]}
 *   | {type: "draw_face_up", slot: number}
 *   | {type: "draw_deck"}
 *   | {type: "draw_tickets"}
 *   | {type: "forfeit_tunnel"}
 *   | {type: "pass"}} Action
 */

/**
 * @typedef {{type: "face_up_drawn", seat: number, slot: number, card: Card}
 *   | {type: "deck_drawn", seat: number, card: Card | null}
 *   | {type: "card_turned_up", slot: number, card: Card}
 *   | {type: "row_discarded", cards: (Card | null)[]}
 *   | {type: "deck_rebuilt", count: number}
 *   | {type: "route_claimed", seat: number, route: number, paid: Cards, points: number | null}
 *   | ({type: "tunnel_attempted", seat: number} & Dig)
 *   | {type: "tunnel_forfeited", seat: number, route: number, returned: Cards}
 *   | {type: "tickets_drawn", seat: number, count: number, tickets: number[] | null}
 *   | {type: "tickets_kept", seat: number, count: number, returned: number, tickets: number[] | null,
 *      offered?: number[] | null}
 *   | {type: "ticket_completed", seat: number, ticket: number | null, points: number | null}
 *   | {type: "ticket_reopened", seat: number, ticket: number | null, points: number | null}
 *   | {type: "station_placed", seat: number, city: number, paid: Cards}
 *   | {type: "route_borrowed", seat: number, city: number, route: number}
 *   | {type: "passed", seat: number}
 *   | ({type: "final_round_began"} & FinalRound)
 *   | {type: "game_ended", reason: EndReason}} GameEvent
 */

/**
 * @typedef {object} Breakdown
 * @property {number} route_points
 * @property {number} ticket_points
 * @property {number} ticket_penalty
 * @property {number} station_points
 * @property {number} longest_bonus
 * @property {number} stations_left
 * @property {number} longest
 * @property {number[]} longest_trail
 * @property {Cards} hand
 * @property {HeldTicket[]} tickets
 * @property {Borrowing[]} borrowed
 */

/** @typedef {Shell.Standing & Breakdown} Standing */

/**
 * @typedef {object} Railway
 * @property {Board} board
 * @property {View} view
 * @property {Me} me
 * @property {Action} action
 * @property {GameEvent} event
 * @property {Standing} standing
 * @property {Place} place
 */

/** @typedef {Shell.State<Railway>} State */
/** @typedef {Shell.Table<Railway>} Table */
/** @typedef {Shell.Move<Railway>} Move */
/** @typedef {Shell.LogLine<Railway>} LogLine */

export {};
