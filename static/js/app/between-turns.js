/** What a room adds for someone who plays by the day, or has other games. Nobody else fetches it. */

import { isSignedIn } from "../records/sign-in.js";
import { posting, Refusal, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { isSlow } from "../shell/days.js";
import { orReload } from "../shell/deferred.js";
import { el, redraw } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { recall, remember } from "../shell/prefs.js";
import { setCount } from "../shell/room/attention.js";
import { notice } from "../shell/room/play/notices.js";
import { isMyTurn } from "../shell/room/store.js";
import { gettext, ngettext } from "../shell/words.js";
import { setBadge, watchInbox } from "./inbox.js";
import { canNotify, mustInstall, setNotifications } from "./worker.js";

/** @typedef {{code: string, your_turn: boolean}} MyRoom */
/** @typedef {ReturnType<typeof betweenTurns>} BetweenTurns */

/** "Not now" lasts this long. */
const ASK_AGAIN_MS = 14 * 24 * 60 * 60 * 1000;

const dialogs = () => orReload(import("./dialogs.js"));

/** @param {import("../shell/room/store.js").RoomContext} context */
export function betweenTurns({ now, aside }) {
  const { code } = now().room;
  /** The other games that wait, from the one that follows this in the inbox. @type {string[]} */
  let others = [];
  let hasLooked = false;
  let wasMyTurn = isMyTurn(now());
  /** What the server was last told. @type {boolean | undefined} */
  let hidden;
  const playsByTheDay = () => now().you.access === "seated" && isSlow(now().room.options);

  async function look() {
    try {
      /** @type {{rooms: MyRoom[]}} */
      const { rooms } = await request("/api/me");
      const waiting = rooms.filter((room) => room.your_turn).map((room) => room.code);
      const here = waiting.indexOf(code);
      others = [...waiting.slice(here + 1), ...waiting.slice(0, Math.max(here, 0))];
      hasLooked = true;
      update();
    } catch (error) {
      // The table says when the site can't be reached.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** A page that is out of sight keeps its socket, which would otherwise silence every push. */
  function reportSight() {
    if (!playsByTheDay() || hidden === document.hidden) return;
    hidden = document.hidden;
    const sayAgain = () => {
      hidden = undefined;
    };
    fetch(`/api/rooms/${code}/sight`, { ...posting({ hidden }), keepalive: true })
      .then(({ ok }) => ok || sayAgain())
      .catch(sayAgain);
  }

  /** @param {string} [kind] */
  function nextGame(kind = "") {
    const link = { class: `button ${kind}`, href: `/r/${others[0]}`, "data-key": "next-game" };
    return others.length > 0 && el("a", link, icon("arrow"), gettext("Next game"));
  }

  function waitingNotice() {
    const text = ngettext(
      "{count} other game is waiting for you.",
      "{count} other games are waiting for you.",
      others.length,
    );
    return notice("cards", text, nextGame("primary small"));
  }

  function update() {
    const myTurn = isMyTurn(now());
    if (wasMyTurn && !myTurn && playsByTheDay()) look();
    wasMyTurn = myTurn;
    reportSight();
    const count = others.length + Number(myTurn);
    // On its own, "Your turn!" says it.
    setCount(others.length && count);
    if (hasLooked) setBadge(count);
    // Nothing interrupts a turn, or a game that is being played at one sitting.
    const free = !myTurn && (playsByTheDay() || now().room.status !== "playing");
    const mayAsk = free && playsByTheDay() && now().room.status !== "finished";
    const question = mayAsk ? nextQuestion() : null;
    redraw(aside, [free && others, question?.name], () => [
      free && others.length > 0 && waitingNotice(),
      question?.(update),
    ]);
  }

  document.addEventListener("visibilitychange", reportSight);
  watchInbox(look);
  look();
  return { update, nextGame };
}

/** One at a time, each until it is answered. */
function nextQuestion() {
  const undecided = canNotify() ? Notification.permission !== "denied" : mustInstall();
  const lately = Date.now() - Number(recall("notify-asked")) < ASK_AGAIN_MS;
  if (!isSignedIn() && !recall("guest-told")) return guestNotice;
  return undecided && !recall("notify") && !lately ? notifyNotice : null;
}

/** @param {() => void} answered */
function guestNotice(answered) {
  const done = () => {
    remember("guest-told", "yes");
    answered();
  };
  const keep = () => {
    done();
    return dialogs().then(({ openKeepSeats }) => openKeepSeats());
  };
  return notice("person", gettext("You are a guest, so your seats live in this browser."), [
    button(gettext("Got it"), done, { kind: "small", "data-key": "guest-told" }),
    button(gettext("Keep them"), keep, { kind: "primary small" }),
  ]);
}

/** @param {() => void} answered */
function notifyNotice(answered) {
  const done = () => {
    remember("notify-asked", String(Date.now()));
    answered();
  };
  const agree = async () =>
    canNotify() ? setNotifications(true).then(done) : (await dialogs()).openInstall();
  return notice("bell", gettext("Shall this device tell you when it’s your turn?"), [
    button(gettext("Not now"), done, { kind: "small" }),
    button(gettext("Notify me"), agree, { kind: "primary small" }),
  ]);
}
