/** What MDN's compatibility data says of the oldest browsers, which package.json names. */

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */
/** @typedef {import("@mdn/browser-compat-data").BrowserName} Browser */

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const data = require("@mdn/browser-compat-data");

/** @type {Record<string, string>} */
const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };

/** @type {string[]} */
const declared = require("../../package.json").browserslist;
const FLOOR = declared.map((entry) => {
  const [name, version] = entry.split(" ");
  return { entry, version, browser: /** @type {Browser} */ (MDN_NAMES[name] ?? name) };
});

/** @param {string | false | undefined} release @param {string} version */
const isBy = (release, version) =>
  typeof release === "string" &&
  release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;

/**
 * The browsers of the floor that lack a feature.
 * @param {Feature} feature
 * @param {{prefix?: string, whole?: boolean}} [terms] `prefix` is a spelling that also counts, and
 *   with `whole` a partial implementation does not.
 */
export function lacking({ __compat }, { prefix, whole = false } = {}) {
  if (!__compat) return [];
  const lacks = FLOOR.filter(({ browser, version }) =>
    [__compat.support[browser] ?? []].flat().every((support) => {
      const present =
        isBy(support.version_added, version) && !isBy(support.version_removed, version);
      const renamed = support.alternative_name || (support.prefix && support.prefix !== prefix);
      return (
        !present ||
        renamed ||
        support.flags ||
        (whole && support.partial_implementation && !support.prefix)
      );
    }),
  );
  return lacks.map(({ entry }) => entry);
}

/** The features filed under this one, by name. @param {Feature} feature */
export const within = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");

/** @param {string} name @param {string[]} browsers */
export const missing = (name, browsers) => `${name} is missing from ${browsers.join(", ")}.`;
