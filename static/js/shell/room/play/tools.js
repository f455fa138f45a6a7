/** The bar of buttons above a live table. */

import { button, iconButton } from "../../controls.js";
import { orReload } from "../../deferred.js";
import { el, redraw, replace, setAttributes, spoken } from "../../dom.js";
import { icon } from "../../icons.js";
import { isMuted, setMuted } from "../../sound.js";
import { gettext } from "../../words.js";
import { openPeople, spectatorCount } from "../panels/people.js";
import { paceButton } from "./pace.js";
import { takeBackButton } from "./take-back.js";

/**
 * @param {import("../store.js").RoomContext} context
 * @param {import("../../table/stage.js").Stage} stage
 * @param {HTMLElement} hintButton
 */
export function tableTools(context, stage, hintButton) {
  const { now, chat } = context;
  const { layout } = stage;
  const watching = el("span", { class: "watching" });
  const stakes = el("span", { class: "table-stakes" });
  const pace = paceButton(context);
  const takeBack = takeBackButton(context);
  /** @type {(() => void) | undefined} */
  let updateDialog;

  const follow = (/** @type {() => void} */ update) => {
    updateDialog = update;
  };
  const showPeople = () => follow(openPeople(context));
  let menuComing = false;
  async function showMenu() {
    if (menuComing) return;
    menuComing = true;
    const { openMenu } = await orReload(import("./menu.js"));
    menuComing = false;
    // The table may have closed meanwhile.
    if (layout.tools.isConnected) openMenu(context, stage, follow);
  }
  const openChat = () => {
    chat.showAlone(true);
    layout.unfold(true);
  };
  const rules = {
    href: `/how-to-play/${now().room.game}/?room=${now().room.code}`,
    target: "_blank",
    title: gettext("How to play"),
  };
  layout.bar.prepend(
    button([spoken(`${gettext("Open the chat.")} `), chat.latest], openChat, {
      class: "chat-peek",
      "data-means": "chat",
    }),
  );
  replace(
    layout.tools,
    stakes,
    watching,
    pace.control,
    takeBack.control,
    hintButton,
    el(
      "a",
      { class: "icon-button roomy", "aria-label": gettext("How to play"), ...rules },
      icon("help"),
    ),
    soundButton(),
    iconButton("menu", gettext("Menu"), showMenu),
  );

  function update() {
    const { room } = now();
    const { spectators, rated } = room;
    // Nobody expects a game against bots alone to be rated.
    const amongPeople = room.seats.filter(({ player }) => player != null).length > 1;
    redraw(stakes, [rated, amongPeople, room.practice], () => {
      if (room.practice) return el("span", { class: "chip roomy" }, gettext("Practice"));
      const label = rated ? gettext("Rated") : gettext("Unrated");
      const look = {
        kind: rated ? "tool is-rated" : "tool",
        title: rated ? gettext("Rated game") : gettext("Unrated game"),
        "data-key": "stakes",
      };
      return (
        amongPeople &&
        button(el("span", {}, label), showPeople, { icon: rated ? "trophy" : "unrated", ...look })
      );
    });
    pace.update();
    takeBack.update();
    updateDialog?.();
    redraw(watching, spectators, () => {
      const label = spectatorCount(spectators);
      const look = { kind: "tool", "aria-label": label, title: label };
      return spectators > 0 && button(spectators, showPeople, { icon: "eye", ...look });
    });
  }

  return { update, showPeople };
}

function soundButton() {
  const control = iconButton("sound", gettext("Mute sounds"), () => {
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
