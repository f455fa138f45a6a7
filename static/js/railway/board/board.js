/** The one drawing of a Railway Rivals board: for play, previews, spectators and replays. */

import { redraw, setAttributes, svg } from "../../shell/dom.js";
import { dropStation, dropTrain, station, train } from "./pieces.js";
import { cityNode, labelNode, routeNode } from "./places.js";
import { loadScenery, sceneryNodes } from "./scenery.js";
import { traceNodes } from "./traces.js";
import { layTracks } from "./track.js";

/** @import { Board, Owners, Place, Places, Trace } from "./types.js" */

/**
 * @typedef {object} Listeners
 * @property {(place: Place | null, event: MouseEvent) => void} [onTap] Null is the open map.
 * @property {(place: Place | null, event: PointerEvent) => void} [onHover] Never from a finger.
 */

/** @param {string} name @param {SVGElement[]} children */
const layer = (name, children = []) => svg("g", { class: `layer-${name}` }, children);

/** @param {EventTarget | null} target @returns {Place | null} */
function placeOf(target) {
  const node = target instanceof Element ? target.closest(".route, .city") : null;
  if (!(node instanceof SVGElement)) return null;
  const { route, city } = node.dataset;
  return route ? { route: Number(route) } : { city: Number(city) };
}

/** Holds no ids and no shared state, so a page may show several. */
export class BoardView {
  #board;
  #tracks;
  #routes;
  #cities;
  #traces = layer("traces");
  #ghost = layer("ghost");
  /** @type {Map<SVGElement, {seat: number, piece: SVGElement}>} */
  #built = new Map();
  /** @type {number | null} */
  #highlighted = null;

  /** @param {Board} board @param {Listeners} [listeners] */
  constructor(board, { onTap, onHover } = {}) {
    this.#board = board;
    this.#tracks = layTracks(board);
    this.#routes = board.routes.map((route, i) => routeNode(route, this.#tracks[i], i));
    this.#cities = board.cities.map(cityNode);
    const scenery = layer("scenery");
    /** With `svg`, what `createViewport` takes. */
    this.box = { x: 0, y: 0, width: board.width, height: board.height };
    this.svg = svg(
      "svg",
      {
        class: "railway-board",
        viewBox: `0 0 ${board.width} ${board.height}`,
        role: "img",
        "aria-label": `Railway map of ${board.title || "the game"}`,
      },
      scenery,
      layer("routes", this.#routes),
      layer("cities", this.#cities),
      this.#ghost,
      this.#traces,
      layer("labels", board.cities.map(labelNode)),
    );
    /** Resolves when the scenery is drawn, or known to be missing. */
    this.ready = loadScenery(board).then((loaded) => {
      if (loaded) scenery.append(...sceneryNodes(loaded, board));
    });
    if (onTap) this.svg.addEventListener("click", (event) => onTap(placeOf(event.target), event));
    /** @param {PointerEvent} event @param {Place | null} place */
    const hover = (event, place) => event.pointerType !== "touch" && onHover?.(place, event);
    this.svg.addEventListener("pointerover", (event) => hover(event, placeOf(event.target)));
    this.svg.addEventListener("pointerleave", (event) => hover(event, null));
  }

  /** A place's element. It lasts as long as the board, so it can be a target. @param {Place} place */
  node(place) {
    return "route" in place ? this.#routes[place.route] : this.#cities[place.city];
  }

  /**
   * Touches only the places whose owner changed, forward or back.
   * @param {Owners} owners
   * @param {Iterable<number>} [closed] Free routes that nobody may claim any more.
   */
  update({ routes, stations }, closed = []) {
    for (const [route, seat] of routes.entries()) this.#build({ route }, seat);
    for (const [city, seat] of stations.entries()) this.#build({ city }, seat);
    this.#mark("is-closed", { routes: closed });
    this.highlightSeat(this.#highlighted);
  }

  /** Lights these places and no others. The shell's `is-target` looks the same. @param {Places} places */
  light(places) {
    this.#mark("is-lit", places);
  }

  /** The shell's `is-selected` looks the same. @param {Place | null} place */
  select(place) {
    this.#markOne("is-chosen", place);
  }

  /** @param {Place | null} place */
  markLatest(place) {
    this.#markOne("is-latest", place);
  }

  /** Dims all but these, as for a line of the log. @param {Place | Places | null} places */
  point(places) {
    if (places && !("route" in places || "city" in places)) this.#mark("is-pointed", places);
    else this.#markOne("is-pointed", places);
    this.svg.classList.toggle("is-pointing", places !== null);
  }

  /** Dims all but what one seat has built. @param {number | null} seat */
  highlightSeat(seat) {
    this.#highlighted = seat;
    this.svg.classList.toggle("is-highlighting", seat !== null);
    for (const node of [...this.#routes, ...this.#cities]) {
      node.classList.toggle("is-highlighted", this.#built.get(node)?.seat === seat);
    }
  }

  /** Shows these tickets and no others. @param {Trace[]} traces */
  trace(traces) {
    redraw(this.#traces, traces, () => traceNodes(this.#board, this.#tracks, traces));
  }

  /** Shows faintly what a seat would build there. @param {Place | null} place */
  preview(place, seat = 0) {
    redraw(this.#ghost, [place, seat], () => {
      if (!place || "route" in place) return place && this.#piece(place, seat);
      const { x, y } = this.#board.cities[place.city];
      return svg("g", { transform: `translate(${x} ${y})` }, station(seat));
    });
  }

  /** Plays the arrival of what `update` has just put there. @param {Place} place */
  animateBuild(place) {
    ("route" in place ? dropTrain : dropStation)(this.node(place));
  }

  /** @param {Place} place @param {number} seat */
  #piece(place, seat) {
    return "route" in place ? train(this.#tracks[place.route], seat) : station(seat);
  }

  /** @param {Place} place @param {number | null} seat */
  #build(place, seat) {
    const node = this.node(place);
    const before = this.#built.get(node);
    if ((before?.seat ?? null) === seat) return;
    before?.piece.remove();
    this.#built.delete(node);
    setAttributes(node, { "data-seat": seat });
    if (seat === null) return;
    const piece = this.#piece(place, seat);
    node.append(piece);
    this.#built.set(node, { seat, piece });
  }

  /** @param {string} name @param {Places} places */
  #mark(name, { routes = [], cities = [] }) {
    const marked = new Set([
      ...Array.from(routes, (route) => this.#routes[route]),
      ...Array.from(cities, (city) => this.#cities[city]),
    ]);
    for (const node of [...this.#routes, ...this.#cities]) {
      node.classList.toggle(name, marked.has(node));
    }
  }

  /** @param {string} name @param {Place | null} place */
  #markOne(name, place) {
    if (!place) this.#mark(name, {});
    else this.#mark(name, "route" in place ? { routes: [place.route] } : { cities: [place.city] });
  }
}
