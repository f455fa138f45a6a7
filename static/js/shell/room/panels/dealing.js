/** Starting a game or a rematch, without dealing in someone who has gone home. */

import { button } from "../../controls.js";
import { openDialog } from "../../dialog.js";
import { el } from "../../dom.js";
import { gettext, list } from "../../words.js";
import { peopleAt } from "../store.js";

/** "Bob and Cy have gone", if anyone has. @param {import("../../messages.js").Room} room */
export function whoHasGone(room) {
  const gone = peopleAt(room).filter(({ connected }) => !connected);
  const names = list(gone.map(({ name }) => name));
  if (gone.length === 0) return null;
  return gone.length === 1
    ? {
        title: gettext("{name} has gone", { name: names }),
        sentence: gettext("{name} has gone.", { name: names }),
      }
    : {
        title: gettext("{names} have gone", { names }),
        sentence: gettext("{names} have gone.", { names }),
      };
}

/** @param {import("../store.js").RoomContext} context @param {"start" | "rematch"} type */
export async function deal({ socket, now }, type) {
  const title = whoHasGone(now().room)?.title;
  if (!title) return socket.send({ type });
  /** @param {boolean} bots_for_absent */
  const go = (bots_for_absent) => () => {
    dialog.close();
    return socket.send({ type, bots_for_absent });
  };
  const dialog = openDialog({
    title,
    body: el(
      "p",
      {},
      gettext("If they keep their seats, the game will wait for them on their turns."),
    ),
    footer: [
      button(gettext("Keep their seats"), go(false), { "data-spends": true }),
      button(gettext("Give them to bots"), go(true), { icon: "bot", kind: "primary" }),
    ],
  });
}
