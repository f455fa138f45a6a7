/** A room's options, as the host sets them and as everyone else reads them. */

import { choiceField, choiceLabel } from "../../controls.js";
import { isSlow } from "../../days.js";
import { el, redraw, replace } from "../../dom.js";
import { gettext } from "../../words.js";
import { chosen, gameIn } from "../store.js";

/** @typedef {import("../../messages.js").OptionField} OptionField */
/** @typedef {import("../store.js").RoomContext} RoomContext */
/** @typedef {(command: object) => Promise<unknown>} Configure */

/** They decide whether a game is rated. */
const BETWEEN_GAMES = ["hints", "friendly"];

const WHO_CAN_JOIN = {
  private: gettext("Only people with the code or the link."),
  approval: gettext("Listed on the home page. The host admits each person."),
  public: gettext("Listed on the home page, and open to anyone."),
};

/** @param {import("../../messages.js").Visibility} visibility @returns {OptionField} */
const visibilityField = (visibility) => ({
  name: "visibility",
  label: gettext("Who can join"),
  help: WHO_CAN_JOIN[visibility],
  choices: [
    { value: "private", label: gettext("Private") },
    { value: "approval", label: gettext("Ask first") },
    { value: "public", label: gettext("Public") },
  ],
});

/** @param {import("../../messages.js").Catalog} catalog @returns {OptionField} */
export const gameField = ({ games }) => ({
  name: "game",
  label: gettext("Game"),
  choices: games.map(({ key, title }) => ({ value: key, label: title })),
});

/**
 * Draws again whenever the room's set-up changes, and to put back a choice that was not taken.
 * @param {HTMLElement} parent
 * @param {RoomContext} context
 * @param {(configure: Configure, putBack: () => void) => import("../../dom.js").Child} build
 */
export function drawSetUp(parent, { now, socket }, build) {
  const { room, you } = now();
  const putBack = () => replace(parent, build(configure, putBack));
  /** @type {Configure} */
  const configure = (command) =>
    socket.send({ type: "configure", ...command }).catch((refusal) => {
      putBack();
      throw refusal;
    });
  const setUp = [room.game, room.status, room.options, room.next_options, room.visibility];
  redraw(parent, [setUp, you.host], () => build(configure, putBack));
}

/**
 * @param {RoomContext} context
 * @param {OptionField} usual
 * @param {unknown} present
 * @param {((value: string | number | boolean) => unknown) | false} change False if it is fixed.
 */
export function setting({ now }, usual, present, change) {
  const { room, you } = now();
  const next = room.next_options[usual.name];
  const labels = { next: choiceLabel(usual, next), present: choiceLabel(usual, present) };
  const help =
    isSlow(room.options) && Number(next) < Number(present)
      ? gettext("{next} from the next game. It stays {present} for those who are away.", labels)
      : gettext(
          "{next} from the next game. This one began with strangers, so it stays {present}.",
          labels,
        );
  const field = next === undefined ? usual : { ...usual, help };
  if (you.host && change) return choiceField(field, next ?? present, change);
  return el(
    "div",
    { class: "field is-fixed" },
    el("p", {}, el("span", {}, field.label), el("b", {}, choiceLabel(usual, present))),
    field.help && el("p", { class: "help" }, field.help),
  );
}

/** @param {RoomContext} context @param {Configure} configure */
export function visibilitySetting(context, configure) {
  const { visibility } = context.now().room;
  const change = (/** @type {unknown} */ value) => configure({ visibility: value });
  return setting(context, visibilityField(visibility), visibility, change);
}

/** @param {RoomContext} context @param {OptionField[]} fields @param {Configure} configure */
export function optionSettings(context, fields, configure) {
  const { status, options } = context.now().room;
  return fields.map((field) => {
    const fixed = context.catalog.room_options.includes(field)
      ? status === "playing" && BETWEEN_GAMES.includes(field.name)
      : status !== "lobby";
    const change = (/** @type {unknown} */ value) =>
      configure({ options: { [field.name]: value } });
    return setting(context, field, chosen(field, options), !fixed && change);
  });
}

/** All of them, once the game has started. @param {HTMLElement} parent @param {RoomContext} context */
export function drawSettings(parent, context) {
  const { catalog, now } = context;
  drawSetUp(parent, context, (configure) => [
    setting(context, gameField(catalog), now().room.game, false),
    ...optionSettings(context, gameIn(catalog, now().room.game).options, configure),
    visibilitySetting(context, configure),
    ...optionSettings(context, catalog.room_options, configure),
  ]);
}
