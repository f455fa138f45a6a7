/** Keeps a dialog open for whatever the game waits for you to answer, however you came to it. */

import { can } from "../../shell/legal.js";
import { openPicker } from "../tickets/picker.js";
import { openTunnel } from "./tunnel.js";

/** @import { Plan } from "../plan/plan.js" */
/** @import { State, Table } from "../types.js" */

/** @param {Table} table @param {Plan} plan */
export function createQuestions(table, plan) {
  /** @type {{close(): void, render?(state: State): void, suggest?(tickets: number[]): void} | null} */
  let open = null;
  let asked = "";

  return {
    /** @param {State} state */
    render(state) {
      const { me, view } = state;
      const offer = can(state, "keep_tickets") ? me : null;
      const dig = can(state, "forfeit_tunnel") ? view.tunnel : null;
      const question = JSON.stringify([offer?.offered, dig]);
      if (question !== asked) {
        asked = question;
        open?.close();
        open = offer ? openPicker(table, state, offer, plan) : dig && openTunnel(table, state, dig);
      }
      open?.render?.(state);
    },
    /** @param {number[]} tickets */
    suggest: (tickets) => open?.suggest?.(tickets),
  };
}
