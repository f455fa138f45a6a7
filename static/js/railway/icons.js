/** This game's own icons. */

import { lineIcon } from "../shell/icons.js";

const PATHS = {
  train:
    "M3 5h8M4 5v11h16v-5H10V5M16 11V7h3v4M20 16l2 3M7.5 16a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM15 16a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  station: "M2.5 11L12 4l9.5 7zM5 11v9h14v-9M10 20v-5h4v5",
  ticket: "M2.5 6h19v4a2 2 0 0 0 0 4v4h-19v-4a2 2 0 0 0 0-4zM15 6v2M15 11v2M15 16v2",
  track:
    "M5 16a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM19 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM7 18h8a3 3 0 0 0 0-6H9a3 3 0 0 1 0-6h8",
  pin: "M12 21.5l-5.7-8.5a7 7 0 1 1 11.4 0zM12 7a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  pass: "M5 6l9 6-9 6zM18 6v12",
};

/** @param {keyof typeof PATHS} name */
export const railwayIcon = (name) => lineIcon(PATHS[name]);
