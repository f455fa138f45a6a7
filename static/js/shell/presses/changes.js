/** Notices when each control on the page appeared, moved, changed its meaning or went away. */

/** @typedef {import("./gestures.js").Point} Point */

/**
 * @typedef {object} Sighting
 * @property {Element} control
 * @property {DOMRect | null} box Null for one that has no place of its own on the screen.
 * @property {number} appeared
 * @property {{at: number, from: DOMRect}[]} moves
 */

export const CONTROL = "button, a[href], summary, [type=checkbox], [type=radio], [data-target]";
const WATCHED = ["class", "hidden", "open", "aria-label", "data-means", "data-target"];
const LONGEST_MEMORY_MS = 2000;
const NEVER = Number.NEGATIVE_INFINITY;

/** By meaning, so that a control that is drawn again is still the same one. @type {Map<string, Sighting>} */
let sightings = new Map();
/** @type {{at: number, from: DOMRect}[]} */
let departures = [];
/** What the player has scrolled since the last survey. @type {Node[]} */
let scrolled = [];
/** When the page changed, if it has since the last survey. @type {number | null} */
let unsurveyed = null;

export function watchControls() {
  const changed = () => {
    if (unsurveyed === null) requestAnimationFrame(survey);
    unsurveyed = performance.now();
  };
  const everything = { subtree: true, childList: true, characterData: true };
  new MutationObserver(changed).observe(document.body, { ...everything, attributeFilter: WATCHED });
  addEventListener("resize", changed);
  const onscroll = (/** @type {Event} */ { target }) => {
    if (target instanceof Node) scrolled.push(target);
    changed();
  };
  addEventListener("scroll", onscroll, { capture: true, passive: true });
  // What came with the page has surprised nobody.
  unsurveyed = NEVER;
  survey();
}

/**
 * When a press here last came to mean something else.
 * @param {Element | null} control
 * @param {Point | null} point Null for a key.
 */
export function lastChange(control, point) {
  survey();
  const seen = [...sightings.values()].find((sighting) => sighting.control === control);
  const moves = (seen?.moves ?? []).filter(({ from }) => point && !holds(from, point));
  const left = departures.filter(({ from }) => point && holds(from, point));
  return Math.max(seen?.appeared ?? NEVER, ...[...moves, ...left].map(({ at }) => at));
}

/** @param {DOMRect} box @param {Point} point */
export function holds({ left, top, right, bottom }, { x, y }, margin = 4) {
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

export function survey() {
  const at = unsurveyed;
  if (at === null) return;
  const recent = (/** @type {{at: number}} */ change) => at - change.at < LONGEST_MEMORY_MS;
  const before = sightings;
  sightings = new Map();
  for (const { control, meaning, box } of onShow()) {
    let name = meaning;
    while (sightings.has(name)) name += "+";
    const { appeared = at, moves = [], box: from = null } = before.get(name) ?? {};
    const carried = scrolled.some((node) => node.contains(control));
    const moved = from && box && !carried && placeOf(from) !== placeOf(box);
    sightings.set(name, {
      control,
      box,
      appeared,
      moves: [...moves.filter(recent), ...(moved ? [{ at, from }] : [])],
    });
    before.delete(name);
  }
  const gone = [...before.values()].flatMap(({ box }) => (box ? { at, from: box } : []));
  departures = [...departures.filter(recent), ...gone];
  scrolled = [];
  unsurveyed = null;
}

/** A modal dialog hides all else. Measuring inside the log would lay out every old line. */
function onShow() {
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document;
  return [...scope.querySelectorAll(CONTROL)].flatMap((control) => {
    if (control.closest("[role=log]")) return [];
    // Panning is the player's own doing, so a place on a board moves only when the board's frame does.
    const frame = control.closest(".viewport-surface");
    const box = (frame ?? control).getBoundingClientRect();
    if (!box.width && !box.height) return [];
    const meaning = frame ? `${meaningOf(control)} ${placeOf(box)}` : meaningOf(control);
    return { control, meaning, box: frame || control.closest(".visually-hidden") ? null : box };
  });
}

/** @param {DOMRect} box */
const placeOf = ({ x, y, width, height }) => [x, y, width, height].map(Math.round).join();

/** @param {Element} control */
function meaningOf(control) {
  const [key, means, target, label] = ["data-key", "data-means", "data-target", "aria-label"].map(
    (name) => control.getAttribute(name),
  );
  const counts = control.hasAttribute("data-repeats") ? "" : null;
  return `${key} ${means ?? target ?? counts ?? label ?? control.textContent}`;
}
