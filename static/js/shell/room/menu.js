/** The table's menu: this browser's preferences, and everything about the room. */

import { openFeedback } from "../../records/reports.js";
import { isSignedIn, signInButton } from "../../records/sign-in.js";
import { button, choiceField } from "../controls.js";
import { ask, openDialog } from "../dialog.js";
import { el, replace } from "../dom.js";
import { icon } from "../icons.js";
import { setTips, tipsAreOn } from "../table/tips.js";
import { currentTheme, setTheme } from "../theme.js";
import { toast } from "../toast.js";
import { canNotify, notificationsAreOn, setNotifications } from "./notifications.js";
import { openPeople } from "./people.js";
import { drawSettings } from "./settings.js";
import { invitation, openTransfer } from "./share.js";

/** @typedef {import("./store.js").RoomContext} RoomContext */

/** @param {RoomContext} context */
export async function leave({ socket, now }) {
  const warning = "A bot takes your seat for the rest of the game, and you can’t take it back.";
  if (now().room.status === "playing" && !(await ask("Leave the game?", warning, "Leave"))) return;
  await socket.send({ type: "leave" });
  location.assign("/");
}

/**
 * @param {RoomContext} context
 * @param {(update: () => void) => void} follow Keeps a dialog up to date with the room.
 */
export function openMenu(context, follow) {
  const { room, you } = context.now();
  const seated = you.access === "seated";
  const mayPause = you.host && room.visibility === "private" && room.status === "playing";

  /** @param {string} label @param {import("../icons.js").IconName} name @param {() => unknown} act */
  const item = (label, name, act) =>
    button(
      label,
      () => {
        dialog.close();
        return act();
      },
      { icon: name },
    );
  const rules = { class: "button", href: `/how-to-play/${room.game}/`, target: "_blank" };
  const items = [
    el("a", rules, icon("help"), "How to play"),
    item("People", "person", () => follow(openPeople(context))),
    item("Invite", "link", () => openDialog({ title: "Invite friends", body: invitation() })),
    item("Room options", "flag", () => follow(openOptions(context))),
    mayPause &&
      (room.paused
        ? item("Resume", "play", () => context.socket.send({ type: "resume" }))
        : item("Pause", "pause", () => context.socket.send({ type: "pause" }))),
    seated && !isSignedIn() && item("Switch device", "phone", () => openTransfer(room)),
    signInButton(),
    item("Send feedback", "send", openFeedback),
    el("a", { class: "button", href: "/" }, icon("home"), "Home"),
    seated && item("Leave game", "leave", () => leave(context)),
  ];
  const dialog = openDialog({
    title: `Room ${room.code}`,
    body: [el("div", { class: "menu" }, items), preferences()],
  });
}

/** @param {RoomContext} context */
function openOptions(context) {
  const fields = el("div", { class: "fields" });
  const update = () => drawSettings(fields, context);
  update();
  openDialog({ title: "Room options", body: fields });
  return update;
}

function preferences() {
  const fields = el("div", { class: "fields preferences" });
  const themes = [
    { value: "auto", label: "Auto" },
    { value: "light", label: "Light" },
    { value: "dark", label: "Dark" },
  ];
  const choices = [
    { value: true, label: "On" },
    { value: false, label: "Off" },
  ];
  const notify = { name: "notify", label: "Notify me on my turn", choices };

  function draw() {
    replace(
      fields,
      choiceField({ name: "theme", label: "Theme", choices: themes }, currentTheme(), (theme) =>
        setTheme(String(theme)),
      ),
      choiceField({ name: "tips", label: "Tips", choices }, tipsAreOn(), (on) => setTips(!!on)),
      canNotify() &&
        choiceField(notify, notificationsAreOn(), async (on) => {
          if ((await setNotifications(!!on)) === on) return;
          toast("Your browser is blocking notifications from this site.", "error");
          draw();
        }),
    );
  }

  draw();
  return fields;
}
