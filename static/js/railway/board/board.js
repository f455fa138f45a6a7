/** The one drawing of a Railway Rivals board: for play, previews, spectators and replays. */

import { find, redraw, setAttributes, svg } from "../../shell/dom.js";
import { gettext } from "../../shell/words.js";
import { placeName } from "./ornaments.js";
import { dropStation, dropTrain, runAlong, station, train } from "./pieces.js";
import { pinNode } from "./pins.js";
import { cityNode, labelNode, routeNode } from "./places.js";
import { loadScenery, sceneryNodes } from "./scenery.js";
import { traceNodes } from "./traces.js";
import { layTracks } from "./track.js";

/** @import { Board, Owners, Pin, Place, Trace } from "./types.js" */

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
  #pins = layer("pins");
  #beacon = layer("beacon");
  /** @type {Map<SVGElement, {seat: number, piece: SVGElement}>} */
  #built = new Map();
  /** @type {number | null} */
  #highlighted = null;

  /**
   * @param {Board} board
   * @param {{onTap?: (place: Place | null, event: MouseEvent) => void}} [listeners] A null place
   *   is the open map.
   */
  constructor(board, { onTap } = {}) {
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
        class: board.height > board.width ? "railway-board is-tall" : "railway-board",
        viewBox: `0 0 ${board.width} ${board.height}`,
        role: "img",
        "aria-label": board.title
          ? gettext("Railway map of {land}", { land: placeName(board.title) })
          : gettext("Railway map of the game"),
      },
      scenery,
      layer("routes", this.#routes),
      layer("cities", this.#cities),
      this.#ghost,
      this.#traces,
      layer("labels", board.cities.map(labelNode)),
      this.#pins,
      this.#beacon,
    );
    /** Resolves when the scenery is drawn, or known to be missing. */
    this.ready = loadScenery(board).then((loaded) => {
      if (loaded) scenery.append(...sceneryNodes(loaded, board));
    });
    if (onTap) this.svg.addEventListener("click", (event) => onTap(placeOf(event.target), event));
  }

  /** A place's element. It lasts as long as the board, so it can be a target. @param {Place} place */
  node(place) {
    return "route" in place ? this.#routes[place.route] : this.#cities[place.city];
  }

  /** The line beneath a route's spaces, which takes no pointer. @param {number} route */
  rail(route) {
    return find(".route-rail", SVGElement, this.#routes[route]);
  }

  /**
   * Touches only the places whose owner changed, forward or back.
   * @param {Owners} owners
   * @param {number[]} [closed] Free routes that nobody may claim any more.
   */
  update({ routes, stations }, closed = []) {
    for (const [route, seat] of routes.entries()) this.#build({ route }, seat);
    for (const [city, seat] of stations.entries()) this.#build({ city }, seat);
    this.#mark(
      "is-closed",
      closed.map((route) => ({ route })),
    );
    this.highlightSeat(this.#highlighted);
  }

  /** The shell's `is-selected` looks the same. @param {Place | null} place */
  select(place) {
    this.#mark("is-chosen", [place]);
  }

  /** @param {Place | null} place */
  markLatest(place) {
    this.#mark("is-latest", [place]);
  }

  /** Lights these and no others, as for a hint or a line of the log. @param {...Place} places */
  point(...places) {
    this.#mark("is-pointed", places);
  }

  /** Rings a city, above all else. @param {number | undefined} city */
  beacon(city) {
    redraw(this.#beacon, city, () => {
      if (city === undefined) return null;
      const { x, y } = this.#board.cities[city];
      return ["beacon-edge", "beacon"].map((name) =>
        svg("circle", { class: name, cx: x, cy: y, r: 38 }),
      );
    });
  }

  /** @param {Pin[]} pins */
  plan(pins) {
    this.#mark(
      "is-planned",
      pins.filter(({ lost }) => !lost),
    );
    redraw(this.#pins, pins, () =>
      pins.map(({ route, lost }) => pinNode(this.#tracks[route], lost)),
    );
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

  /** Plays the joining of a ticket's cities. @param {number[]} routes */
  animateJourney(routes) {
    runAlong(routes.map((route) => this.#routes[route]));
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

  /** Gives the class to these places and no others. @param {string} name @param {(Place | null)[]} places */
  #mark(name, places) {
    const marked = new Set(places.map((place) => place && this.node(place)));
    for (const node of [...this.#routes, ...this.#cities]) {
      node.classList.toggle(name, marked.has(node));
    }
  }
}
