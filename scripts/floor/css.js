/** The CSS that the oldest browsers lack, as patterns for ESLint's `no-restricted-syntax`. */

import { data, lacking, missing, within } from "./support.js";

/** @typedef {import("./support.js").Feature} Feature */
/** @typedef {{name: string, selector: string, message: string}} Restriction */

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** @param {string} name @param {Feature} feature @param {string} selector @param {boolean} whole */
function restrict(name, feature, selector, whole = false) {
  const browsers = lacking(feature, { whole });
  return browsers.length ? [{ name, selector, message: missing(name, browsers) }] : [];
}

/** @param {string} name */
const declaration = (name) => `Declaration[property="${name}"]`;

/** @param {[string, Feature]} property @returns {Restriction[]} */
function property([name, feature]) {
  const [selector, prefixed] = [declaration(name), `-webkit-${name}`];
  // A prefixed property is only ever meant for the browsers that know it.
  if (name.startsWith("-webkit-")) return [];
  const browsers = lacking(feature, { whole: true });
  if (!browsers.length) {
    return within(feature).flatMap(([value, part]) =>
      restrict(
        `${name}: ${value}`,
        part,
        `${selector} :matches(Identifier, Function)[name="${value}"]`,
      ),
    );
  }
  const evenSo = lacking(properties[prefixed] ?? feature, { prefix: "-webkit-", whole: true });
  if (browsers.some((each) => evenSo.includes(each)))
    return restrict(name, feature, selector, true);
  const message = `${missing(name, browsers)} Write ${prefixed} too.`;
  return [{ name, selector: `Block:not(:has(> ${declaration(prefixed)})) > ${selector}`, message }];
}

/** A custom property's value is not parsed, so it is searched. @param {string} name */
const call = (name) =>
  `:matches(Function[name="${name}"], Declaration Raw[value=/(^|[^\\w-])${name}\\(/])`;

const functions = [
  types,
  types.color,
  types.image,
  types.gradient,
  types["basic-shape"],
  types["easing-function"],
]
  .flatMap(within)
  .filter(([, { __compat }]) => __compat?.description?.includes("()"))
  .flatMap(([key, feature]) => {
    const name = key.replace("-function", "");
    return restrict(`${name}()`, feature, call(name));
  });

/** Syntax that the data describes in words, and not by a name that could be looked for. */
const forms = [
  ...restrict(
    "A nested selector that starts with a name",
    selectors.nesting,
    "Rule Rule > SelectorList > Selector > TypeSelector:first-child",
    true,
  ),
  ...restrict(
    "A relative colour",
    types.color.rgb.relative_syntax,
    'Function[name!=/gradient$/] > Identifier[name="from"]:first-child',
  ),
  ...restrict(
    "A gradient's colour space",
    types.gradient["linear-gradient"].interpolation_color_space,
    'Function[name=/gradient$/] > Identifier[name="in"]',
  ),
  ...restrict(
    "Alternative text, with no plain content before it,",
    properties.content.alt_text,
    `${declaration("content")}:not(${declaration("content")} ~ *) > Value > Operator[value="/"]`,
  ),
  ...restrict(
    "text-decoration as a shorthand",
    properties["text-decoration"].includes_thickness,
    `${declaration("text-decoration")} > Value > :nth-child(2)`,
  ),
];

/** @type {Restriction[]} */
export const lateCss = [
  ...within(properties).flatMap(property),
  ...functions,
  ...forms,
  ...within(types.length).flatMap(([unit, feature]) =>
    restrict(`The unit ${unit}`, feature, `Dimension[unit="${unit}"]`),
  ),
  ...within(selectors).flatMap(([name, feature]) =>
    restrict(
      `:${name}`,
      feature,
      `:matches(PseudoClassSelector, PseudoElementSelector)[name="${name}"]`,
    ),
  ),
  ...within(atRules).flatMap(([name, feature]) =>
    restrict(`@${name}`, feature, `Atrule[name="${name}"]`),
  ),
  ...within(atRules.media).flatMap(([name, feature]) =>
    restrict(`@media (${name})`, feature, `Feature[name="${name}"]`),
  ),
];
