/** What the server sends and accepts: see docs/developers/protocol/island.md. */

/** @typedef {"wood" | "brick" | "wool" | "grain" | "ore"} Resource */
/** @typedef {Partial<Record<Resource, number>>} Cards */
/** @typedef {Record<Resource, number>} Hand */
/** @typedef {"knight" | "victory_point" | "road_building" | "year_of_plenty" | "monopoly"} CardKind */
/** @typedef {"road" | "settlement" | "city"} Piece */
/** @typedef {"longest_road" | "largest_army"} Award */
/** @typedef {{give: Cards, get: Cards}} Terms */

/**
 * @typedef {object} Hex
 * @property {number} q
 * @property {number} r
 * @property {number} x
 * @property {number} y
 * @property {Resource | null} resource
 * @property {number | null} number
 * @property {number} pips
 * @property {number[]} vertices
 */

/** @typedef {{edge: number, resource: Resource | null, rate: number, hex: number}} Port */

/**
 * @typedef {object} Board
 * @property {Hex[]} hexes
 * @property {{x: number, y: number, hexes: number[], pips: number}[]} vertices
 * @property {[number, number][]} edges
 * @property {Port[]} ports
 * @property {Record<Piece | "dev_card", Cards>} costs
 * @property {{roads: number, settlements: number, cities: number}} pieces
 * @property {number} target
 * @property {number} hand_limit
 * @property {"classic" | "large" | "lagoon"} [layout] Old replays lack this and all below.
 * @property {{x: number, y: number}[]} [water]
 * @property {number[][]} [shores]
 * @property {number} [bank]
 * @property {Record<CardKind, number>} [deck]
 * @property {number} [short_turn]
 */

/** @typedef {{to?: number[], any_card?: boolean}} Address Set only if an offer has them. */
/**
 * @typedef {Terms & {seat: number, reply: "accept" | "decline" | "counter" | "failed",
 *   retracted?: boolean}} Answer
 */
/** @typedef {Terms & Address & {id: number, answers: Answer[], waiting: number[]}} Offer */

/**
 * @typedef {Record<"points" | "cards" | "dev_cards" | "knights" | "road_length" | "discard"
 *   | "roads" | "settlements" | "cities", number>} Player
 */

/**
 * @typedef {object} View
 * @property {number} turn
 * @property {number} round
 * @property {"set_up_settlement" | "set_up_road" | "roll" | "discard" | "robber" | "free_roads"
 *   | "main" | "over"} phase
 * @property {(number | null)[]} roads
 * @property {({seat: number, city: boolean} | null)[]} buildings
 * @property {{seat: number, piece: Piece, at: number} | null} latest
 * @property {number} robber
 * @property {[number, number] | null} dice
 * @property {boolean} rolled
 * @property {boolean} card_played
 * @property {number} offers_left
 * @property {number[]} rolls
 * @property {number} free_roads
 * @property {Hand} bank
 * @property {number} deck
 * @property {Offer[]} offers
 * @property {number | null} longest_road
 * @property {number | null} largest_army
 * @property {Player[]} players
 * @property {boolean} [short_turn]
 */

/**
 * @typedef {object} Me
 * @property {Hand} hand
 * @property {Record<CardKind, number>} dev_cards
 * @property {Record<CardKind, number>} new_dev_cards
 * @property {CardKind[]} playable
 * @property {number} points
 * @property {number} hidden_points
 * @property {Hand} rates
 * @property {boolean} can_offer
 */

/**
 * @typedef {{type: "build_road", edge: number}
 *   | {type: "build_settlement", vertex: number}
 *   | {type: "build_city", vertex: number}
 *   | {type: "roll"} | {type: "end_turn"} | {type: "buy_card"}
 *   | {type: "play_knight"} | {type: "play_road_building"}
 *   | {type: "play_year_of_plenty", cards: Cards}
 *   | {type: "play_monopoly", resource: Resource}
 *   | {type: "discard", cards: Cards}
 *   | {type: "move_robber", hex: number, victim: number | null}
 *   | {type: "trade_bank"} & Terms
 *   | {type: "offer_trade"} & Terms & Address
 *   | {type: "counter_trade", offer: number} & Terms
 *   | {type: "answer_trade", offer: number, accept: boolean}
 *   | {type: "retract_answer", offer: number}
 *   | {type: "confirm_trade", offer: number, partner: number}
 *   | {type: "withdraw_trade", offer: number}} Action
 */

/** @typedef {{seat: number, hex: number, resource: Resource, count: number}} Payout */

/**
 * @typedef {{type: "turn_began", seat: number, round: number, short?: boolean}
 *   | {type: "road_built", seat: number, edge: number, paid: Cards}
 *   | {type: "settlement_built" | "city_built", seat: number, vertex: number, paid: Cards}
 *   | {type: "rolled", seat: number, dice: [number, number], total: number}
 *   | {type: "produced", payouts: Payout[], blocked: Payout[], short: Resource[]}
 *   | {type: "discards_owed", owed: number[]}
 *   | {type: "discarded" | "plenty_taken", seat: number, cards: Cards}
 *   | {type: "robber_moved", seat: number, origin: number, hex: number}
 *   | {type: "card_stolen", seat: number, victim: number, resource: Resource | null}
 *   | {type: "card_bought", seat: number, paid: Cards, card: CardKind | null}
 *   | {type: "card_played", seat: number, card: CardKind}
 *   | {type: "monopoly_taken", seat: number, resource: Resource, taken: number[]}
 *   | {type: "bank_traded", seat: number} & Terms
 *   | {type: "trade_offered", seat: number, offer: number} & Terms & Address
 *   | {type: "trade_countered", seat: number, offer: number} & Terms
 *   | {type: "trade_answered", seat: number, offer: number, accept: boolean}
 *   | {type: "trade_made", seat: number, offer: number, partner: number} & Terms
 *   | {type: "trade_failed", seat: number, offer: number, partner: number}
 *   | {type: "trade_withdrawn" | "answer_retracted", seat: number, offer: number}
 *   | {type: "award_moved", award: Award, seat: number | null, previous: number | null, size: number}
 *   | {type: "game_ended", reason: "target" | "exhausted" | "claimed" | "abandoned" | "too_long", winner: number | null}} GameEvent
 */

/**
 * @typedef {import("../shell/contract.js").Standing & {
 *   points: Record<"settlements" | "cities" | "victory_cards" | Award, number>,
 *   hand: Hand, dev_cards: Record<CardKind, number>, production: Hand}} Standing
 */

/** @typedef {{hexes?: number[], vertex?: number, edge?: number}} Place */

/**
 * @typedef {{board: Board, view: View, me: Me, action: Action, event: GameEvent,
 *   standing: Standing, place: Place}} Island
 */
/** @typedef {import("../shell/contract.js").Table<Island>} Table */
/** @typedef {import("../shell/contract.js").State<Island>} State */
/** @typedef {import("../shell/contract.js").Move<Island>} Move */
/** @typedef {import("../shell/contract.js").LogLine<Island>} Line */

export {};
