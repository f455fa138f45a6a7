/** Starting a game or a rematch, without dealing in someone who has gone home. */

import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { el } from "../dom.js";
import { listed } from "../words.js";
import { peopleAt } from "./store.js";

/** "Bob and Cy have gone", if anyone has. @param {import("../messages.js").Room} room */
export function whoHasGone(room) {
  const gone = peopleAt(room).filter(({ connected }) => !connected);
  const names = listed(gone.map(({ name }) => name));
  return gone.length > 0 && `${names} ${gone.length > 1 ? "have" : "has"} gone`;
}

/** @param {import("./store.js").RoomContext} context @param {"start" | "rematch"} type */
export async function deal({ socket, now }, type) {
  const title = whoHasGone(now().room);
  if (!title) return socket.send({ type });
  /** @param {boolean} bots_for_absent */
  const go = (bots_for_absent) => () => {
    dialog.close();
    return socket.send({ type, bots_for_absent });
  };
  const dialog = openDialog({
    title,
    body: el("p", {}, "If they keep their seats, the game will wait for them on their turns."),
    footer: [
      button("Keep their seats", go(false), { "data-spends": true }),
      button("Give them to bots", go(true), { icon: "bot", kind: "primary" }),
    ],
  });
}
