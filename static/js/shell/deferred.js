/** A part of the table that the first drawing does without, and that is fetched when it is called for. */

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
    this.#coming ??= this.#make().then((part) => {
      this.part = part;
      this.#table.refresh();
      return part;
    });
    return this.#coming;
  }
}
