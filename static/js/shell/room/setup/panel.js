/** What the lobby will play: the game, its board, and the other options folded away. */

import { el, redraw } from "../../dom.js";
import { gettext } from "../../words.js";
import {
  drawSetUp,
  gameField,
  optionSettings,
  setting,
  visibilitySetting,
} from "../panels/settings.js";
import { boardField, gameIn } from "../store.js";
import { boardChoices } from "./boards.js";
import { isChanged, otherOptions, termChip } from "./terms.js";
import { askToUnseat, whoWouldGo } from "./unseating.js";

/** @import { BoardChoice, CatalogGame } from "../../messages.js" */
/** @import { Configure } from "../panels/settings.js" */
/** @import { RoomContext } from "../store.js" */

/** @param {RoomContext} context */
export function setUpPanel(context) {
  const { catalog, now } = context;
  const main = el("div", { class: "fields" });
  const changed = el("span", { class: "changed-options" });
  const others = el("div", { class: "fields" });
  const summary = el("summary", {}, gettext("More options"), " ", changed);

  function update() {
    const { game, options } = now().room;
    const fields = otherOptions(catalog, game);
    drawSetUp(main, context, (configure, putBack) => mainChoices(context, configure, putBack));
    drawSetUp(others, context, (configure) => optionSettings(context, fields, configure));
    redraw(changed, [game, options], () =>
      fields.filter((field) => isChanged(field, options)).map((field) => termChip(field, options)),
    );
  }

  return { parts: [main, el("details", { class: "more-options" }, summary, others)], update };
}

/** @param {RoomContext} context @param {Configure} configure @param {() => void} putBack */
function mainChoices(context, configure, putBack) {
  const { catalog, now } = context;
  const { room, you } = now();
  const game = gameIn(catalog, room.game);
  const boards = boardField(game);

  /** @param {CatalogGame} next @param {BoardChoice} [board] Without it, the game's usual one. */
  async function change(next, board) {
    const field = boardField(next);
    const command = (/** @type {BoardChoice | undefined} */ on) => ({
      game: next.key,
      options: field && on ? { [field.name]: on.value } : {},
    });
    const wanted = board ?? { label: next.title, max_seats: next.max_seats };
    const going = whoWouldGo(now().room, wanted.max_seats);
    if (going.length === 0) return configure(command(board));

    const seated = now().room.seats.length;
    const roomier = board ? undefined : field?.choices.find((each) => each.max_seats >= seated);
    const usual = field?.choices.find(({ value }) => value === field.default);
    const answer = await askToUnseat(going, board ?? usual ?? wanted, roomier);
    if (answer === null) return putBack();
    if (answer === "roomier") return configure(command(roomier));
    return configure({ ...command(board), unseat: going.flatMap(({ player }) => player ?? []) });
  }

  return [
    setting(context, gameField(catalog), game.key, (key) => change(gameIn(catalog, String(key)))),
    boards && boardChoices(boards, room, you.host && ((board) => change(game, board))),
    visibilitySetting(context, configure),
  ];
}
