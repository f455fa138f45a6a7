/** Links to hand on: the room's own, and the one that carries a guest to another device. */

import { pageData, request } from "../../api.js";
import { copy } from "../../clipboard.js";
import { button } from "../../controls.js";
import { orReload } from "../../deferred.js";
import { openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { toast } from "../../toast.js";
import { toShare } from "../../visitor/language.js";
import { gettext } from "../../words.js";

/** @typedef {import("../../messages.js").Room} Room */

/** @param {string} url @param {string} label */
function linkField(url, label) {
  const field = el("input", { type: "text", readonly: true, value: url, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const copyLink = async () => {
    if (await copy(field)) toast(gettext("Link copied"), "good");
    else toast(gettext("The link is selected: copy it from there."));
  };
  return el(
    "div",
    { class: "link-field" },
    field,
    button(gettext("Copy link"), copyLink, { icon: "copy" }),
  );
}

export function invitation() {
  /** @type {import("../../messages.js").ListedRoom} */
  const { code, url } = pageData("room-data");
  return ticket({ code, url, kind: gettext("Room code"), named: gettext("Link to this room") });
}

/**
 * A code on a ticket, with its QR code and link.
 * @param {{code: string, url: string, kind: string, named: string}} facts `named` labels the link.
 */
export function ticket({ code, url, kind, named }) {
  const qr = {
    src: `${new URL(url).pathname}/qr.svg`,
    alt: gettext("QR code of the link"),
    width: 132,
    height: 132,
  };
  return el(
    "div",
    { class: "invitation" },
    el(
      "div",
      { class: "admission" },
      el(
        "div",
        {},
        el("p", { class: "eyebrow" }, kind),
        el("p", { class: "room-code" }, code),
        el(
          "p",
          { class: "admission-note" },
          gettext("Friends can type it, scan it or follow the link."),
        ),
      ),
      el("img", qr),
    ),
    linkField(toShare(url), named),
  );
}

/** @param {import("../store.js").RoomContext} context */
export function webhookButton({ now }) {
  const open = async () => {
    const { openWebhookAt } = await orReload(import("../../../app/webhook.js"));
    await openWebhookAt(`/api/rooms/${now().room.code}/webhook`, now().you.host);
  };
  return button(gettext("Post to Discord"), open, { icon: "chat", kind: "quiet small" });
}

/** @param {Room} [room] Where the link leads, if not home. */
export async function openTransfer(room) {
  /** @type {{url: string, qr: string}} */
  const { url, qr } = await request("/api/me/transfer", { room: room?.code });
  openDialog({
    title: gettext("Continue on another device"),
    body: [
      el("p", {}, gettext("Scan this there, or open the link. It works once, for 15 minutes.")),
      el("img", { class: "transfer-code", src: qr, alt: gettext("QR code of your one-time link") }),
      linkField(url, gettext("Your one-time link")),
      el(
        "p",
        { class: "help" },
        gettext("Keep it private: whoever opens it gets your seat and your cards."),
      ),
    ],
  });
}
