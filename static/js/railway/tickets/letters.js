/** Each ticket has a tag for the whole game: a number that gives its letter and its colour. */

import { ofType } from "../../shell/legal.js";

/** @import { State, Table } from "../types.js" */
/** @typedef {Map<number, number>} Tags By ticket. */

/** As many as colors.css has. */
const COLOURS = 8;

/** A to Z, and then A2. @param {number} tag */
export const letterOf = (tag) =>
  String.fromCharCode(65 + (tag % 26)) + (tag < 26 ? "" : Math.floor(tag / 26) + 1);

/** For `data-tag`. @param {number | undefined} tag */
export const colourOf = (tag) => (tag === undefined ? null : tag % COLOURS);

/**
 * Each offer takes the first tags that no ticket kept before it has.
 * @param {number[][]} offers Oldest first.
 * @param {number[]} tickets Those held, and those on offer now.
 * @returns {Tags}
 */
export function assignTags(offers, tickets) {
  /** @type {Tags} */
  const tags = new Map();
  for (const offer of offers) {
    const taken = new Set(tags.values());
    let tag = 0;
    for (const ticket of offer) {
      while (taken.has(tag)) tag++;
      // A ticket that was put back may come round again.
      const isLatest = offers.findLast((other) => other.includes(ticket)) === offer;
      if (isLatest && tickets.includes(ticket)) tags.set(ticket, tag);
      tag++;
    }
  }
  return tags;
}

/**
 * The viewer's tags. The history holds every offer but the deal, which is remembered once seen.
 * Until the history arrives, the tags are those last worked out here, or none.
 * @param {Table} table
 * @param {State} state
 * @returns {Tags}
 */
export function ownTags(table, { me, seat, seq, view }) {
  if (!me) return new Map();
  const memory = table.memory.game;
  /** @param {string} name @param {unknown} value */
  function keep(name, value) {
    if (JSON.stringify(memory.get(name)) !== JSON.stringify(value)) memory.set(name, value);
  }
  const settingUp = view.phase === "set_up";
  if (settingUp && me.offered.length) keep("dealt", me.offered);
  const moves = table.moves().filter((move) => move.seq <= seq);
  if (moves.length < seq && !settingUp) return new Map(memory.get("tags"));

  const events = moves.flatMap((move) => (move.seat === seat ? move.events : []));
  const drawn = ofType(events, "tickets_drawn").map(({ tickets }) => tickets ?? []);
  const tickets = [...me.tickets.map(({ ticket }) => ticket), ...me.offered];
  const dealt = memory.get("dealt") ?? tickets.filter((ticket) => !drawn.flat().includes(ticket));
  const tags = assignTags([dealt, ...drawn], tickets);
  keep("tags", [...tags]);
  return tags;
}
