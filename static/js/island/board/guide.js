/** Says what is on the island: for the hex or port pointed at, and all of it for screen readers. */

import { el, redraw } from "../../shell/dom.js";
import { withSemicolons } from "../../shell/table/sentence.js";
import { gettext, list, ngettext, number, pgettext } from "../../shell/words.js";
import { pieceSymbol, symbol } from "../art.js";
import { aNumber } from "../words/names.js";
import { edgeName, hexName, vertexName } from "../words/places.js";
import { SAID } from "../words/resources.js";

/** @typedef {import("../types.js").State} State */

export class Guide {
  /** @type {Element | null} */
  #subject = null;
  /** @type {State | null} */
  #state = null;
  note = el("div", { class: "island-note", "aria-hidden": true });
  #shape = el("p");
  #hexes = el("ul");
  #pieces = el("ul");
  description = el(
    "section",
    { class: "visually-hidden", "aria-label": gettext("The island") },
    this.#shape,
    this.#hexes,
    this.#pieces,
  );

  /** @param {SVGSVGElement} picture @param {(seat: number) => string} name */
  constructor(picture, name) {
    this.name = name;
    /** @param {Event} event */
    const subjectOf = ({ target }) =>
      target instanceof Element ? target.closest("[data-hex], [data-port]") : null;
    picture.addEventListener("pointerover", (event) => {
      if (event.pointerType === "mouse") this.#show(subjectOf(event));
    });
    picture.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse") this.#show(null);
    });
    picture.addEventListener("click", (event) => this.#show(subjectOf(event)));
    this.note.addEventListener("click", () => this.#show(null));
  }

  /** @param {State} state */
  render(state) {
    const { board, view } = state;
    const moved = this.#state?.seq !== state.seq;
    this.#state = state;
    // A finger never leaves a hex as a mouse does, so its note lasts until the next move.
    this.#show(moved && matchMedia("(hover: none)").matches ? null : this.#subject);
    redraw(this.#shape, board.hexes.length, () => shapeOf(board));
    redraw(this.#hexes, view.robber, () =>
      board.hexes.map((_, hex) => el("li", {}, hexFacts(state, hex).join(". "))),
    );
    redraw(this.#pieces, [view.buildings, view.roads], () =>
      view.players.map((_, seat) =>
        el(
          "li",
          {},
          gettext("{name}: {pieces}", { name: this.name(seat), pieces: holdings(state, seat) }),
        ),
      ),
    );
  }

  /** @param {Element | null} subject */
  #show(subject) {
    const state = this.#state;
    if (subject !== this.#subject) {
      this.#subject?.classList.remove("is-noted");
      subject?.classList.add("is-noted");
      this.#subject = subject;
    }
    const [hex, port] = ["data-hex", "data-port"].map((name) => subject?.getAttribute(name));
    redraw(this.note, [hex, port, state?.view.robber], () => {
      if (!state || !subject) return null;
      const { resource } = hex ? state.board.hexes[Number(hex)] : state.board.ports[Number(port)];
      const [title, ...lines] = hex ? hexFacts(state, Number(hex)) : portFacts(state, Number(port));
      return [
        hex && !resource ? pieceSymbol("robber") : symbol(resource ?? "bank"),
        el(
          "div",
          {},
          el("strong", {}, title),
          lines.map((line) => el("span", {}, line)),
        ),
      ];
    });
  }
}

/** @param {import("../types.js").Board} board */
function shapeOf({ hexes, water }) {
  const heights = [...new Set(hexes.map(({ y }) => y))];
  const rows = list(heights.map((y) => number(hexes.filter((hex) => hex.y === y).length)));
  return water?.length
    ? gettext("From north to south the hexes lie in rows of {rows}, around a lagoon.", { rows })
    : gettext("From north to south the hexes lie in rows of {rows}.", { rows });
}

/** @param {State} state @param {number} index */
function hexFacts({ board, view }, index) {
  const { resource, number: roll, pips } = board.hexes[index];
  const robbed = view.robber === index;
  if (!resource || !roll) {
    return [
      hexName(board, index, pgettext("terrain", "Desert")),
      robbed ? gettext("Produces nothing; the robber is here") : gettext("Produces nothing"),
    ];
  }
  const { land, name } = SAID[resource];
  const share = number(pips / 36, { style: "percent" });
  // Translators: "Forest: wood on an 8".
  const title = gettext("{land}: {resource} on {roll}", {
    land,
    resource: name,
    roll: aNumber(roll),
  });
  const lines = [
    hexName(board, index, title),
    ngettext(
      "Comes up {count} roll in 36 ({share})",
      "Comes up {count} rolls in 36 ({share})",
      pips,
      { share },
    ),
  ];
  return robbed ? [...lines, gettext("Blocked by the robber")] : lines;
}

/** @param {State} state @param {number} index */
function portFacts({ board }, index) {
  const { rate, resource } = board.ports[index];
  const cards = resource
    ? SAID[resource].some(rate)
    : ngettext("{count} of a kind", "{count} of a kind", rate);
  return [
    resource ? SAID[resource].port(rate) : gettext("{rate}:1 general port", { rate }),
    gettext("Settle at either pier to trade {cards} for any other card", { cards }),
  ];
}

/** @param {State} state @param {number} seat */
function holdings({ board, view }, seat) {
  const pieces = view.buildings.flatMap((it, vertex) => {
    if (it?.seat !== seat) return [];
    const place = vertexName(board, vertex);
    return it.city
      ? gettext("a city by {place}", { place })
      : gettext("a settlement by {place}", { place });
  });
  const roads = view.roads.flatMap((owner, edge) => (owner === seat ? edgeName(board, edge) : []));
  if (roads.length)
    pieces.push(ngettext("roads {where}", "roads {where}", roads.length, { where: list(roads) }));
  return withSemicolons(pieces) || gettext("nothing built yet");
}
