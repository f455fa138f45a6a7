/**
 * Holds the client to the oldest browsers in package.json, and keeps its words translatable.
 * Biome does all other linting.
 */

import css from "@eslint/css";
import compat from "eslint-plugin-compat";
import { bareWords } from "./scripts/bare-words.js";
import { lateCss } from "./scripts/floor/css.js";
import { lateForms, lateGlobals, lateMembers } from "./scripts/floor/javascript.js";

/** What an old browser may go without, and why that does no harm. */
const HARMLESS = {
  "accent-color": "checkboxes and sliders keep the system's colour",
  "contain-intrinsic-size": "only goes with content-visibility",
  "content-visibility": "only saves time",
  cursor: "an iPhone has none",
  "overscroll-behavior": "works wherever there is something to scroll",
  "paint-order": "works in SVG, where it is used",
  resize: "a text area keeps its size",
  "scrollbar-color": "scrollbars keep the system's look",
  "scrollbar-width": "scrollbars keep the system's look",
  "text-wrap": "lines break less evenly",
};

const ENGLISH_ONLY = {
  group: ["**/words.js"],
  importNames: ["capitalised", "listed", "noun", "plural"],
  message: "It is kept for games from outside. Use gettext, ngettext or list.",
};

export default [
  {
    files: ["static/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "no-restricted-syntax": [
        "error",
        ...lateCss
          .filter(({ name }) => !(name.split(": ")[0] in HARMLESS))
          .map(({ selector, message }) => ({ selector, message })),
      ],
    },
  },
  {
    files: ["static/**/*.js"],
    plugins: { compat },
    // The last edition whose syntax they all read.
    languageOptions: { ecmaVersion: 2023 },
    settings: { lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-globals": ["error", ...lateGlobals],
      "no-restricted-properties": ["error", ...lateMembers],
      "no-restricted-syntax": ["error", ...lateForms],
    },
  },
  {
    files: ["static/js/**/*.js"],
    plugins: { words: { rules: { bare: bareWords } } },
    rules: {
      "words/bare": "error",
      "no-restricted-imports": ["error", { patterns: [ENGLISH_ONLY] }],
    },
  },
  {
    files: ["static/js/pages/old-browser.js"],
    languageOptions: { ecmaVersion: 3, sourceType: "script" },
  },
];
