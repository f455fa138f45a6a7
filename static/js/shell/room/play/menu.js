/** The table's menu: this browser's preferences, and everything about the room. */

import { openFeedback } from "../../../records/reports.js";
import { isSignedIn, signInButton } from "../../../records/sign-in.js";
import { button, choiceField } from "../../controls.js";
import { isSlow } from "../../days.js";
import { orReload } from "../../deferred.js";
import { openDialog } from "../../dialog.js";
import { el, replace } from "../../dom.js";
import { icon } from "../../icons.js";
import { letterKeys } from "../../presses/shortcuts.js";
import { confirmClicks } from "../../table/targets.js";
import { tipsShown } from "../../table/tips.js";
import { languagePicker } from "../../visitor/language.js";
import { currentTheme, setTheme } from "../../visitor/theme.js";
import { gettext, pgettext } from "../../words.js";
import { notifySwitch } from "../notifications.js";
import { openPeople } from "../panels/people.js";
import { drawSettings } from "../panels/settings.js";
import { invitation, openTransfer, webhookButton } from "../panels/share.js";
import { leave, resign } from "../panels/stakes.js";
import { gameIn } from "../store.js";

/** @typedef {import("../store.js").RoomContext} RoomContext */

/**
 * @param {RoomContext} context
 * @param {import("../../table/stage.js").Stage} stage
 * @param {(update: () => void) => void} follow Keeps a dialog up to date with the room.
 */
export function openMenu(context, stage, follow) {
  const { room, you, state } = context.now();
  const seated = you.access === "seated";
  const mayPause = you.host && room.visibility === "private" && room.status === "playing";
  const takesOrders = isSlow(room.options) && gameIn(context.catalog, room.game).orders.length > 0;

  /** @param {string} label @param {import("../../icons.js").IconName} name @param {() => unknown} act */
  const item = (label, name, act) =>
    button(
      label,
      () => {
        dialog.close();
        return act();
      },
      { icon: name },
    );
  const rules = {
    class: "button",
    href: `/how-to-play/${room.game}/?room=${room.code}`,
    target: "_blank",
  };
  const items = [
    context.inbox?.nextGame(),
    el("a", rules, icon("help"), gettext("How to play")),
    item(gettext("People"), "person", () => follow(openPeople(context))),
    item(pgettext("verb", "Invite"), "link", () =>
      openDialog({ title: gettext("Invite friends"), body: invitation() }),
    ),
    item(gettext("Room options"), "sliders", () => follow(openOptions(context))),
    seated &&
      takesOrders &&
      room.status === "playing" &&
      item(gettext("Standing orders"), "check", async () =>
        (await orReload(import("../slow/orders.js"))).openOrders(context),
      ),
    mayPause &&
      (room.paused
        ? item(gettext("Resume"), "play", () => context.socket.send({ type: "resume" }))
        : item(gettext("Pause"), "pause", () => context.socket.send({ type: "pause" }))),
    seated && !isSignedIn() && item(gettext("Switch device"), "phone", () => openTransfer(room)),
    signInButton(),
    item(gettext("Send feedback"), "send", openFeedback),
    room.arrangement?.kind === "event" &&
      el(
        "a",
        { class: "button", href: room.arrangement.url },
        icon("trophy"),
        gettext("The event"),
      ),
    el("a", { class: "button", href: "/" }, icon("home"), gettext("Home")),
    seated &&
      room.may_claim === state.seat &&
      item(gettext("Claim the win"), "trophy", () => context.socket.send({ type: "claim_win" })),
    seated && room.status === "playing" && item(gettext("Resign"), "flag", () => resign(context)),
    seated && item(gettext("Leave game"), "leave", () => leave(context)),
  ];
  const dialog = openDialog({
    title: gettext("Room {code}", { code: room.code }),
    body: [el("div", { class: "menu" }, items), preferences(stage), languagePicker()],
  });
}

/** @param {RoomContext} context */
function openOptions(context) {
  const fields = el("div", { class: "fields" });
  const update = () => drawSettings(fields, context);
  update();
  const { you, room } = context.now();
  const takesPart = you.host || you.access === "seated";
  const webhook = takesPart && !room.arrangement && webhookButton(context);
  openDialog({ title: gettext("Room options"), body: [fields, webhook] });
  return update;
}

/** @param {import("../../table/stage.js").Stage} stage */
function preferences(stage) {
  const fields = el("div", { class: "fields preferences" });
  const themes = [
    { value: "auto", label: pgettext("theme", "Auto") },
    { value: "light", label: pgettext("theme", "Light") },
    { value: "dark", label: pgettext("theme", "Dark") },
  ];
  const choices = [
    { value: true, label: gettext("On") },
    { value: false, label: gettext("Off") },
  ];
  const forDesks = matchMedia("(any-pointer: fine)").matches ? [confirmClicks, letterKeys] : [];
  const switches = [tipsShown, ...(stage.game.preferences ?? []), ...forDesks];

  function draw() {
    replace(
      fields,
      choiceField(
        { name: "theme", label: gettext("Theme"), choices: themes },
        currentTheme(),
        (theme) => setTheme(String(theme)),
      ),
      switches.map(({ name, label, help, isOn, set }) =>
        choiceField({ name, label, help, choices }, isOn(), (on) => {
          set(on === true);
          stage.draw();
        }),
      ),
      notifySwitch(),
    );
  }

  draw();
  return fields;
}
