/** A Discord picture's address dies when its owner changes it. Their initial then takes its place. */

/** @type {Set<string>} */
export const deadPictures = new Set();

/** @param {string} name */
export function initialOf(name) {
  // eslint-disable-next-line no-restricted-properties, compat/compat -- Firefox before 125 does without.
  const first = Intl.Segmenter ? new Intl.Segmenter().segment(name).containing(0)?.segment : null;
  return (first ?? [...name][0] ?? "").toUpperCase();
}

/** @param {EventTarget | null} picture */
export function showInitial(picture) {
  if (!(picture instanceof HTMLImageElement) || picture.dataset.initial === undefined) return;
  deadPictures.add(picture.src);
  const initial = document.createElement("span");
  initial.className = picture.className;
  initial.setAttribute("aria-hidden", "true");
  initial.textContent = picture.dataset.initial;
  picture.replaceWith(initial);
}

/** For those that came with the page, some of which have failed already. */
export function watchAvatars() {
  for (const picture of [...document.images]) {
    if (picture.complete && !picture.naturalWidth) showInitial(picture);
    else picture.addEventListener("error", () => showInitial(picture));
  }
}
