/** Slow games, whose clocks run for days. */

import { gettext, ngettext, number } from "./words.js";

const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** @param {Record<string, unknown>} options A room's. */
export const isSlow = (options) => Number(options.turn_timer) >= DAY;

/** "2 days 5 hours", "5 hours" or "40 minutes". It never says more than is left. @param {number} seconds */
export function timeLeft(seconds) {
  if (seconds < MINUTE) return gettext("under a minute");
  if (seconds < HOUR)
    return ngettext("{count} minute", "{count} minutes", Math.floor(seconds / MINUTE));
  const [wholeDays, wholeHours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  const days = ngettext("{count} day", "{count} days", wholeDays);
  const hours = ngettext("{count} hour", "{count} hours", wholeHours);
  // Translators: A length of time, such as "2 days 5 hours".
  if (wholeDays && wholeHours) return gettext("{days} {hours}", { days, hours });
  return wholeDays ? days : hours;
}

/** "2d 5h" or "5h 40m", for a clock with little room. @param {number} seconds At least an hour. */
export function briefly(seconds) {
  const units = {
    day: seconds / DAY,
    hour: (seconds % DAY) / HOUR,
    minute: (seconds % HOUR) / MINUTE,
  };
  return Object.entries(units)
    .slice(seconds < DAY ? 1 : 0)
    .slice(0, 2)
    .filter(([, count]) => count >= 1)
    .map(([unit, count]) =>
      number(Math.floor(count), { style: "unit", unit, unitDisplay: "narrow" }),
    )
    .join(" ");
}
