/** An offer's one line in the log, with its haggling folded under it. */

import { listed } from "../../shell/words.js";
import { exchange } from "./terms.js";

/** @import { GameEvent, Line } from "../types.js" */
/** @typedef {Extract<GameEvent, {offer: number}>} Haggle */
/** @typedef {(seat: number) => string} Namer */

/**
 * The line that stands where this event is: the deal if there was one, and otherwise the offer.
 * @param {Haggle} event
 * @param {GameEvent[]} turn
 * @param {Namer} name
 * @returns {Line[]}
 */
export function tradeLine(event, turn, name) {
  const story = turn.flatMap((it) => ("offer" in it && it.offer === event.offer ? it : []));
  if (event !== (story.find(({ type }) => type === "trade_made") ?? story[0])) return [];
  const details = story
    .filter((it) => it !== event)
    .map((it) => ({ seat: it.seat, parts: told(it, name) }));
  const over = turn
    .slice(turn.indexOf(event))
    .some(({ type }) => type === "turn_began" || type === "game_ended");
  const withdrawn = story.some(({ type }) => type === "trade_withdrawn");
  const inVain = event.type !== "trade_made" && (withdrawn || over);
  const parts = [...told(event, name), inVain && ": no deal"];
  return [
    { seat: event.seat, parts, key: `trade-${event.offer}`, ...(details.length && { details }) },
  ];
}

/** @param {Haggle} event @param {Namer} name @returns {import("../../shell/dom.js").Leaf[]} */
function told(event, name) {
  switch (event.type) {
    case "trade_offered":
      return ["offered ", event.to && `${listed(event.to.map(name))} `, ...exchange(event)];
    case "trade_countered":
      return ["countered with ", ...exchange(event)];
    case "trade_answered":
      return [event.accept ? "accepted" : "declined"];
    case "answer_retracted":
      return ["took that answer back"];
    case "trade_made":
      return [`gave ${name(event.partner)} `, ...exchange(event)];
    case "trade_failed":
      return [`could not trade: ${name(event.partner)} no longer had the cards`];
    case "trade_withdrawn":
      return ["withdrew the offer"];
  }
}
