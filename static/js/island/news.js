/** What a player must not miss, even with the log folded away. */

import { awardNews } from "./log.js";
import { DEVELOPMENT } from "./words.js";

/**
 * @param {import("./types.js").GameEvent} event
 * @param {number | null} viewer
 * @param {(seat: number) => string} name
 */
export function newsFor(event, viewer, name) {
  const mine = "seat" in event && event.seat === viewer;
  switch (event.type) {
    case "card_stolen":
      if (mine) return `You stole 1 ${event.resource} from ${name(event.victim)}.`;
      return event.victim === viewer && `${name(event.seat)} stole 1 ${event.resource} from you.`;
    case "card_bought": {
      if (!event.card || !mine) return false;
      const card = DEVELOPMENT[event.card];
      const use =
        event.card === "victory_point" ? card.text : "You can play it from your next turn.";
      return `You drew ${card.name}. ${use}`;
    }
    case "monopoly_taken": {
      const count = mine ? event.taken.reduce((a, b) => a + b) : event.taken[viewer ?? -1];
      if (mine) return `Your monopoly took ${count} ${event.resource}.`;
      return (
        count > 0 && `${name(event.seat)} played Monopoly and took your ${count} ${event.resource}.`
      );
    }
    case "trade_made":
      return event.partner === viewer && `${name(event.seat)} traded with you.`;
    case "trade_failed":
      return mine && `No trade: ${name(event.partner)} no longer has the cards.`;
    case "award_moved": {
      const subject = event.seat ?? event.previous;
      if (subject === null) return null;
      return `${subject === viewer ? "You" : name(subject)} ${awardNews(event, name)}.`;
    }
    default:
      return null;
  }
}
