/**
 * Moves a shape by rewriting its path. A browser tracks each element that has a transform of its
 * own on every frame, and a full board would have well over a thousand.
 */

/** @import { Point } from "./types.js" */

const BOX = 24;
/** What each of a command's numbers is: an x, a y, a radius, or something that stays as it is. */
const NUMBERS = new Map([
  ["H", "x"],
  ["V", "y"],
  ["A", "rr...xy"],
]);

/**
 * @param {string} path A shape in a 24 by 24 box, which starts with an absolute move.
 * @param {number} size
 * @param {Point} centre
 */
export function stamp(path, size, centre) {
  const scale = size / BOX;
  return path.replace(/([a-z])([^a-z]*)/gi, (_, /** @type {string} */ command, rest) => {
    const kinds = NUMBERS.get(command.toUpperCase()) ?? "xy";
    const absolute = command === command.toUpperCase();
    const numbers = [...String(rest).matchAll(/-?(?:\d+\.?\d*|\.\d+)/g)].map(([text], i) => {
      const kind = kinds[i % kinds.length];
      if (kind === ".") return text;
      const shift = absolute && kind !== "r" ? centre[kind === "x" ? "x" : "y"] - size / 2 : 0;
      return Math.round((Number(text) * scale + shift) * 100) / 100;
    });
    return command + numbers.join(" ");
  });
}
