/** Who came where, with each game's own breakdown. */

import { avatar } from "../controls.js";
import { el } from "../dom.js";
import { emblem } from "../emblems.js";
import { isolated } from "../errors.js";
import { icon } from "../icons.js";
import { gettext, list, pgettext } from "../words.js";
import { levelWords } from "./levels.js";
import { inPoints, within } from "./sentence.js";

/** @typedef {import("./stage.js").Stage} Stage */

const PLACES = [pgettext("place", "1st"), pgettext("place", "2nd"), pgettext("place", "3rd")];

/** @param {number} place */
export function ordinal(place) {
  // Translators: a place from the fourth on.
  return PLACES[place - 1] ?? pgettext("place", "{place}th", { place });
}

/** "You win!", "Ada wins" or "Ada and Bo share the win". @param {Stage} stage */
export function verdict({ state, seats }) {
  const winners = (state?.result ?? []).filter(({ place }) => place === 1).map(({ seat }) => seat);
  const names = list(winners.map((seat) => seats[seat].name));
  if (winners.length > 1) return gettext("{names} share the win", { names });
  return winners[0] === state?.seat ? gettext("You win!") : gettext("{name} wins", { name: names });
}

/** Each row has `data-seat`, and a `.standing-note` for more about that player. @param {Stage} stage */
export function standings({ state, seats, game }) {
  if (!state?.result) return [];
  const rows = state.result
    .toSorted((a, b) => a.place - b.place)
    .map((standing) => {
      const { seat, place, score } = standing;
      const level = !seats[seat].stand_in && seats[seat].bot;
      return el(
        "li",
        { class: place === 1 ? "standing is-winner" : "standing", "data-seat": seat },
        el("span", { class: "standing-place" }, place === 1 && icon("trophy"), ordinal(place)),
        el(
          "span",
          { class: "standing-name" },
          emblem(seat),
          seats[seat].avatar && avatar(seats[seat]),
          el("bdi", {}, seats[seat].name),
          level && el("small", { class: "chip" }, levelWords(level).bot),
          seat === state.seat && el("small", { class: "chip" }, pgettext("after a name", "you")),
          el("span", { class: "standing-note" }),
        ),
        el("span", { class: "standing-score" }, within(inPoints(score), score)),
        el(
          "div",
          { class: "standing-breakdown" },
          isolated(() => game.breakdown(standing, state)),
        ),
      );
    });
  return [el("ol", { class: "standings" }, rows), isolated(() => game.summary?.(state))];
}
