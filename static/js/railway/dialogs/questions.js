/** Keeps a dialog open for whatever the game waits for you to answer, however you came to it. */

import { can } from "../../shell/legal.js";
import { openPicker } from "../tickets/picker.js";

/** @import { Deferred } from "../../shell/deferred.js" */
/** @import { Plan } from "../plan/plan.js" */
/** @import { Underway } from "../table/underway.js" */
/** @import { State, Table } from "../types.js" */

/** @param {Table} table @param {Plan} plan @param {Deferred<Underway>} underway */
export function createQuestions(table, plan, underway) {
  /** @type {{close(): void, render?(state: State): void, suggest?(tickets: number[]): void} | null} */
  let open = null;
  let asked = "";

  return {
    /** @param {State} state */
    render(state) {
      const { me, view } = state;
      const offer = can(state, "keep_tickets") ? me : null;
      const { openTunnel } = underway.part ?? {};
      const dig = openTunnel && can(state, "forfeit_tunnel") ? view.tunnel : null;
      const question = JSON.stringify([offer?.offered, dig]);
      if (question !== asked) {
        asked = question;
        open?.close();
        if (offer) open = openPicker(table, state, offer, plan);
        else open = dig && openTunnel ? openTunnel(table, state, dig) : null;
      }
      open?.render?.(state);
    },
    /** @param {number[]} tickets */
    suggest: (tickets) => open?.suggest?.(tickets),
  };
}
