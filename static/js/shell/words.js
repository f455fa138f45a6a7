/**
 * Every sentence and label, in the page's language. A message is whole, and names its parameters:
 * `gettext("{name} is away", { name })`. Extractors find only a message that is written in the call.
 */

/** @typedef {Record<string, string | number>} Params */
/** @typedef {import("./dom.js").Child} Child */

/**
 * What `railway_rivals/web/client_words.py` sends, before any module. An English page has none.
 * @type {{
 *   messages: Record<string, string | string[]>, games: Record<string, string>,
 *   formOf(count: number): number,
 * } | undefined}
 */
const catalog = Reflect.get(globalThis, "siteCatalog");

const language = document.documentElement.lang || "en";
const inEnglish = language === "en";
/** The site's English is British: it has no comma before "and". */
const locale = inEnglish ? "en-GB" : language;
const PLACEHOLDER = /\{(\w+)\}/g;
const NUMBERS = new Intl.NumberFormat(locale, { useGrouping: false });

/** Placeholders that `params` does not name stay. @param {string} message @param {Params} [params] */
export function gettext(message, params) {
  return fill(lookUp(message) ?? message, params);
}

/**
 * The form that fits `count`, which fills `{count}`.
 * @param {string} one @param {string} many @param {number} count @param {Params} [params]
 */
export function ngettext(one, many, count, params) {
  return fill(lookUp(one, count) ?? (count === 1 ? one : many), { count, ...params });
}

/**
 * For words that mean different things in different places.
 * @param {string} context @param {string} message @param {Params} [params]
 */
export function pgettext(context, message, params) {
  return fill(lookUp(`${context}\x04${message}`) ?? message, params);
}

/**
 * @param {string} context @param {string} one @param {string} many @param {number} count
 * @param {Params} [params]
 */
export function npgettext(context, one, many, count, params) {
  const found = lookUp(`${context}\x04${one}`, count);
  return fill(found ?? (count === 1 ? one : many), { count, ...params });
}

/**
 * Fills a translated message with text and elements, in one pass, so that braces in a player's name
 * stay text: `parts(gettext("{name} won"), { name: el("b", {}, name) })`.
 * @param {string} template
 * @param {Record<string, Child>} params
 * @returns {import("./dom.js").Leaf[]}
 */
export function parts(template, params) {
  return template.split(PLACEHOLDER).flatMap((piece, index) => {
    if (index % 2 === 0) return piece || [];
    if (!Object.hasOwn(params, piece)) return `{${piece}}`;
    const value = params[piece];
    return typeof value === "number" ? number(value) : value;
  });
}

/** @param {string} template @param {Params} [params] */
const fill = (template, params) => (params ? parts(template, params).join("") : template);

/** @param {string} key @param {number} [count] A score may be below zero. */
function lookUp(key, count = 1) {
  if (!catalog) return undefined;
  const { messages, formOf } = catalog;
  const found = Object.hasOwn(messages, key) ? messages[key] : messages[tag(key)];
  return (Array.isArray(found) ? found[formOf(Math.abs(count))] : found) || undefined;
}

/** The catalog names a message by this hash, so as not to send its English again. @param {string} key */
function tag(key) {
  let hash = 0x811c9dc5;
  for (const letter of key) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 1).toString(36);
}

/** A game's messages, which must be here before its code runs. @param {string} key */
export async function loadWords(key) {
  if (catalog && Object.hasOwn(catalog.games, key)) await import(catalog.games[key]);
}

/** "Ada, Bo and Cy". @param {string[]} items @param {"and" | "or"} [joint] */
export function list(items, joint = "and") {
  const type = joint === "or" ? "disjunction" : "conjunction";
  return new Intl.ListFormat(locale, { type }).format(items);
}

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export function number(value, options) {
  const format = options && new Intl.NumberFormat(locale, { useGrouping: false, ...options });
  return (format ?? NUMBERS).format(value || 0);
}

/** @param {Date} when @param {Intl.DateTimeFormatOptions} options */
export function date(when, options) {
  return new Intl.DateTimeFormat(locale, options).format(when);
}

/** In English, the browser's own settings choose between 12 hours and 24. @param {Date} when */
export const timeOfDay = (when) =>
  when.toLocaleTimeString(inEnglish ? [] : locale, { timeStyle: "short" });

/** "+7" or "−17", with a true minus sign. @param {number} points */
export const signed = (points) => (points < 0 ? `−${number(-points)}` : `+${number(points)}`);

// The rest builds English from pieces, and is kept for games that import it.

/** `noun(2, "card")` is "cards". @param {number} count @param {string} one */
export function noun(count, one, many = `${one}s`) {
  return count === 1 ? one : many;
}

/** `plural(2, "card")` is "2 cards". @param {number} count @param {string} one */
export function plural(count, one, many = `${one}s`) {
  return `${count} ${noun(count, one, many)}`;
}

/** @param {string[]} words */
export const listed = (words) => list(words);

/** "expert" is shown as "Expert". @param {string} word */
export function capitalised(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
