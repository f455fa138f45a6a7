/** What this browser keeps for a room: a player's own marks and choices, which nobody else sees. */

import { recall, remember } from "../prefs.js";

/** @typedef {import("../contract.js").Memory} Memory */

const MOST_KEPT = 60;

/** @returns {[string, Record<string, unknown>][]} The least recently written first. */
const stored = () => JSON.parse(recall("memories") ?? "[]");

/** @param {string} scope Such as a room's code. @returns {Memory} */
export function memoryOf(scope) {
  const values = () => stored().find(([name]) => name === scope)?.[1] ?? {};
  return {
    get: (name) => values()[name],
    set(name, value) {
      const others = stored().filter(([other]) => other !== scope);
      const all = [...others, [scope, { ...values(), [name]: value }]];
      remember("memories", JSON.stringify(all.slice(-MOST_KEPT)));
    },
  };
}

/** For a replay, which keeps nothing. @returns {Memory} */
export const passingMemory = () => new Map();
