/** Names any move, for a hint or while it waits for the connection. */

import { gettext, ngettext } from "../../shell/words.js";
import { cardsFor } from "../legal.js";
import { between, cardWords, FACE_UP } from "./names.js";

/** @import { Action, State } from "../types.js" */

/** @param {Action} action @param {State} state @returns {string} */
export function moveWords(action, state) {
  const { board, view } = state;
  switch (action.type) {
    case "draw_face_up": {
      const card = view.row[action.slot];
      return card
        ? gettext("Take {card}", { card: FACE_UP[card] })
        : gettext("Empty place in the row");
    }
    case "draw_deck":
      return gettext("Draw from the deck");
    case "draw_tickets":
      return gettext("Draw tickets");
    case "keep_tickets":
      return ngettext("Keep {count} ticket", "Keep {count} tickets", action.tickets.length);
    case "claim_route":
      return gettext("Claim {route}", { route: between(board, board.routes[action.route]) });
    case "place_station":
      return gettext("Place a station in {city}", { city: board.cities[action.city].name });
    case "pay_tunnel":
      return gettext("Pay {cards}", { cards: cardWords(cardsFor(state, action)) });
    case "forfeit_tunnel":
      return gettext("Give the tunnel up");
    case "pass":
      return gettext("Pass");
  }
}
