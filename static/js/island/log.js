/** The turn log's line for each event. */

import { spoken } from "../shell/dom.js";
import { plural } from "../shell/words.js";
import { bundle } from "./cards.js";
import { dice } from "./dice.js";
import { tradeLine } from "./trade/story.js";
import { exchange } from "./trade/terms.js";
import { AWARDS, aNumber, DEVELOPMENT, edgeName, hexName, vertexName } from "./words.js";

/** @typedef {import("./types.js").Line} Line */
/** @typedef {import("./types.js").GameEvent} GameEvent */
/** @typedef {import("./types.js").Payout} Payout */

/**
 * @param {import("./types.js").Move[]} moves One turn's.
 * @param {import("./types.js").Board} board
 * @param {(seat: number) => string} name
 */
export function describe(moves, board, name) {
  const turn = moves.flatMap(({ events }) => events);
  return turn.flatMap((event) =>
    "offer" in event ? tradeLine(event, turn, name) : linesFor(event, board, name),
  );
}

/**
 * @param {Exclude<GameEvent, {offer: number}>} event
 * @param {import("./types.js").Board} board
 * @param {(seat: number) => string} name
 * @returns {Line[]}
 */
function linesFor(event, board, name) {
  const seat = "seat" in event ? event.seat : null;
  /** @param {Line["parts"]} parts @param {Partial<Line>} [more] */
  const line = (parts, more) => [{ seat, parts, ...more }];
  switch (event.type) {
    case "turn_began":
      return line(["is next"]);
    case "road_built":
      return line([`${verb(event.paid)} a road`, spoken(` ${edgeName(board, event.edge)}`)], {
        place: { edge: event.edge },
      });
    case "settlement_built":
    case "city_built": {
      const piece = event.type === "city_built" ? "city" : "settlement";
      const where = spoken(` by ${vertexName(board, event.vertex)}`);
      return line([`${verb(event.paid)} a ${piece}`, where], { place: { vertex: event.vertex } });
    }
    case "rolled": {
      const hexes = board.hexes.flatMap(({ number }, hex) => (number === event.total ? hex : []));
      const place = hexes.length ? { hexes } : undefined;
      return line([`rolled ${aNumber(event.total)} `, dice(event.dice)], { place });
    }
    case "produced":
      return production(event);
    case "discards_owed":
      return event.owed.flatMap((owed, seat) =>
        owed ? line([`had to discard ${plural(owed, "card")}`], { seat }) : [],
      );
    case "discarded":
      return line(["discarded ", bundle(event.cards)]);
    case "robber_moved": {
      const place = { hexes: [event.hex] };
      return line([`moved the robber to ${hexName(board.hexes[event.hex])}`], { place });
    }
    case "card_stolen": {
      const loot = event.resource ? bundle({ [event.resource]: 1 }) : "a card";
      return line(["stole ", loot, ` from ${name(event.victim)}`], { secret: !!event.resource });
    }
    case "card_bought": {
      const which = event.card ? `: ${DEVELOPMENT[event.card].name}` : "";
      return line([`bought a development card${which}`], { secret: !!event.card });
    }
    case "card_played":
      return line([`played ${DEVELOPMENT[event.card].name}`]);
    case "plenty_taken":
      return line(["took ", bundle(event.cards), " from the bank"]);
    case "monopoly_taken": {
      const hauls = event.taken.flatMap((count, from) =>
        count ? line(["took ", bundle({ [event.resource]: count }), ` from ${name(from)}`]) : [],
      );
      return hauls.length ? hauls : line([`named ${event.resource}, but nobody had any`]);
    }
    case "bank_traded":
      return line(["gave the bank ", ...exchange(event)]);
    case "award_moved":
      return line([awardNews(event, name)], { seat: event.seat ?? event.previous });
    case "game_ended":
      return event.winner === null
        ? line(["Nothing is left to build, so the game is over"])
        : line(["won the game"], { seat: event.winner });
    default:
      return unknown(event);
  }
}

/** A new kind of event fails the type check here, and an older page passes over it.
 * @param {never} _event */
const unknown = (_event) => [];

/** @param {import("./types.js").Cards} paid */
const verb = (paid) => (Object.keys(paid).length ? "built" : "placed");

/**
 * Follows the name of the new holder, or of the old one if nobody has it now.
 * @param {Extract<import("./types.js").GameEvent, {type: "award_moved"}>} event
 * @param {(seat: number) => string} name
 */
export function awardNews({ award, seat, previous, size }, name) {
  if (seat === null) return `lost ${AWARDS[award]}, and nobody holds it now`;
  const from = previous === null ? "" : ` from ${name(previous)}`;
  return `took ${AWARDS[award]}${from} with ${plural(size, award === "largest_army" ? "knight" : "road")}`;
}

/** @param {{payouts: Payout[], blocked: Payout[], short: string[]}} event @returns {Line[]} */
function production({ payouts, blocked, short }) {
  const lines = [
    ...bySeat(payouts).map(({ cards, ...rest }) => ({ ...rest, parts: ["got ", bundle(cards)] })),
    ...bySeat(blocked).map(({ cards, ...rest }) => ({
      ...rest,
      parts: ["missed ", bundle(cards), " because of the robber"],
    })),
    ...short.map((it) => ({ seat: null, parts: [`The bank had too little ${it} to pay in full`] })),
  ];
  return lines.length ? lines : [{ seat: null, parts: ["Nobody got any cards"] }];
}

/** @param {Payout[]} payouts */
function bySeat(payouts) {
  return [...new Set(payouts.map(({ seat }) => seat))].map((seat) => {
    const own = payouts.filter((payout) => payout.seat === seat);
    /** @type {import("./types.js").Cards} */
    const cards = {};
    for (const { resource, count } of own) cards[resource] = (cards[resource] ?? 0) + count;
    return { seat, cards, place: { hexes: own.map(({ hex }) => hex) } };
  });
}
