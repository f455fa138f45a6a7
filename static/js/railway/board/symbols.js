/** Each card colour has a symbol, so that colour never works alone. */

import { svg } from "../../shell/dom.js";

/** @import { Color } from "./types.js" */

/** Solid shapes in a 24 by 24 box. @type {Record<Color | "wild", {name: string, path: string}>} */
export const SYMBOLS = {
  red: {
    name: "heart",
    path: "M12 22C5 16.5 1.5 12.8 1.5 8.3A5.6 5.6 0 0 1 12 5.7a5.6 5.6 0 0 1 10.5 2.6c0 4.5-3.5 8.2-10.5 13.7z",
  },
  orange: { name: "triangle", path: "M12 2l11 19H1z" },
  yellow: { name: "disc", path: "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z" },
  green: {
    name: "clover",
    path: "M7.6 9.2a5.2 5.2 0 1 1 8.8 0 5.2 5.2 0 1 1-3 8l1.8 5.8H8.8l1.8-5.8a5.2 5.2 0 1 1-3-8z",
  },
  blue: {
    name: "drop",
    path: "M12 .5c3.5 5.5 7.5 9.8 7.5 15a7.5 7.5 0 0 1-15 0c0-5.2 4-9.5 7.5-15z",
  },
  purple: { name: "diamond", path: "M12 0l9.5 12L12 24 2.5 12z" },
  black: { name: "square", path: "M3.5 3.5h17v17h-17z" },
  white: { name: "cross", path: "M8.5 1.5h7v7h7v7h-7v7h-7v-7h-7v-7h7z" },
  wild: { name: "spark", path: "M12 0q2 10 12 12-10 2-12 12-2-10-12-12Q10 10 12 0z" },
};

/** The symbol for use in HTML, in the size and colour of the text. @param {Color | "wild"} color */
export function symbolIcon(color) {
  return svg(
    "svg",
    { class: "card-symbol-icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: SYMBOLS[color].path }),
  );
}
