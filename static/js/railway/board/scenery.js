/** Coasts and ornaments. A map plays the same without them, so they arrive in their own time. */

/** @import { Board } from "./types.js" */

/**
 * What scripts/scenery writes. The strings are SVG paths in the board's units.
 * @typedef {object} Scenery
 * @property {string} land
 * @property {string} sketch A rough `land`, for thumbnails.
 */

/** @type {Map<string, Promise<Scenery>>} */
const fetched = new Map();

/** @param {string} name @returns {Promise<Scenery>} */
async function download(name) {
  const response = await fetch(new URL(`../../../maps/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`The scenery ${name} did not load (${response.status})`);
  return response.json();
}

/** Fetched once for the page, however many boards ask. @param {Board} board */
export async function loadScenery({ scenery: name }) {
  if (!name) return null;
  const pending = fetched.get(name) ?? download(name);
  fetched.set(name, pending);
  try {
    return await pending;
  } catch (error) {
    fetched.delete(name);
    console.warn("The map is drawn without its scenery.", error);
    return null;
  }
}
