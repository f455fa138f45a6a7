/** Choosing whom the robber steals from. */

import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { plural } from "../../shell/words.js";
import { pieceSymbol } from "../art.js";
import { card } from "../cards.js";
import { hexName } from "../words.js";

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
        el("b", {}, `Rob ${table.name(victim)}`),
        el("span", {}, `${plural(cards, "card")} · ${plural(points, "point")}`),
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
  const place = hexName(board.hexes[hex]);
  const dialog = openDialog({
    title: "Steal a card",
    body: [
      el(
        "p",
        { class: "island-lede" },
        pieceSymbol("robber"),
        `The robber moves to ${place}. You take one card, at random, from a player who has built there.`,
      ),
      el("div", { class: "island-victims" }, candidates),
    ],
    footer: button("Choose another hex", () => dialog.close(), { kind: "quiet" }),
  });
  return dialog;
}
