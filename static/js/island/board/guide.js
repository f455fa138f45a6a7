/** Says what is on the island: for the hex or port pointed at, and all of it for screen readers. */

import { el, redraw } from "../../shell/dom.js";
import { capitalised, listed } from "../../shell/words.js";
import { pieceSymbol, symbol } from "../art.js";
import { aNumber, edgeName, odds, portName, terrainOf, vertexName } from "../words.js";

/** @typedef {import("../types.js").State} State */

export class Guide {
  /** @type {Element | null} */
  #subject = null;
  /** @type {State | null} */
  #state = null;
  note = el("div", { class: "island-note", "aria-hidden": true });
  #hexes = el("ul");
  #pieces = el("ul");
  description = el(
    "section",
    { class: "visually-hidden", "aria-label": "The island" },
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
    redraw(this.#hexes, view.robber, () =>
      board.hexes.map((_, hex) => el("li", {}, hexFacts(state, hex).join(". "))),
    );
    redraw(this.#pieces, [view.buildings, view.roads], () =>
      view.players.map((_, seat) => el("li", {}, `${this.name(seat)}: ${holdings(state, seat)}`)),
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

/** @param {State} state @param {number} index */
function hexFacts({ board, view }, index) {
  const hex = board.hexes[index];
  const robbed = view.robber === index;
  const title = capitalised(terrainOf(hex));
  if (hex.number === null)
    return [title, `Produces nothing${robbed ? "; the robber is here" : ""}`];
  const lines = [
    `${title}: ${hex.resource} on ${aNumber(hex.number)}`,
    `Comes up ${odds(hex.pips)}`,
  ];
  return robbed ? [...lines, "Blocked by the robber"] : lines;
}

/** @param {State} state @param {number} index */
function portFacts({ board }, index) {
  const port = board.ports[index];
  const price = `${port.rate} ${port.resource ?? "of a kind"}`;
  return [portName(port), `Settle at either pier to trade ${price} for any other card`];
}

/** @param {State} state @param {number} seat */
function holdings({ board, view }, seat) {
  const buildings = view.buildings.flatMap((it, vertex) =>
    it?.seat === seat ? `a ${it.city ? "city" : "settlement"} by ${vertexName(board, vertex)}` : [],
  );
  const roads = view.roads.flatMap((owner, edge) => (owner === seat ? edgeName(board, edge) : []));
  const all = roads.length ? [...buildings, `roads ${listed(roads)}`] : buildings;
  return all.join("; ") || "nothing built yet";
}
