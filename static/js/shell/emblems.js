/** Each seat has an emblem as well as a colour, so that colour never works alone. */

import { el, setAttributes, svg } from "./dom.js";

/** Each colour's emblem, a solid shape in a 24 by 24 box. tokens.css has the colours. */
const BY_COLOR = {
  teal: {
    name: "teal star",
    path: "M12 1.5l3.1 6.9 7.4.8-5.5 5.1 1.5 7.4L12 18l-6.5 3.7L7 14.3 1.5 9.2l7.4-.8z",
  },
  pink: { name: "pink crown", path: "M1.5 6l5.7 4.8L12 3l4.8 7.8L22.5 6l-2.3 14H3.8z" },
  navy: { name: "navy moon", path: "M13 2a10 10 0 1 0 9 12.5A8 8 0 0 1 13 2z" },
  lime: { name: "lime bolt", path: "M15 1L3.5 14h6.5l-1.5 9L20.5 9.5H13.5z" },
  brown: {
    name: "brown shield",
    path: "M12 1.5l9 3v7c0 5.5-3.8 9.2-9 11.3-5.2-2.1-9-5.8-9-11.3v-7z",
  },
  aqua: { name: "aqua fish", path: "M.5 12C4 3.5 12 3 17 9.5L23 4v16l-6-5.5C12 21 4 20.5.5 12z" },
};

/** @typedef {keyof typeof BY_COLOR} Color */

export const COLORS = /** @type {Color[]} */ (Object.keys(BY_COLOR));

/** By seat, at the table that is on show. */
export const EMBLEMS = Object.values(BY_COLOR);

/** Hands out the colours and emblems, before a table is drawn. @param {{color?: Color | null}[]} seats */
export function dress(seats) {
  for (const [seat, usual] of COLORS.entries()) {
    const color = seats[seat]?.color ?? usual;
    EMBLEMS[seat] = BY_COLOR[color];
    for (const shade of ["", "-light", "-dark", "-ink"]) {
      setAttributes(document.documentElement, {
        [`--seat-${seat}${shade}`]: `var(--${color}${shade})`,
      });
    }
  }
}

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

/** The same badge for a colour, whoever has it. @param {Color} color */
export function colorEmblem(color) {
  const shades = {
    "--seat": `var(--${color})`,
    "--seat-light": `var(--${color}-light)`,
    "--seat-dark": `var(--${color}-dark)`,
    "--on-seat": `var(--${color}-ink)`,
  };
  return el(
    "span",
    { class: "emblem", "data-color": color, "aria-hidden": true, ...shades },
    svg(
      "svg",
      { viewBox: "-7 -7 38 38" },
      svg("path", { class: "emblem-shape", d: BY_COLOR[color].path }),
    ),
  );
}
