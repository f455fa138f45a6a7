/** What several parts of an event's page say of it. */

import { choiceLabel } from "../shell/controls.js";
import { isSlow } from "../shell/days.js";
import { gettext, ngettext, number } from "../shell/words.js";

/** @import { Catalog } from "../shell/messages.js" */
/** @import { GameNight } from "./types.js" */

/** @param {{options: Record<string, unknown>}} plan */
export const isLeague = ({ options }) => isSlow(options);

/** @param {GameNight} event @param {number} round */
export const roundName = ({ rounds }, round) =>
  round > rounds ? gettext("The final") : gettext("Round {round} of {rounds}", { round, rounds });

/** @param {number} points */
export const figure = (points) => number(points, { maximumFractionDigits: 1 });

/** @param {GameNight} event */
export function stage(event) {
  const count = event.people.filter(({ state }) => state === "in").length;
  const { round, rounds } = event;
  if (event.closed) return gettext("A moderator closed this event");
  return {
    signing_up: ngettext("{count} person has signed up", "{count} people have signed up", count),
    playing: roundName(event, event.round),
    between_rounds: gettext("Round {round} of {rounds} is over", { round, rounds }),
    finished: event.round ? gettext("Final results") : gettext("This event was called off"),
  }[event.status];
}

/** What someone is signing up to. @param {GameNight} event @param {Catalog} catalog */
export function terms(event, { room_options }) {
  const { title, game_title, board_name, rounds, options } = event;
  const timers = room_options.filter(({ name }) => name === "turn_timer");
  return [
    title && game_title,
    board_name,
    event.final
      ? ngettext("{count} round and a final", "{count} rounds and a final", rounds)
      : ngettext("{count} round", "{count} rounds", rounds),
    ...timers.map((timer) =>
      gettext("{option}: {value}", {
        option: timer.label,
        value: choiceLabel(timer, options.turn_timer),
      }),
    ),
    event.duplicate && gettext("Duplicate play"),
  ].filter(Boolean);
}
