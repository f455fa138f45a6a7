/** What this browser remembers. Where storage is refused, it lasts as long as the page. */

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    unsaved.set(key, value);
  }
}

/** @typedef {ReturnType<typeof preference>} Preference */

/**
 * Something that is on or off in this browser, and is offered in the table's menu.
 * @param {string} name
 * @param {{label: string, help?: string, on?: boolean}} facts `on` is how it starts.
 */
export function preference(name, { label, help = "", on = false }) {
  return {
    name,
    label,
    help,
    isOn: () => (recall(name) ?? (on ? "on" : "off")) === "on",
    /** @param {boolean} wanted */
    set: (wanted) => remember(name, wanted ? "on" : "off"),
  };
}
