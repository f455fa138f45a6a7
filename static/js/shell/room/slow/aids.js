/** What a table adds for a slow game. It is fetched only for one. */

import { button, iconButton } from "../../controls.js";
import { isSlow } from "../../days.js";
import { orReload } from "../../deferred.js";
import { el, redraw } from "../../dom.js";
import { loadSheet } from "../../table/load.js";
import { gettext } from "../../words.js";
import { notice } from "../play/notices.js";
import { gameIn, isMyTurn } from "../store.js";
import { openOrders } from "./orders.js";
import { lastTurnEnd, recap } from "./recap.js";
import { chooseWait } from "./waiting.js";

/** @import { GameModule } from "../../contract.js" */
/** @import { Stage } from "../../table/stage.js" */
/** @import { Link } from "../play/link.js" */
/** @import { Interlude } from "../screens.js" */
/** @import { RoomContext } from "../store.js" */

/** @type {Promise<unknown> | undefined} */
let sheet;

/**
 * Gives a function to call after each drawing.
 * @param {RoomContext} context
 * @param {{stage: Stage, link: Link, module: GameModule, interlude: Interlude}} table
 */
export async function slowAids(context, { stage, link, module, interlude }) {
  sheet ??= loadSheet("table/slow");
  await sheet;
  const { now, socket, catalog } = context;
  const memory = link.memory.game;
  const element = el("div", { class: "notices slow-notices" });
  /** The last move that was made while the page was closed, hidden or cut off. */
  let missedUntil = now().state.seq;
  let drawn = missedUntil;
  stage.layout.notes.querySelector(".notices")?.after(element);
  link.chooseWait = (asked) => chooseWait(context, link.memory.room, asked);

  /** @param {string} name @param {unknown} value */
  const remember = (name, value) => () => {
    memory.set(name, value);
    stage.layout.status.focus({ preventScroll: true });
    update();
  };

  /** @param {number} seq */
  async function playBack(seq) {
    const [{ positions = [] }, { openPlayBack }] = await Promise.all([
      socket.send({ type: "look_back", seq }),
      orReload(import("./play-back.js")),
    ]);
    // A second press, or a new game, may have closed this table meanwhile.
    if (!stage.state) return;
    const moves = [...stage.log.moves];
    interlude((parent, done) => openPlayBack(parent, context, { module, positions, moves, done }));
  }

  function offerOrders() {
    const text = gettext("Standing orders can make small moves for you, and save you a visit.");
    return notice("sliders", text, [
      button(gettext("Choose"), () => openOrders(context), { kind: "small", "data-key": "orders" }),
      iconButton("close", gettext("Dismiss"), remember("orders-offered", true)),
    ]);
  }

  function update() {
    const { room, you, state } = now();
    const { moves } = stage.log;
    if (document.hidden || state.seq > drawn + 1) missedUntil = state.seq;
    drawn = state.seq;
    const playing = state.seat !== null && room.status === "playing" && isSlow(room.options);
    const since = lastTurnEnd(moves, state.seat);
    const unseen = Math.max(since, memory.get("caught-up") ?? 0) < missedUntil;
    const missed = playing && unseen && moves.length > since && moves.length;
    const lastChance = playing && you.last_chance;
    const hasOrders = gameIn(catalog, room.game).orders.length > 0;
    const idle = playing && since > 0 && !missed && !isMyTurn(now());
    const suggests = idle && hasOrders && !you.orders && !memory.get("orders-offered");
    redraw(element, [missed, lastChance, suggests], () => [
      lastChance &&
        notice(
          "warning",
          gettext("You missed a deadline. If you miss the next one too, you leave the game."),
          null,
        ),
      missed && recap(stage, since, () => playBack(since), remember("caught-up", state.seq)),
      suggests && offerOrders(),
    ]);
  }

  update();
  return update;
}
