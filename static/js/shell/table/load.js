/** Fetches a game's words, script and stylesheet by its key. */

import { el } from "../dom.js";
import { loadWords } from "../words.js";

/**
 * @param {string} key
 * @returns {Promise<import("../contract.js").GameModule>}
 */
export async function loadGame(key) {
  const address = new URL(`../../${key}/game.js`, import.meta.url).href;
  const script = loadWords(key).then(() => import(address));
  const [module] = await Promise.all([script, loadStyles(key)]);
  return module;
}

/** Only one game's styles apply at a time. @param {string} key */
function loadStyles(key) {
  const current = document.querySelector("link[data-game]");
  if (current instanceof HTMLLinkElement && current.dataset.game === key && current.sheet) return;
  current?.remove();
  return loadSheet(key, { "data-game": key });
}

/** @param {string} name Its path in `css/`. @param {import("../dom.js").Attributes} [attributes] */
export function loadSheet(name, attributes = {}) {
  const href = new URL(`../../../css/${name}.css`, import.meta.url).href;
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`Could not load ${href}`));
    document.head.append(
      el("link", { rel: "stylesheet", href, ...attributes, onload: resolve, onerror }),
    );
  });
}
