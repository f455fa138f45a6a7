/** The sound and motion of each event. The page is right without any of it. */

import { animate, fly } from "../../shell/motion.js";
import { melody, noise, tone } from "../../shell/sound.js";
import { toast } from "../../shell/toast.js";
import { card } from "../cards.js";
import { singly } from "../sums.js";
import { newsFor } from "../words/news.js";

/** @typedef {import("../cards.js").Face} Face */
/** @typedef {import("../types.js").GameEvent} GameEvent */
/** A seat, or a part of the table. @typedef {number | Element} End */

const ROLL_MS = 450;
const BETWEEN_CARDS_MS = 90;
const HURRIED_MS = 500;
/** In a hurry, with this many cards in the air, only the viewer's own set off. */
const MOST_IN_FLIGHT = 6;

export class Effects {
  /** @type {number | null} */
  #viewer = null;
  #lastMoveAt = 0;
  /** Whether moves are coming faster than their effects would end. */
  #hurried = false;
  #inFlight = 0;

  /** @param {import("../types.js").Table} table @param {import("./scene.js").Scene} scene */
  constructor(table, { board, hand, buttons, ledger }) {
    this.table = table;
    this.board = board;
    this.hand = hand;
    this.buttons = buttons;
    this.bank = ledger.bank;
  }

  /** @param {GameEvent[]} events @param {number | null} viewer */
  play(events, viewer) {
    this.#viewer = viewer;
    this.#hurried = performance.now() - this.#lastMoveAt < HURRIED_MS;
    this.#lastMoveAt = performance.now();
    for (const event of events) {
      this.#show(event);
      const news = !this.table.readOnly && newsFor(event, viewer, this.table.name);
      if (news) toast(news);
    }
  }

  /** @param {GameEvent} event */
  #show(event) {
    const { bank, board } = this;
    switch (event.type) {
      case "road_built":
        return drop(board.roads.at(event.edge));
      case "settlement_built":
      case "city_built":
        return drop(board.buildings.at(event.vertex));
      case "rolled":
        return this.#roll();
      case "produced":
        return this.#pay(event.payouts, event.blocked.length > 0);
      case "robber_moved":
        return tone({ from: 220, to: 110, ms: 320, wave: "triangle" });
      case "card_stolen":
        return this.#send([event.resource ?? "hidden"], event.victim, event.seat);
      case "discarded":
        return this.#send(singly(event.cards), event.seat, bank);
      case "plenty_taken":
        return this.#send(singly(event.cards), bank, event.seat);
      case "card_bought":
        return this.#send([event.card ?? "development"], bank, event.seat);
      case "card_played":
        return this.#send([event.card], event.seat, board.viewport.element);
      case "monopoly_taken":
        for (const [from, count] of event.taken.entries()) {
          this.#send(singly({ [event.resource]: count }), from, event.seat);
        }
        return;
      case "bank_traded":
      case "trade_made": {
        const partner = event.type === "trade_made" ? event.partner : bank;
        this.#send(singly(event.give), event.seat, partner);
        return this.#send(singly(event.get), partner, event.seat, 200);
      }
      case "award_moved":
        return event.seat === null || melody([523, 659, 784]);
      default:
        return;
    }
  }

  #roll() {
    noise(this.#hurried ? { ms: 90, gain: 0.12 } : { ms: 200 });
    for (const [index, die] of this.buttons.element.querySelectorAll(".island-die").entries()) {
      const spin = index ? "-400deg" : "500deg";
      const tumble = [
        { translate: "-40px -70px", rotate: spin, scale: 1.5 },
        { translate: "-6px 0", scale: 1.1, offset: 0.55 },
        { translate: "-3px -12px", offset: 0.75 },
        { translate: "0 0", rotate: "0deg", scale: 1 },
      ];
      animate(die, tumble, { duration: ROLL_MS + index * 90, easing: "ease-out" });
    }
  }

  /** @param {import("../types.js").Payout[]} payouts @param {boolean} blocked */
  #pay(payouts, blocked) {
    const wait = this.#hurried ? 0 : ROLL_MS;
    for (const hex of new Set(payouts.map((payout) => payout.hex))) {
      const face = this.board.tiles[hex].querySelector(".tile-glow");
      const fillOpacity = this.#hurried ? [0, 0.7, 0] : [0, 0.75, 0.1, 0.6, 0];
      const timing = { duration: this.#hurried ? 550 : 1100, delay: wait / 2, easing: "linear" };
      if (face) animate(face, { fillOpacity }, timing);
    }
    for (const [index, { seat, hex, resource, count }] of payouts.entries()) {
      const delay = wait && wait + index * BETWEEN_CARDS_MS;
      this.#send(singly({ [resource]: count }), this.board.tiles[hex], seat, delay);
    }
    if (!blocked) return;
    const shake = { rotate: ["0deg", "-14deg", "12deg", "-8deg", "0deg"] };
    animate(this.board.robber, shake, { duration: 600, delay: wait });
  }

  /** @param {Face[]} faces @param {End} from @param {End} to */
  #send(faces, from, to, delay = 0) {
    const own = from === this.#viewer || to === this.#viewer;
    for (const [index, face] of (this.#hurried ? [...new Set(faces)] : faces).entries()) {
      if (this.#hurried && !own && this.#inFlight >= MOST_IN_FLIGHT) return;
      const timing = { delay: delay + index * BETWEEN_CARDS_MS };
      this.#inFlight++;
      fly(card(face), this.#find(from, face), this.#find(to, face), timing).then(
        () => this.#inFlight--,
      );
    }
  }

  /** @param {End} end @param {Face} face */
  #find(end, face) {
    if (typeof end !== "number") return end;
    if (end !== this.#viewer) return this.table.seatElement(end);
    return this.hand.element.querySelector(`[data-card="${face}"]`) ?? this.hand.resources;
  }
}

/** @param {Element | undefined} piece */
function drop(piece) {
  tone({ from: 400, to: 800, ms: 100 });
  const fall = [
    { translate: "0 -70px", scale: 1.5, opacity: 0, easing: "ease-in" },
    { translate: "0 0", scale: "1.15 0.85", opacity: 1, offset: 0.6 },
    { scale: 1 },
  ];
  if (piece?.firstElementChild) animate(piece.firstElementChild, fall, { easing: "linear" });
}
