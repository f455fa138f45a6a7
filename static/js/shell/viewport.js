/** Pans and zooms an SVG board: drag, pinch, double tap, wheel, or the buttons in its corner. */

import { iconButton } from "./controls.js";
import { el } from "./dom.js";
import { watchGestures } from "./presses/gestures.js";
import { gettext } from "./words.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {import("./presses/gestures.js").Point} Point */
/** @typedef {ReturnType<typeof createViewport>} Viewport */

const STEP = 1.5;
const DOUBLE_TAP_STEP = 2;
const MOST_ZOOM = 5;
const SETTLE_MS = 150;

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/**
 * The element fills its parent. Whatever is drawn beyond `bounds` shows in the margins.
 * @param {SVGSVGElement} picture
 * @param {Box} bounds What "fit" shows, in the picture's units.
 */
export function createViewport(picture, bounds) {
  const home = { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 };
  let centre = home;
  let zoom = 1;
  let painted = { centre, zoom };
  let settling = 0;
  const surface = el("div", { class: "viewport-surface" }, picture);
  const element = el(
    "div",
    { class: "viewport" },
    surface,
    el(
      "div",
      { class: "viewport-controls" },
      iconButton("plus", gettext("Zoom in"), () => look(centre, zoom * STEP), {
        "data-repeats": true,
      }),
      iconButton("minus", gettext("Zoom out"), () => look(centre, zoom / STEP), {
        "data-repeats": true,
      }),
      iconButton("fit", gettext("Fit the board"), fit),
    ),
  );

  /** The element on screen, and its pixels for each unit of the picture. @param {number} at */
  function measure(at) {
    const box = surface.getBoundingClientRect();
    return { box, scale: at * Math.min(box.width / bounds.width, box.height / bounds.height) };
  }

  /** @param {Point} point @param {number} wanted */
  function aim(point, wanted) {
    zoom = clamp(wanted, 1, MOST_ZOOM);
    const { box, scale } = measure(zoom);
    const [width, height] = [bounds.width / zoom, bounds.height / zoom];
    const slackX = Math.max(0, bounds.width - (scale ? box.width / scale : width)) / 2;
    const slackY = Math.max(0, bounds.height - (scale ? box.height / scale : height)) / 2;
    centre = {
      x: clamp(point.x, home.x - slackX, home.x + slackX),
      y: clamp(point.y, home.y - slackY, home.y + slackY),
    };
  }

  /** @param {Point} point @param {number} wanted */
  function look(point, wanted) {
    clearTimeout(settling);
    aim(point, wanted);
    painted = { centre, zoom };
    const [width, height] = [bounds.width / zoom, bounds.height / zoom];
    const viewBox = [centre.x - width / 2, centre.y - height / 2, width, height];
    picture.setAttribute("viewBox", viewBox.join(" "));
    picture.style.removeProperty("transform");
    element.classList.remove("is-moving");
    element.classList.toggle("is-zoomed", zoom > 1);
  }

  /** Painting a board is slow, so a gesture slides the last painting about until it pauses. */
  function slide() {
    const { scale } = measure(zoom);
    const [x, y] = [painted.centre.x - centre.x, painted.centre.y - centre.y];
    const transform = `translate(${x * scale}px, ${y * scale}px) scale(${zoom / painted.zoom})`;
    picture.style.setProperty("transform", transform);
    element.classList.add("is-moving");
    clearTimeout(settling);
    settling = setTimeout(() => look(centre, zoom), SETTLE_MS);
  }

  /** A screen point's distance from the centre, in units. @param {Point} point @param {number} at */
  function offset(point, at) {
    const { box, scale } = measure(at);
    return {
      x: (point.x - box.x - box.width / 2) / scale,
      y: (point.y - box.y - box.height / 2) / scale,
    };
  }

  /** @param {Point} from @param {Point} to @param {number} factor */
  function move(from, to, factor) {
    const next = clamp(zoom * factor, 1, MOST_ZOOM);
    const [was, is] = [offset(from, zoom), offset(to, next)];
    aim({ x: centre.x + was.x - is.x, y: centre.y + was.y - is.y }, next);
    slide();
  }

  function fit() {
    look(home, 1);
  }

  /** Pans to a node if it is out of view. @param {Element} node */
  function reveal(node) {
    const { box } = measure(zoom);
    const { x, y, width, height, right, bottom } = node.getBoundingClientRect();
    if (!box.width || !(width || height)) return;
    if (x >= box.x && y >= box.y && right <= box.right && bottom <= box.bottom) return;
    const away = offset({ x: x + width / 2, y: y + height / 2 }, zoom);
    look({ x: centre.x + away.x, y: centre.y + away.y }, zoom);
  }

  /** Zooms to a part of the picture. @param {Box} part */
  function frame({ x, y, width, height }) {
    const { box, scale } = measure(1);
    const room = scale ? { width: box.width / scale, height: box.height / scale } : bounds;
    look(
      { x: x + width / 2, y: y + height / 2 },
      Math.min(room.width / width, room.height / height),
    );
  }

  /** Gives a way back to the present view. */
  function bookmark() {
    const view = { centre, zoom };
    return () => look(view.centre, view.zoom);
  }

  /** Zooms in on a point, and from close up goes back to the whole. @param {Point} point */
  function doubleTap(point) {
    if (zoom * STEP > MOST_ZOOM) fit();
    else move(point, point, DOUBLE_TAP_STEP);
  }

  watchGestures(surface, move, doubleTap);
  surface.addEventListener(
    "wheel",
    (event) => {
      // In a dialog the wheel scrolls; a trackpad's pinch arrives with the control key.
      if (element.closest("dialog") && !event.ctrlKey) return;
      event.preventDefault();
      const point = { x: event.clientX, y: event.clientY };
      move(point, point, 2 ** clamp(-event.deltaY / (event.ctrlKey ? 80 : 300), -0.5, 0.5));
    },
    { passive: false },
  );
  surface.addEventListener("reveal", ({ target }) => target instanceof Element && reveal(target));
  new ResizeObserver(() => look(centre, zoom)).observe(surface);
  fit();
  return { element, fit, reveal, frame, bookmark };
}
