/** A part of the table that the first drawing does without, and that is fetched when it is called for. */

import { Refusal } from "./api.js";
import { gettext } from "./words.js";

export const CODE_MISSING = "code-missing";

/**
 * A browser never asks twice for a module that it failed to fetch, and an upgrade takes the old
 * ones away, so only a reload helps. A page that will reload cancels the event.
 * @template Code @param {Promise<Code>} coming @returns {Promise<Code>}
 */
export function orReload(coming) {
  return coming.catch((error) => {
    if (!dispatchEvent(new Event(CODE_MISSING, { cancelable: true }))) return new Promise(() => {});
    if (navigator.onLine) throw error;
    throw new Refusal("unavailable", gettext("You are offline. Reload once you are connected."));
  });
}

/** @template Part */
export class Deferred {
  /** Until it has come, undefined. @type {Part | undefined} */
  part;
  /** @type {Promise<Part> | undefined} */
  #coming;
  #table;
  #make;

  /** @param {{refresh(): void}} table @param {() => Promise<Part>} make */
  constructor(table, make) {
    this.#table = table;
    this.#make = make;
  }

  /** The table is drawn again when it comes. */
  fetch() {
    this.#coming ??= orReload(this.#make()).then((part) => {
      this.part = part;
      this.#table.refresh();
      return part;
    });
    return this.#coming;
  }
}
