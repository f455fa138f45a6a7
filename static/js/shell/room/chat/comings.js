/** Tells of people coming and going: departures, stand-ins, returns and new hosts. */

import { el } from "../../dom.js";
import { icon } from "../../icons.js";
import { toast } from "../../toast.js";
import { gettext } from "../../words.js";

/** @typedef {import("../../messages.js").Notice} Notice */

/** A return is logged while its own page is connecting, so that page finds it in the history. */
const JUST_NOW_SECONDS = 15;

/** @type {Record<Notice["kind"], {icon: import("../../icons.js").IconName, they: (name: string) => string, you: string}>} */
const KINDS = {
  left: {
    icon: "leave",
    they: (name) => gettext("{name} left.", { name }),
    you: gettext("You left."),
  },
  kicked: {
    icon: "leave",
    they: (name) => gettext("{name} was removed.", { name }),
    you: gettext("You were removed."),
  },
  unseated: {
    icon: "leave",
    they: (name) => gettext("{name} has no seat on the new board.", { name }),
    you: gettext("The host chose a smaller board, and you have no seat on it."),
  },
  dropped: {
    icon: "bot",
    they: (name) => gettext("{name} is away, so a bot is standing in.", { name }),
    you: gettext("You were away, so a bot stood in."),
  },
  returned: {
    icon: "person",
    they: (name) => gettext("{name} is back, and takes over from the bot.", { name }),
    you: gettext("You are back. A bot played for you while you were away."),
  },
  made_host: {
    icon: "flag",
    they: (name) => gettext("{name} is now the host.", { name }),
    you: gettext("You are now the host."),
  },
};

const OVERDUE = {
  they: (/** @type {string} */ name) =>
    gettext("{name} missed two deadlines running, and has left.", { name }),
  you: gettext("You missed two deadlines running, so a bot has your seat."),
};

/** @param {Pick<import("../store.js").RoomContext, "feed" | "now">} context */
export function comingsAndGoings({ feed, now }) {
  let told = 0;

  /** @param {Notice} notice */
  function wordsOf({ kind, player, name, overdue }) {
    const words = overdue ? OVERDUE : KINDS[kind];
    return player === now().you.player ? words.you : words.they(name);
  }

  /** @param {Notice} notice */
  function write(notice) {
    const words = el("i", {}, wordsOf(notice));
    const line = el("p", { class: "log-line log-notice" }, icon(KINDS[notice.kind].icon), words);
    feed.put(`notice-${notice.n}`, notice.at, line);
  }

  /** @param {Notice} notice */
  function tell(notice) {
    if (notice.n <= told) return;
    told = notice.n;
    toast(wordsOf(notice));
  }

  return {
    /** @param {Notice} notice */
    add(notice) {
      if (!(notice.kind in KINDS)) return;
      write(notice);
      tell(notice);
    },
    /** @param {Notice[]} notices */
    reset(notices) {
      feed.clear("notice-");
      const known = notices.filter(({ kind }) => kind in KINDS);
      known.forEach(write);
      const { you, skew } = now();
      const back = known.findLast(
        ({ kind, player }) => kind === "returned" && player === you.player,
      );
      const lost = known.find(({ overdue, player }) => overdue && player === you.player);
      if (lost) tell(lost);
      if (back && Date.now() / 1000 + skew - back.at < JUST_NOW_SECONDS) tell(back);
    },
  };
}
