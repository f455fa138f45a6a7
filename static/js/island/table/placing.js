/** Turns the legal moves into lit places on the board, and says why an unlit one won't do. */

import { can, isListed, ofType } from "../../shell/legal.js";
import { gettext, ngettext } from "../../shell/words.js";
import { edgeName, hexName, vertexName } from "../words/places.js";
import { bestCorners } from "./best-corners.js";
import { building } from "./building.js";

/** @typedef {import("../types.js").Piece} Piece */
/** @typedef {import("../types.js").State} State */
/** @typedef {import("../../shell/contract.js").Target} Target */

/** "Ada or Bo or Cy". @param {string[]} names */
const either = (names) => names.reduce((one, other) => gettext("{one} or {other}", { one, other }));

export class Placing {
  /** The one piece whose places are lit, or null for all. @type {Piece | null} */
  only = null;
  /** @type {State | null} */
  #state = null;

  /**
   * @param {import("../types.js").Table} table
   * @param {import("../board/board.js").IslandBoard} board
   * @param {import("../../shell/deferred.js").Deferred<import("../dialogs/dialogs.js").Dialogs>} dialogs
   */
  constructor(table, board, dialogs) {
    this.table = table;
    this.board = board;
    this.dialogs = dialogs;
    board.picture.addEventListener("click", ({ target }) => {
      if (target instanceof Element && !target.closest(".is-target")) this.#explain(target);
    });
  }

  /** Lights only this piece's places, or all of them again if it already did. @param {Piece} piece */
  toggle(piece) {
    this.only = this.only === piece ? null : piece;
    this.table.refresh();
  }

  /** @param {State} state */
  render(state) {
    if (state.seq !== this.#state?.seq && this.only && !can(state, `build_${this.only}`)) {
      this.only = null;
    }
    this.#state = state;
    const roadsLit = can(state, "build_road") && (this.only ?? "road") === "road";
    this.board.picture.classList.toggle("lights-roads", roadsLit);
    const best = bestCorners(state);
    for (const [vertex, corner] of this.board.corners.entries()) {
      corner.classList.toggle("is-best", best.includes(vertex));
      corner.classList.toggle("is-built", state.view.buildings[vertex] !== null);
    }
  }

  /** @param {State} state @returns {Target[]} */
  targets(state) {
    const { board } = state;
    const paid = state.view.phase === "main";
    const settlements = ofType(state.legal, "build_settlement").map(({ vertex }) => {
      const facts = {
        place: vertexName(board, vertex),
        pips: ngettext("{count} pip", "{count} pips", board.vertices[vertex].pips),
      };
      const label = paid
        ? gettext("Build a settlement by {place} ({pips})", facts)
        : gettext("Place a settlement by {place} ({pips})", facts);
      return this.#piece(state, "settlement", vertex, label);
    });
    const cities = ofType(state.legal, "build_city").map(({ vertex }) => {
      const label = gettext("Build a city by {place}", { place: vertexName(board, vertex) });
      return this.#piece(state, "city", vertex, label);
    });
    const roads = ofType(state.legal, "build_road").map(({ edge }) => {
      const where = edgeName(board, edge);
      const label = paid
        ? gettext("Build a road {where}", { where })
        : gettext("Place a road {where}", { where });
      return this.#piece(state, "road", edge, label);
    });
    const builds = [...cities, ...settlements, ...roads];
    const hexes = new Set(ofType(state.legal, "move_robber").map(({ hex }) => hex));
    return [
      ...builds.filter(({ key }) => !this.only || key.startsWith(this.only)),
      ...[...hexes].map((hex) => this.#robber(state, hex)),
    ];
  }

  /** @param {State} state @param {Piece} piece @param {number} spot @param {string} label */
  #piece(state, piece, spot, label) {
    return {
      key: `${piece}-${spot}`,
      label,
      node: (piece === "road" ? this.board.edges : this.board.corners)[spot],
      choose: () => this.table.act(building(piece, spot)),
      preview: this.#ghost(state, piece, spot),
    };
  }

  /** @param {State} state @param {number} hex @returns {Target} */
  #robber(state, hex) {
    const moves = ofType(state.legal, "move_robber").filter((move) => move.hex === hex);
    const victims = moves.flatMap(({ victim }) => victim ?? []);
    const move = this.#robbery(state, hex, victims);
    const { vertices, number } = state.board.hexes[hex];
    const own = number && vertices.some((it) => state.view.buildings[it]?.seat === state.seat);
    return {
      key: `robber-${hex}`,
      label: own ? gettext("{move} (this blocks you too)", { move }) : move,
      node: this.board.tiles[hex],
      choose: async () => {
        if (victims.length < 2) this.table.act(moves[0]);
        else (await this.dialogs.fetch()).chooseVictim(state, hex, victims);
      },
      asksMore: async () => victims.length > 1,
      preview: this.#ghost(state, "robber", hex),
    };
  }

  /** @param {State} state @param {number} index @param {number[]} victims */
  #robbery({ board, view }, index, victims) {
    const hex = hexName(board, index);
    if (!victims.length) return gettext("Move the robber to {hex}", { hex });
    const victim = either(victims.map(this.table.name));
    if (victims.length > 1)
      return gettext("Move the robber to {hex} and rob {victim}", { hex, victim });
    return ngettext(
      "Move the robber to {hex} and rob {victim}, who has {count} card",
      "Move the robber to {hex} and rob {victim}, who has {count} cards",
      view.players[victims[0]].cards,
      { hex, victim },
    );
  }

  /** @param {State} state @param {Piece | "robber"} piece @param {number} spot */
  #ghost({ view }, piece, spot) {
    /** @param {boolean} shown */
    return (shown) =>
      shown ? this.board.showGhost(piece, spot, view.turn) : this.board.hideGhost();
  }

  /** @param {Element} clicked */
  #explain(clicked) {
    const state = this.#state;
    if (!state?.me || state.result || this.table.readOnly) return;
    const [vertex, edge, hex] = ["data-vertex", "data-edge", "data-hex"].map((name) =>
      clicked.closest(`[${name}]`)?.getAttribute(name),
    );
    const own = vertex && state.view.buildings[Number(vertex)]?.seat === state.seat;
    if (vertex) this.#try(state, own && state.view.round ? "city" : "settlement", Number(vertex));
    else if (edge) this.#try(state, "road", Number(edge));
    else if (hex && can(state, "move_robber")) {
      this.table.explain({ type: "move_robber", hex: Number(hex), victim: null });
    }
  }

  /** A place may be unlit only because another piece is chosen.
   * @param {State} state @param {Piece} piece @param {number} spot */
  #try(state, piece, spot) {
    const action = building(piece, spot);
    if (!isListed(state, action)) {
      this.table.explain(action);
      return;
    }
    this.toggle(piece);
    this.table.selectTarget(`${piece}-${spot}`);
  }
}
