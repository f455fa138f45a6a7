/** Keeps a page's copy of its event current, and takes the visitor's steps to the server. */

import { Refusal, reloadAsNewPlayer, request, shown } from "../shell/api.js";
import { gettext } from "../shell/words.js";

/** @import { GameNight, Person, Pulse } from "./types.js" */

const PULSE_MS = 2000;
/** So that however many have come, the server is asked at most 40 times a second. */
const PULSE_MS_A_HEAD = 25;
const FINISHED_PULSE_MS = 10_000;
/** A new name doesn't raise the edition. */
const WHOLE_EVERY_MS = 30_000;

export class EventLink {
  /** Why the event may be out of date, if it may. */
  trouble = "";
  #route;
  #changed;
  #wholeAt = Date.now();
  /** Rises with each step, so that an answer which it has overtaken is dropped. */
  #steps = 0;
  #stepping = new Set();

  /** @param {GameNight} event @param {() => void} changed */
  constructor(event, changed) {
    this.event = event;
    this.#route = `/api/events/${event.code}`;
    this.#changed = changed;
    this.#askSoon();
  }

  /** @param {number | null} id @returns {Person} */
  person(id) {
    const nobody = { id: 0, name: id ? "…" : gettext("Bot"), avatar: null, state: null };
    return this.event.people.find((person) => person.id === id) ?? nobody;
  }

  /** A second press while the first is on its way does nothing. @param {string} name */
  async step(name, body = {}) {
    const press = JSON.stringify([name, body]);
    if (this.#stepping.has(press)) return;
    this.#stepping.add(press);
    try {
      /** @type {GameNight} */
      const event = await request(`${this.#route}/${name}`, body);
      this.#steps++;
      if (event.edition >= this.event.edition) this.event = event;
      this.#changed();
    } finally {
      this.#stepping.delete(press);
    }
  }

  #askSoon() {
    const { status, people } = this.event;
    const usual = Math.max(PULSE_MS, people.length * PULSE_MS_A_HEAD);
    setTimeout(this.#beat, status === "finished" ? FINISHED_PULSE_MS : usual);
  }

  #beat = async () => {
    try {
      await this.#refresh();
      this.trouble = "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.trouble = error.message;
    } finally {
      this.#askSoon();
    }
    this.#changed();
  };

  async #refresh() {
    const [steps, player] = [this.#steps, shown.player?.id ?? null];
    /** @type {Pulse} */
    let news = await request(`${this.#route}/pulse`);
    if (news.edition !== this.event.edition || Date.now() > this.#wholeAt + WHOLE_EVERY_MS) {
      news = await request(this.#route);
      this.#wholeAt = Date.now();
    }
    if (steps !== this.#steps || player !== (shown.player?.id ?? null)) return;
    if (player && news.you.player !== player) reloadAsNewPlayer();
    this.event = { ...this.event, ...news };
  }
}
