/** A live game: the stage, with the room's tools, notices and results around it. */

import { isSlow } from "../../days.js";
import { Deferred, orReload } from "../../deferred.js";
import { closeDialogs, setDialogTools } from "../../dialog.js";
import { yourTurnSound } from "../../sound.js";
import { Stage } from "../../table/stage.js";
import { toast } from "../../toast.js";
import { gettext } from "../../words.js";
import { keepAwake } from "../attention.js";
import { notifyTurn } from "../notifications.js";
import { gameIn, isMyTurn } from "../store.js";
import { automaticMoves } from "./automatic.js";
import { ownCountdown, tickCountdowns } from "./countdown.js";
import { hints } from "./hint.js";
import { Link } from "./link.js";
import { roomNotices, rotateHint } from "./notices.js";
import { tableTools } from "./tools.js";

/** @typedef {"started" | "under way" | "rewound"} Arrival How the page has come to the game. */

/** By this many moves for each seat the opening is over, and any move fetches the ending's code. */
const OPENING_MOVES = 2;

async function loadEnding() {
  const [{ playFinale }, { openResults }] = await Promise.all([
    import("../../table/finale.js"),
    import("./results.js"),
  ]);
  return { playFinale, openResults };
}

/**
 * @param {HTMLElement} parent
 * @param {import("../store.js").RoomContext} context
 * @param {import("../../contract.js").GameModule} module
 * @param {Arrival} arrival
 * @param {import("../screens.js").Interlude} interlude
 */
export function openTable(parent, context, module, arrival, interlude) {
  const { now, feed, catalog, socket, chat } = context;
  const { game: key, options, seats, code } = now().room;
  const link = new Link(context);
  const stage = new Stage({ parent, key, module, options, seats, feed, link });
  const { layout } = stage;
  const hint = hints(context, stage);
  const tools = tableTools(context, stage, hint.control);
  const notices = roomNotices(context, stage, link, tools.showPeople);
  // Or an automatic roll would keep the player from going back a second turn.
  const leftToPlayer = arrival === "rewound" ? now().state.seq : -1;
  const answerForPlayer = automaticMoves(stage, link, socket, leftToPlayer);
  /** @type {ReturnType<typeof import("./results.js").openResults> | undefined} */
  let results;
  /** @type {(() => void) | undefined} */
  let stopFinale;
  let wasMyTurn = isMyTurn(now());
  let sawItPlayed = false;
  let closed = false;
  const ending = new Deferred({ refresh: () => closed || endIfOver() }, loadEnding);
  /** Once the game is a slow one. @type {Promise<() => void> | undefined} */
  let aids;

  layout.statusLine.before(ownCountdown());
  layout.notes.prepend(notices.element, context.aside, hint.element, rotateHint() || "");
  layout.entitle(gameIn(catalog, key).title, code);
  setDialogTools((required) => [ownCountdown(), required && hint.dialogControl()]);
  stage.onDraw = () => {
    answerForPlayer();
    if (isSlow(now().room.options)) {
      aids ??= orReload(import("../slow/aids.js")).then(({ slowAids }) =>
        slowAids(context, { stage, link, module, interlude }),
      );
    }
    aids?.then((redraw) => stage.state && redraw());
  };

  const tick = () => {
    tickCountdowns(now());
    notices.update();
  };
  const ticker = setInterval(tick, 250);

  /** @param {import("../../contract.js").Move | null} [move] */
  function update(move = null) {
    const { room, state } = now();
    stage.reseat(room.seats);
    stage.headline = room.paused ? gettext("The host has paused the game.") : null;
    stage.show(state, move);
    tick();
    hint.update();
    tools.update();
    keepAwake(room.status === "playing" && !isSlow(room.options));

    const myTurn = isMyTurn(now()) && !answerForPlayer();
    if (move && myTurn && !wasMyTurn) callPlayer();
    wasMyTurn = myTurn;
    if (state.result || (move && state.seq >= OPENING_MOVES * seats.length)) ending.fetch();
    endIfOver();
    sawItPlayed ||= room.status === "playing";
    results?.update();
  }

  function endIfOver() {
    if (!now().state.result || !ending.part || results || stopFinale) return;
    const { playFinale, openResults } = ending.part;
    const justEnded = sawItPlayed;
    const showResults = () => {
      results = openResults(context, stage, justEnded);
    };
    if (!justEnded || document.hidden) return showResults();
    closeDialogs();
    stopFinale = playFinale(stage, showResults);
  }

  function callPlayer() {
    yourTurnSound();
    notifyTurn(layout.status.textContent ?? "", isSlow(now().room.options));
  }

  function close() {
    closed = true;
    clearInterval(ticker);
    stopFinale?.();
    link.waiting?.recall.abort();
    keepAwake(false);
    setDialogTools(() => []);
    chat.showAlone(false);
    stage.close();
  }

  update();
  if (arrival === "started" && wasMyTurn) callPlayer();
  if (arrival === "rewound") toast(gettext("The turn has been taken back."));
  return { update, close, stage, recordChanged: () => results?.recordChanged() };
}
