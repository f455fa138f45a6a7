/** A game's picture, `static/images/<key>.svg`. */

import { el } from "../dom.js";

/** @param {string} key */
export function poster(key) {
  const src = new URL(`../../../images/${key}.svg`, import.meta.url).href;
  return el("img", { class: "poster", src, alt: "" });
}
