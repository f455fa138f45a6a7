/** A room's options, as the host sets them and as everyone else reads them. */

import { choiceField, choiceLabel } from "../../controls.js";
import { el, redraw, replace } from "../../dom.js";
import { gettext } from "../../words.js";

/** @typedef {import("../../messages.js").OptionField} OptionField */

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
const gameField = ({ games }) => ({
  name: "game",
  label: gettext("Game"),
  choices: games.map(({ key, title }) => ({ value: key, label: title })),
});

/** @param {HTMLElement} parent @param {import("../store.js").RoomContext} context */
export function drawSettings(parent, context) {
  const { room, you } = context.now();
  const build = () => settings(context, () => replace(parent, build()));
  redraw(
    parent,
    [room.game, room.status, room.options, room.next_options, room.visibility, you.host],
    build,
  );
}

/**
 * @param {import("../store.js").RoomContext} context
 * @param {() => void} refused Called to put back a choice that the server did not take.
 */
function settings({ socket, catalog, now }, refused) {
  const { room, you } = now();
  const inLobby = room.status === "lobby";
  const playing = room.status === "playing";
  const ofGame = catalog.games.find(({ key }) => key === room.game)?.options ?? [];

  /** @param {OptionField} usual @param {unknown} present @param {boolean} open @param {boolean} [top] */
  function setting(usual, present, open, top = false) {
    const next = room.next_options[usual.name];
    const help = gettext(
      "{next} from the next game. This one began with strangers, so it stays {present}.",
      { next: choiceLabel(usual, next), present: choiceLabel(usual, present) },
    );
    const field = next === undefined ? usual : { ...usual, help };
    if (you.host && open) {
      return choiceField(field, next ?? present, (chosen) => {
        const change = { [field.name]: chosen };
        const command = top ? change : { options: change };
        socket.send({ type: "configure", ...command }).catch((refusal) => {
          refused();
          throw refusal;
        });
      });
    }
    return el(
      "div",
      { class: "field is-fixed" },
      el("p", {}, el("span", {}, field.label), el("b", {}, choiceLabel(usual, present))),
      field.help && el("p", { class: "help" }, field.help),
    );
  }

  return [
    setting(gameField(catalog), room.game, inLobby, true),
    ...ofGame.map((field) => setting(field, room.options[field.name], inLobby)),
    setting(visibilityField(room.visibility), room.visibility, true, true),
    ...catalog.room_options.map((field) =>
      setting(field, room.options[field.name], !(playing && BETWEEN_GAMES.includes(field.name))),
    ),
  ];
}
