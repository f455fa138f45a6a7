/** English for any page: plurals, lists and signed numbers. */

/** `noun(2, "card")` is "cards". @param {number} count @param {string} one */
export function noun(count, one, many = `${one}s`) {
  return count === 1 ? one : many;
}

/** `plural(2, "card")` is "2 cards". @param {number} count @param {string} one */
export function plural(count, one, many = `${one}s`) {
  return `${count} ${noun(count, one, many)}`;
}

/** "Ada, Bo and Cy". @param {string[]} words */
export function listed(words) {
  return new Intl.ListFormat("en-GB").format(words);
}

/** "expert" is shown as "Expert". @param {string} word */
export function capitalised(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "+7" or "−17", with a true minus sign. @param {number} points */
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);
