/** What the bots' levels are called. A game from outside may have levels of its own. */

import { gettext, pgettext } from "../words.js";

/** @type {Record<string, {name: string, bot: string, add: string} | undefined>} */
const LEVELS = {
  random: {
    name: pgettext("level", "Random"),
    bot: gettext("Random bot"),
    add: gettext("Add random bot"),
  },
  beginner: {
    name: pgettext("level", "Beginner"),
    bot: gettext("Beginner bot"),
    add: gettext("Add beginner bot"),
  },
  expert: {
    name: pgettext("level", "Expert"),
    bot: gettext("Expert bot"),
    add: gettext("Add expert bot"),
  },
  master: {
    name: pgettext("level", "Master"),
    bot: gettext("Master bot"),
    add: gettext("Add master bot"),
  },
  grandmaster: {
    name: pgettext("level", "Grandmaster"),
    bot: gettext("Grandmaster bot"),
    add: gettext("Add grandmaster bot"),
  },
};

/** @param {string} level */
export function levelWords(level) {
  const name = level.charAt(0).toUpperCase() + level.slice(1);
  return (
    LEVELS[level] ?? {
      name,
      bot: gettext("{level} bot", { level: name }),
      add: gettext("Add {level} bot", { level }),
    }
  );
}
