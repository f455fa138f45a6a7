/** Light or dark. pages/before-paint.js applies the remembered choice as a page opens. */

import { recall, remember } from "../prefs.js";

export const currentTheme = () => recall("theme") ?? "auto";

/** @param {string} theme "auto", "light" or "dark" */
export function setTheme(theme) {
  remember("theme", theme);
  document.documentElement.dataset.theme = theme;
}

export function flipTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const shown = currentTheme() === "auto" ? system : currentTheme();
  setTheme(shown === "dark" ? "light" : "dark");
}
