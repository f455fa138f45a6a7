/** Who came where, with each game's own breakdown. */

import { avatar } from "../controls.js";
import { el, spoken } from "../dom.js";
import { emblem } from "../emblems.js";
import { isolated } from "../errors.js";
import { icon } from "../icons.js";
import { listed } from "../words.js";

/** @typedef {import("./stage.js").Stage} Stage */

const PLACES = ["1st", "2nd", "3rd"];

/** "You win!", "Ada wins" or "Ada and Bo share the win". @param {Stage} stage */
export function verdict({ state, seats }) {
  const winners = (state?.result ?? []).filter(({ place }) => place === 1).map(({ seat }) => seat);
  const names = listed(winners.map((seat) => seats[seat].name));
  if (winners.length > 1) return `${names} share the win`;
  return winners[0] === state?.seat ? "You win!" : `${names} wins`;
}

/** Each row has `data-seat`, and a `.standing-note` for more about that player. @param {Stage} stage */
export function standings({ state, seats, game }) {
  if (!state?.result) return [];
  const rows = state.result
    .toSorted((a, b) => a.place - b.place)
    .map((standing) => {
      const { seat, place, score } = standing;
      const ordinal = PLACES[place - 1] ?? `${place}th`;
      return el(
        "li",
        { class: place === 1 ? "standing is-winner" : "standing", "data-seat": seat },
        el("span", { class: "standing-place" }, place === 1 && icon("trophy"), ordinal),
        el(
          "span",
          { class: "standing-name" },
          emblem(seat),
          seats[seat].avatar && avatar(seats[seat]),
          el("bdi", {}, seats[seat].name),
          seat === state.seat && el("small", { class: "chip" }, "you"),
          el("span", { class: "standing-note" }),
        ),
        el("span", { class: "standing-score" }, score, spoken(" points")),
        el(
          "div",
          { class: "standing-breakdown" },
          isolated(() => game.breakdown(standing, state)),
        ),
      );
    });
  return [el("ol", { class: "standings" }, rows), isolated(() => game.summary?.(state))];
}
