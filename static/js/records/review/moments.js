/** The moments that a review points at, whatever their kind, and how their figures are written. */

import { el } from "../../shell/dom.js";
import { number } from "../../shell/words.js";

/** @import { Review } from "./types.js" */

/**
 * @typedef {object} Moment
 * @property {"turning" | "mistake" | "best"} kind
 * @property {number} rank Among those of its kind, from 1.
 * @property {number} seq The move.
 * @property {number} at The position that shows it, which for a decision is the one before it.
 * @property {number} seat
 * @property {number} change In that seat's chance.
 * @property {string} reason
 * @property {"luck" | "play"} [cause]
 * @property {{type: string}} [better]
 * @property {unknown} [place]
 */

/** The signs that chess players write after a move. */
export const SIGNS = { mistake: "?", best: "!", better: "✓" };

/** One seat's decisions, and then everyone's turning points. @param {Review} review @param {number} seat @returns {Moment[]} */
export function momentsOf({ turning_points: points = [], seats }, seat) {
  const { mistakes = [], best } = seats?.[seat] ?? {};
  /** @param {Moment["kind"]} kind @param {{seq: number, reason: string}} found @param {number} change @param {number} index */
  const moment = (kind, found, change, index) => {
    const at = kind === "turning" ? found.seq : found.seq - 1;
    return { seat, ...found, kind, at, change, rank: index + 1 };
  };
  return [
    ...mistakes.map((found, index) => moment("mistake", found, -found.lost, index)),
    ...(best ? [moment("best", best, best.gained, 0)] : []),
    ...points.map((found, index) => moment("turning", found, found.swing, index)),
  ];
}

/** @param {Moment} moment */
export const keyOf = ({ kind, rank }) => `${kind}-${rank}`;

/** @param {Moment} moment */
export const signOf = ({ kind, rank }) => (kind === "turning" ? number(rank) : SIGNS[kind]);

/** @param {string} kind @param {string} text */
export const sign = (kind, text) =>
  el("span", { class: "review-sign", "data-sign": kind, "aria-hidden": true }, text);

/** @param {number} chance */
export const percent = (chance) => number(chance, { style: "percent" });

/** @param {number} change */
export const isSlight = (change) => Math.abs(change) < 0.005;

/** "+12%" or "−3%", and with no sign "<1%" or "0%". @param {number} change */
export function swing(change) {
  const slight = change ? `<${percent(0.01)}` : percent(0);
  const [mark, tone] = change < 0 ? ["−", "fell"] : ["+", "rose"];
  return isSlight(change)
    ? el("b", { class: "review-swing soft" }, slight)
    : el("b", { class: `review-swing ${tone}` }, mark + percent(Math.abs(change)));
}
