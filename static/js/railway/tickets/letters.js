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
 * The viewer's tags, from the offers in their history.
 * Until the history arrives, the tags are those last worked out here, or none.
 * @param {Table} table
 * @param {State} state
 * @returns {Tags}
 */
export function ownTags(table, { me, seat, seq }) {
  if (!me) return new Map();
  const memory = table.memory.game;
  const moves = table.moves().filter((move) => move.seq <= seq);
  if (moves.length < seq && me.tickets.length) return new Map(memory.get("tags"));

  const events = moves.flatMap((move) => (move.seat === seat ? move.events : []));
  const [first] = ofType(events, "tickets_kept");
  // An old replay says only what was kept of the deal.
  const dealt = first?.offered ?? first?.tickets ?? me.offered;
  const drawn = ofType(events, "tickets_drawn").map(({ tickets }) => tickets ?? []);
  const tickets = [...me.tickets.map(({ ticket }) => ticket), ...me.offered];
  const tags = assignTags([dealt, ...drawn], tickets);
  if (`${memory.get("tags")}` !== `${[...tags]}`) memory.set("tags", [...tags]);
  return tags;
}
