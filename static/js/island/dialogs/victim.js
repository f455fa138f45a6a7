/** Choosing whom the robber steals from. */

import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { gettext, ngettext } from "../../shell/words.js";
import { pieceSymbol } from "../art.js";
import { card } from "../cards.js";
import { hexName } from "../words/places.js";

const MOST_BACKS = 7;

/**
 * @param {import("../types.js").Table} table
 * @param {import("../types.js").State} state
 * @param {number} hex
 * @param {number[]} victims
 */
export function chooseVictim(table, { board, view }, hex, victims) {
  const candidates = victims.map((victim) => {
    const { cards, points } = view.players[victim];
    const backs = Array.from({ length: Math.min(cards, MOST_BACKS) }, () => card("hidden"));
    return button(
      [
        emblem(victim),
        el("b", {}, gettext("Rob {name}", { name: table.name(victim) })),
        el(
          "span",
          {},
          ngettext("{count} card", "{count} cards", cards),
          " · ",
          ngettext("{count} point", "{count} points", points),
        ),
        el("span", { class: "island-backs" }, backs),
      ],
      () => table.act({ type: "move_robber", hex, victim }),
      {
        class: "island-victim",
        "data-seat": victim,
        "data-key": `victim-${victim}`,
        "data-spends": true,
      },
    );
  });
  const place = hexName(board, hex);
  const dialog = openDialog({
    title: gettext("Steal a card"),
    body: [
      el(
        "p",
        { class: "island-lede" },
        pieceSymbol("robber"),
        gettext(
          "The robber moves to {hex}. You take one card, at random, from a player who has built there.",
          { hex: place },
        ),
      ),
      el("div", { class: "island-victims" }, candidates),
    ],
    footer: button(gettext("Choose another hex"), () => dialog.close(), { kind: "quiet" }),
  });
  return dialog;
}
