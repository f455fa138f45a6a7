/** Keeps a dialog open for whatever the game waits for you to answer, however you came to it. */

import { ofType } from "./legal.js";
import { openPicker } from "./tickets/picker.js";
import { openTunnel } from "./tunnel.js";

/** @import { State, Table } from "./types.js" */

/** @param {Table} table */
export function createQuestions(table) {
  /** @type {{close(): void, render?(state: State): void, suggest?(tickets: number[]): void} | null} */
  let open = null;
  let asked = "";

  return {
    /** @param {State} state */
    render(state) {
      const { me, view, legal } = state;
      const offer = ofType(legal, "keep_tickets").length ? me : null;
      const dig = ofType(legal, "forfeit_tunnel").length ? view.tunnel : null;
      const question = JSON.stringify([offer?.offered, dig]);
      if (question !== asked) {
        asked = question;
        open?.close();
        open = offer ? openPicker(table, state, offer) : dig && openTunnel(table, state, dig);
      }
      open?.render?.(state);
    },
    /** @param {number[]} tickets */
    suggest: (tickets) => open?.suggest?.(tickets),
  };
}
