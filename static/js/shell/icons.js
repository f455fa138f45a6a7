/** Line icons in a 24 by 24 box, in the colour and size of the text around them. */

import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const TROPHY =
  "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 3.7 5.3M17 6h3.5c0 3-1 5-3.7 5.3M12 15v5M8 20h8";
const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";

const PATHS = {
  arrow: "M4 12h16M14 6l6 6-6 6",
  back: "M20 12H4M10 6l-6 6 6 6",
  bell: "M4.5 17.5h15L18 15v-5a6 6 0 0 0-12 0v5zM10 20.5h4",
  bot: "M5 9h14v10H5zM12 9V5M11 4.5h2M9 13v1.5M15 13v1.5M2 13v3M22 13v3",
  cards: "M9 4h11v15H9zM6 7l-3 1 3.5 13 6-1.7",
  chart: "M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  check: "M5 12.5l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M12 4v16M6 14l6 6 6-6",
  eye: "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  first: "M6 6v12M18 6l-6 6 6 6",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 17h.01`,
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  home: "M3 11l9-8 9 8M5.5 9v11h13V9M10 20v-6h4v6",
  last: "M18 6v12M6 6l6 6-6 6",
  leave: "M10 4H4v16h6M9 12h12M17 8l4 4-4 4",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  map: "M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  more: "M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z",
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  next: "M9 6l6 6-6 6",
  nextTurn: "M6 6l6 6-6 6M13 6l6 6-6 6",
  offline:
    "M3 3l18 18M2 9a15 15 0 0 1 4-2.7M11 5a15 15 0 0 1 11 4M6 13a9 9 0 0 1 4.5-2.4M9.5 16.5a4 4 0 0 1 5 0M12 20h.01",
  pause: "M8 5v14M16 5v14",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21a7.5 6.5 0 0 1 15 0",
  phone: "M7 2.5h10v19H7zM11 18h2",
  play: "M7 4.5v15l12-7.5z",
  plus: "M5 12h14M12 5v14",
  previous: "M15 6l-6 6 6 6",
  previousTurn: "M18 6l-6 6 6 6M11 6l-6 6 6 6",
  rematch: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5",
  review: "M3 17l5-7 4 4 6-9M14 5h4v4M3 21h18",
  send: "M21 3L3 10.5l7.5 3 3 7.5zM21 3L10.5 13.5",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12`,
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  trophy: TROPHY,
  unrated: `${TROPHY}M3 21L21 2`,
  warning: "M12 3.5L2 20.5h20zM12 10v5M12 18h.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return lineIcon(PATHS[name]);
}

/** An icon of a game's own, in the same style. @param {string} path */
export function lineIcon(path) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: path }),
  );
}
