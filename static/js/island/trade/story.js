/** An offer's one line in the log, with its haggling folded under it. */

import { gettext, list } from "../../shell/words.js";
import { sides } from "./terms.js";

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
    .map((it) => ({ seat: it.seat, ...told(it, name) }));
  const over = turn
    .slice(turn.indexOf(event))
    .some(({ type }) => type === "turn_began" || type === "game_ended");
  const withdrawn = story.some(({ type }) => type === "trade_withdrawn");
  const inVain = event.type !== "trade_made" && (withdrawn || over);
  const line = told(event, name);
  // Translators: {offer} is a line such as "Ada offered…".
  if (inVain) line.says = gettext("{offer}: no deal", { offer: line.says });
  return [
    { seat: event.seat, ...line, key: `trade-${event.offer}`, ...(details.length && { details }) },
  ];
}

/** @param {Haggle} event @param {Namer} name @returns {{says: string, params?: Line["params"]}} */
function told(event, name) {
  switch (event.type) {
    case "trade_offered":
      return {
        says: event.to
          ? gettext("{player} offered {names} {give} for {get}")
          : gettext("{player} offered {give} for {get}"),
        params: { names: event.to && list(event.to.map(name)), ...sides(event) },
      };
    case "trade_countered":
      return { says: gettext("{player} countered with {give} for {get}"), params: sides(event) };
    case "trade_answered":
      return { says: event.accept ? gettext("{player} accepted") : gettext("{player} declined") };
    case "answer_retracted":
      return { says: gettext("{player} took that answer back") };
    case "trade_made":
      return {
        says: gettext("{player} gave {partner} {give} for {get}"),
        params: { partner: name(event.partner), ...sides(event) },
      };
    case "trade_failed":
      return {
        says: gettext("{player} could not trade: {partner} no longer had the cards"),
        params: { partner: name(event.partner) },
      };
    case "trade_withdrawn":
      return { says: gettext("{player} withdrew the offer") };
  }
}
