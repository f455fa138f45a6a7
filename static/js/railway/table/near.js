/** On a small map a route is thinner than a finger, so a near miss counts. */

const REACHES_PX = [5, 12];

/**
 * Gives a function that finds what a tap on this picture just missed. Only a finger misses.
 * @param {SVGElement} picture
 */
export function watchNearMisses(picture) {
  let byFinger = false;
  // In Safari and Firefox, a click doesn't say what made it.
  picture.addEventListener("pointerdown", ({ pointerType }) => {
    byFinger = pointerType === "touch";
  });
  /** @param {MouseEvent} tap @param {string} selector */
  return ({ clientX, clientY }, selector) => {
    for (const reach of byFinger ? REACHES_PX : []) {
      for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 4) {
        const [x, y] = [clientX + reach * Math.cos(turn), clientY + reach * Math.sin(turn)];
        const node = document.elementFromPoint(x, y)?.closest(selector);
        if (node instanceof SVGElement) return node;
      }
    }
    return null;
  };
}
