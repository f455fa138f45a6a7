/** The turn log's line for each event. */

import { spoken } from "../../shell/dom.js";
import { gettext, ngettext } from "../../shell/words.js";
import { bundle } from "../cards.js";
import { dice } from "../dice.js";
import { total } from "../sums.js";
import { tradeLine } from "../trade/story.js";
import { sides } from "../trade/terms.js";
import { AWARDS, aNumber, awardSize, DEVELOPMENT } from "./names.js";
import { edgeName, hexName, vertexName } from "./places.js";
import { SAID } from "./resources.js";

/** @typedef {import("../types.js").Line} Line */
/** @typedef {import("../types.js").GameEvent} GameEvent */
/** @typedef {import("../types.js").Payout} Payout */

/**
 * @param {import("../types.js").Move[]} moves One turn's.
 * @param {import("../types.js").Board} board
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
 * @param {import("../types.js").Board} board
 * @param {(seat: number) => string} name
 * @returns {Line[]}
 */
function linesFor(event, board, name) {
  const seat = "seat" in event ? event.seat : null;
  /** @param {string} says @param {Line["params"]} [params] @param {Partial<Line>} [more] */
  const line = (says, params, more) => [{ seat, says, params, ...more }];
  switch (event.type) {
    case "turn_began":
      return line(
        event.short ? gettext("{player} is next, for a short turn") : gettext("{player} is next"),
      );
    case "road_built": {
      const where = spoken(edgeName(board, event.edge));
      const says = total(event.paid)
        ? gettext("{player} built a road {where}")
        : gettext("{player} placed a road {where}");
      return line(says, { where }, { place: { edge: event.edge } });
    }
    case "settlement_built":
    case "city_built": {
      const { type, vertex, paid } = event;
      // Translators: where a settlement or city stands. It is read aloud, and not shown.
      const where = spoken(gettext("by {place}", { place: vertexName(board, vertex) }));
      const settled = total(paid)
        ? gettext("{player} built a settlement {where}")
        : gettext("{player} placed a settlement {where}");
      const says = type === "city_built" ? gettext("{player} built a city {where}") : settled;
      return line(says, { where }, { place: { vertex } });
    }
    case "rolled": {
      const hexes = board.hexes.flatMap(({ number }, hex) => (number === event.total ? hex : []));
      const params = { roll: aNumber(event.total), dice: dice(event.dice) };
      return line(gettext("{player} rolled {roll} {dice}"), params, {
        place: hexes.length ? { hexes } : undefined,
      });
    }
    case "produced":
      return production(event);
    case "discards_owed":
      return event.owed.flatMap((owed, seat) =>
        owed
          ? {
              seat,
              says: ngettext(
                "{player} had to discard {count} card",
                "{player} had to discard {count} cards",
                owed,
              ),
            }
          : [],
      );
    case "discarded":
      return line(gettext("{player} discarded {cards}"), { cards: bundle(event.cards) });
    case "robber_moved": {
      const hex = hexName(board, event.hex);
      return line(
        gettext("{player} moved the robber to {hex}"),
        { hex },
        { place: { hexes: [event.hex] } },
      );
    }
    case "card_stolen": {
      const victim = name(event.victim);
      if (!event.resource) return line(gettext("{player} stole a card from {victim}"), { victim });
      const card = bundle({ [event.resource]: 1 });
      return line(
        gettext("{player} stole {card} from {victim}"),
        { card, victim },
        { secret: true },
      );
    }
    case "card_bought": {
      if (!event.card) return line(gettext("{player} bought a development card"));
      const card = DEVELOPMENT[event.card].name;
      return line(
        gettext("{player} bought a development card: {card}"),
        { card },
        { secret: true },
      );
    }
    case "card_played":
      return line(gettext("{player} played {card}"), { card: DEVELOPMENT[event.card].name });
    case "plenty_taken":
      return line(gettext("{player} took {cards} from the bank"), { cards: bundle(event.cards) });
    case "monopoly_taken": {
      const says = gettext("{player} took {cards} from {victim}");
      const hauls = event.taken.flatMap((count, from) =>
        count ? line(says, { cards: bundle({ [event.resource]: count }), victim: name(from) }) : [],
      );
      return hauls.length ? hauls : line(SAID[event.resource].namedInVain);
    }
    case "bank_traded":
      return line(gettext("{player} gave the bank {give} for {get}"), sides(event));
    case "award_moved":
      return [awardLine(event, name)];
    case "game_ended":
      if (event.reason === "abandoned") return line(gettext("The game was ended as it stood"));
      if (event.reason === "too_long")
        return line(gettext("The game reached its greatest length, so it ended by points"));
      if (event.reason === "claimed")
        return [{ seat: event.winner, says: gettext("{player} claimed the win") }];
      return event.winner === null
        ? line(gettext("Nothing is left to build, so the game is over"))
        : [{ seat: event.winner, says: gettext("{player} won the game") }];
    default:
      return unknown(event);
  }
}

/** A new kind of event fails the type check here, and an older page passes over it.
 * @param {never} _event */
const unknown = (_event) => [];

/**
 * @param {Extract<GameEvent, {type: "award_moved"}>} event
 * @param {(seat: number) => string} name
 * @returns {Line}
 */
function awardLine({ award, seat, previous, size }, name) {
  const params = {
    award: AWARDS[award],
    size: awardSize(award, size),
    rival: previous !== null && name(previous),
  };
  if (seat === null)
    return {
      seat: previous,
      says: gettext("{player} lost {award}, and nobody holds it now"),
      params,
    };
  if (previous === null)
    return { seat, says: gettext("{player} took {award} with {size}"), params };
  return { seat, says: gettext("{player} took {award} from {rival} with {size}"), params };
}

/** @param {Extract<GameEvent, {type: "produced"}>} event @returns {Line[]} */
function production({ payouts, blocked, short }) {
  const lines = [
    ...bySeat(payouts, gettext("{player} got {cards}")),
    ...bySeat(blocked, gettext("{player} missed {cards} because of the robber")),
    ...short.map((resource) => ({ seat: null, says: SAID[resource].bankFellShort })),
  ];
  return lines.length ? lines : [{ seat: null, says: gettext("Nobody got any cards") }];
}

/** @param {Payout[]} payouts @param {string} says */
function bySeat(payouts, says) {
  return [...new Set(payouts.map(({ seat }) => seat))].map((seat) => {
    const own = payouts.filter((payout) => payout.seat === seat);
    /** @type {import("../types.js").Cards} */
    const cards = {};
    for (const { resource, count } of own) cards[resource] = (cards[resource] ?? 0) + count;
    return {
      seat,
      says,
      params: { cards: bundle(cards) },
      place: { hexes: own.map(({ hex }) => hex) },
    };
  });
}
