/** Takes someone who is in a game night to each new table of theirs, from wherever they have strayed. */

import { Refusal, request } from "../shell/api.js";
import { recall, remember } from "../shell/prefs.js";
import { summon } from "../shell/visitor/summons.js";
import { gettext } from "../shell/words.js";

/** @import { Pulse } from "./types.js" */

const ASK_MS = 3000;
/** An evening that nobody finished is not followed for ever. */
const FOLLOWED_MS = 6 * 3600_000;

/** Each table takes them once, so that they can look at the standings during a game. @param {Pulse} pulse */
export function goToTable({ you: { table } }) {
  if (!table || table === recall("event-table")) return;
  const words = gettext("The next round of your event has started.");
  summon(`/r/${table}`, words, () => remember("event-table", table));
}

/** Notes whether other pages should follow this event. @param {string} code @param {boolean} wanted */
export function follow(code, wanted) {
  if (wanted) remember("event", `${code} ${Date.now()}`);
  else if (recall("event")?.startsWith(code)) remember("event", "");
}

export async function keepFollowing() {
  const [code, since] = (recall("event") ?? "").split(" ");
  if (!code || Date.now() > Number(since) + FOLLOWED_MS) return remember("event", "");
  const atOwnTable = location.pathname === `/r/${recall("event-table")}`;
  try {
    // No round starts during their own game, so a full house asks nothing meanwhile.
    if (!atOwnTable || document.querySelector(".results")) await look(code);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code === "not_found") follow(code, false);
  }
  setTimeout(keepFollowing, ASK_MS);
}

/** @param {string} code */
async function look(code) {
  /** @type {Pulse} */
  const pulse = await request(`/api/events/${code}/pulse`);
  if (pulse.status === "finished" || pulse.you.state !== "in") follow(code, false);
  goToTable(pulse);
}
