/** Each seat has an emblem as well as a colour, so that colour never works alone. */

import { el, svg } from "./dom.js";

/** Solid shapes in a 24 by 24 box, in the order of the seat colours in tokens.css. */
export const EMBLEMS = [
  {
    name: "teal star",
    path: "M12 1.5l3.1 6.9 7.4.8-5.5 5.1 1.5 7.4L12 18l-6.5 3.7L7 14.3 1.5 9.2l7.4-.8z",
  },
  { name: "pink crown", path: "M1.5 6l5.7 4.8L12 3l4.8 7.8L22.5 6l-2.3 14H3.8z" },
  {
    name: "navy moon",
    path: "M13 2a10 10 0 1 0 9 12.5A8 8 0 0 1 13 2z",
  },
  { name: "lime bolt", path: "M15 1L3.5 14h6.5l-1.5 9L20.5 9.5H13.5z" },
  {
    name: "brown shield",
    path: "M12 1.5l9 3v7c0 5.5-3.8 9.2-9 11.3-5.2-2.1-9-5.8-9-11.3v-7z",
  },
  { name: "aqua fish", path: "M.5 12C4 3.5 12 3 17 9.5L23 4v16l-6-5.5C12 21 4 20.5.5 12z" },
];

/**
 * The bare emblem for use inside an SVG, centred on (x, y), in the colour that reads on the seat's.
 * @param {number} seat
 * @param {number} size
 */
export function emblemShape(seat, size, x = 0, y = 0) {
  return svg("path", {
    class: "emblem-shape",
    "data-seat": seat,
    d: EMBLEMS[seat].path,
    transform: `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`,
  });
}

/** A round badge for use in HTML, sized by the text around it. @param {number} seat */
export function emblem(seat) {
  return el(
    "span",
    { class: "emblem", "data-seat": seat, "aria-hidden": true },
    svg("svg", { viewBox: "-12 -12 24 24" }, emblemShape(seat, 15)),
  );
}
