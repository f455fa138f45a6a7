/** What a player must not miss, even with the log folded away. */

import { gettext, ngettext } from "../../shell/words.js";
import { AWARDS, awardSize, DEVELOPMENT } from "./names.js";
import { SAID } from "./resources.js";

/**
 * @param {import("../types.js").GameEvent} event
 * @param {number | null} viewer
 * @param {(seat: number) => string} name
 */
export function newsFor(event, viewer, name) {
  const mine = "seat" in event && event.seat === viewer;
  switch (event.type) {
    case "card_stolen": {
      if (!event.resource) return false;
      const card = SAID[event.resource].some(1);
      if (mine)
        return gettext("You stole {card} from {victim}.", { card, victim: name(event.victim) });
      return (
        event.victim === viewer &&
        gettext("{name} stole {card} from you.", { name: name(event.seat), card })
      );
    }
    case "card_bought": {
      if (!event.card || !mine) return false;
      const card = DEVELOPMENT[event.card];
      const use =
        event.card === "victory_point"
          ? card.text
          : gettext("You can play it from your next turn.");
      return `${gettext("You drew {card}.", { card: card.name })} ${use}`;
    }
    case "monopoly_taken": {
      const count = mine ? event.taken.reduce((a, b) => a + b) : (event.taken[viewer ?? -1] ?? 0);
      const cards = SAID[event.resource].some(count);
      if (mine) return gettext("Your monopoly took {cards}.", { cards });
      return (
        count > 0 &&
        ngettext(
          "{name} played Monopoly and took your {cards}.",
          "{name} played Monopoly and took your {cards}.",
          count,
          { name: name(event.seat), cards },
        )
      );
    }
    case "trade_made":
      return (
        event.partner === viewer && gettext("{name} traded with you.", { name: name(event.seat) })
      );
    case "trade_failed":
      return (
        mine && gettext("No trade: {name} no longer has the cards.", { name: name(event.partner) })
      );
    case "award_moved":
      return awardNews(event, viewer, name);
    default:
      return null;
  }
}

/**
 * @param {Extract<import("../types.js").GameEvent, {type: "award_moved"}>} event
 * @param {number | null} viewer
 * @param {(seat: number) => string} name
 */
function awardNews({ award, seat, previous, size }, viewer, name) {
  const subject = seat ?? previous;
  if (subject === null) return null;
  const mine = subject === viewer;
  const facts = {
    name: name(subject),
    award: AWARDS[award],
    size: awardSize(award, size),
    rival: name(previous ?? subject),
  };
  if (seat === null) {
    return mine
      ? gettext("You lost {award}, and nobody holds it now.", facts)
      : gettext("{name} lost {award}, and nobody holds it now.", facts);
  }
  if (previous === null) {
    return mine
      ? gettext("You took {award} with {size}.", facts)
      : gettext("{name} took {award} with {size}.", facts);
  }
  return mine
    ? gettext("You took {award} from {rival} with {size}.", facts)
    : gettext("{name} took {award} from {rival} with {size}.", facts);
}
