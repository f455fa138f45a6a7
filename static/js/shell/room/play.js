/** A live game: the stage, with the room's tools, notices and results around it. */

import { button, iconButton } from "../controls.js";
import { el, redraw, replace, setAttributes } from "../dom.js";
import { icon } from "../icons.js";
import { isMuted, setMuted, yourTurnSound } from "../sound.js";
import { Stage } from "../table/stage.js";
import { plural } from "../words.js";
import { keepAwake } from "./attention.js";
import { tickCountdowns } from "./countdown.js";
import { hints } from "./hint.js";
import { linkTo } from "./link.js";
import { openMenu } from "./menu.js";
import { roomNotices, rotateHint } from "./notices.js";
import { notifyTurn } from "./notifications.js";
import { openPeople } from "./people.js";
import { openResults } from "./results.js";
import { gameIn, isMyTurn } from "./store.js";

/**
 * @param {HTMLElement} parent
 * @param {import("./store.js").RoomContext} context
 * @param {import("../contract.js").GameModule} module
 * @param {boolean} justStarted False when the page has come to a game already under way.
 */
export function openTable(parent, context, module, justStarted) {
  const { now, feed, catalog } = context;
  const { game: key, options, seats, code } = now().room;
  const stage = new Stage({ parent, key, module, options, seats, feed, link: linkTo(context) });
  const { layout } = stage;
  const notices = roomNotices(context);
  const hint = hints(context, stage);
  const clock = el("span", { class: "countdown", role: "timer", "aria-label": "Time left" });
  const watching = el("span", { class: "watching" });
  /** @type {(() => void) | undefined} */
  let updateDialog;
  /** @type {ReturnType<typeof openResults> | undefined} */
  let results;
  let wasMyTurn = isMyTurn(now());

  const follow = (/** @type {() => void} */ update) => {
    updateDialog = update;
  };
  const showPeople = () => follow(openPeople(context));
  const rules = { href: `/how-to-play/${key}/`, target: "_blank", title: "How to play" };
  layout.status.after(clock);
  replace(layout.notices, notices.element);
  layout.notes.prepend(hint.element, rotateHint() || "");
  layout.entitle(gameIn(catalog, key).title, code);
  replace(
    layout.tools,
    watching,
    hint.control,
    el("a", { class: "icon-button roomy", "aria-label": "How to play", ...rules }, icon("help")),
    soundButton(),
    iconButton("menu", "Menu", () => openMenu(context, follow)),
  );

  const tick = () => {
    tickCountdowns(layout.element, now().skew);
    notices.update();
  };
  const ticker = setInterval(tick, 250);

  /** @param {import("../contract.js").Move | null} [move] */
  function update(move = null) {
    const { room, state } = now();
    stage.seats = room.seats;
    stage.headline = room.paused ? "The host has paused the game." : null;
    stage.show(state, move);
    const deadline = state.seat === null ? null : room.seats[state.seat].deadline;
    setAttributes(clock, { "data-deadline": deadline, hidden: !deadline });
    tick();
    hint.update();
    updateDialog?.();
    redraw(watching, room.spectators, () => {
      const label = plural(room.spectators, "spectator");
      const look = { kind: "tool", "aria-label": label, title: label };
      return room.spectators > 0 && button(room.spectators, showPeople, { icon: "eye", ...look });
    });
    keepAwake(room.status === "playing");

    const myTurn = isMyTurn(now());
    if (move && myTurn && !wasMyTurn) callPlayer();
    wasMyTurn = myTurn;
    if (state.result) results ??= openResults(context, stage, move !== null);
    results?.update();
  }

  function callPlayer() {
    yourTurnSound();
    notifyTurn(layout.status.textContent ?? "");
  }

  function close() {
    clearInterval(ticker);
    keepAwake(false);
    stage.close();
  }

  update();
  if (justStarted && wasMyTurn) callPlayer();
  return { update, close, stage };
}

function soundButton() {
  const control = iconButton("sound", "Mute sounds", () => {
    setMuted(!isMuted());
    draw();
  });
  function draw() {
    setAttributes(control, { "aria-pressed": isMuted() });
    replace(control, icon(isMuted() ? "muted" : "sound"));
  }
  draw();
  return control;
}
