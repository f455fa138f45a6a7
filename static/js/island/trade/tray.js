/** The tray beside the board, in which all trading is done. It is never modal. */

import { button, iconButton } from "../../shell/controls.js";
import { Deferred } from "../../shell/deferred.js";
import { byKey, el, redraw, setAttributes, setText } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { within } from "../../shell/table/sentence.js";
import { gettext, pgettext } from "../../shell/words.js";
import { cardsInWords } from "../words/names.js";
import { declineIcon } from "./declining.js";
import { isCrowded, mayTrade } from "./stakes.js";

/** @import { Page, Trading } from "./trading.js" */

const DECLINING = gettext("Choose whose offers to decline");

export class Tray {
  #tools = el("div", { class: "tray-tools" });
  #page = el("div", { class: "tray-page" });
  /** Reads the terms out as they change. It is outside the tray, which comes and goes. */
  echo = el("p", { class: "visually-hidden", "aria-live": "polite" });
  element = el(
    "section",
    { class: "island-tray", "aria-label": gettext("Trade tray"), tabindex: -1, hidden: true },
    el("h2", {}, pgettext("heading", "Trade")),
    this.#page,
    this.#tools,
  );

  /** @param {Trading} trading */
  constructor(trading) {
    this.trading = trading;
    this.pages = new Deferred(trading.table, () => import("./pages.js"));
    /** @param {KeyboardEvent} event */
    const onEscape = (event) => {
      const mine = !event.defaultPrevented && !document.querySelector("dialog:modal");
      if (event.key === "Escape" && mine && trading.state.me && this.isOpen) trading.close();
    };
    addEventListener("keydown", onEscape, { signal: trading.table.signal });
  }

  get isOpen() {
    return this.trading.page !== null;
  }

  enter() {
    this.trading.open();
    this.element.focus({ preventScroll: true });
  }

  render() {
    const { element, trading } = this;
    const { page, state, draft, table } = trading;
    const focused = document.activeElement;
    const [hadFocus, opening] = [element.contains(focused), element.hidden && page !== null];
    const kind = this.#kind();
    setAttributes(element, { hidden: page === null, "data-page": kind });
    element.classList.toggle("is-crowded", isCrowded(state));
    element.closest(".table")?.classList.toggle("is-trading", page !== null);
    const people = state.view.players.map((_, seat) => [table.name(seat), table.who(seat)]);
    const facts = page !== null && [page, state.seq, state.legal.length, draft, people];
    if (state.seq || page !== null) this.pages.fetch();
    const pages = this.pages.part;
    redraw(this.#page, [facts, trading.declining.parties, !pages], () => pages?.trayPage(trading));
    const next = this.#next();
    redraw(this.#tools, [kind, next, state.view.offers.length], () => this.#controls(next));
    const wanted = draft.any ? gettext("any card") : cardsInWords(draft.get);
    const terms =
      page === "draft" &&
      gettext("You give {give} and get {get}", { give: cardsInWords(draft.give), get: wanted });
    setText(this.echo, terms || "");

    // An offer takes the focus only from where it is idle, and never puts it on a button.
    const idle = focused === document.body || focused?.matches(".status, .island-turn *");
    if (page === null) {
      if (hadFocus) byKey(document, "Trade")?.focus({ preventScroll: true });
    } else if (hadFocus ? !element.contains(document.activeElement) : opening && state.me && idle) {
      element.focus({ preventScroll: true });
    }
  }

  #kind() {
    const { page, state } = this.trading;
    if (typeof page !== "number") return page;
    return state.seat === null ? "watched" : state.seat === state.view.turn ? "mine" : "theirs";
  }

  /** The page after this one, if there is another. @returns {Page | null} */
  #next() {
    const { page, state, draft } = this.trading;
    if (page === "draft" && draft.counters) return null;
    /** @type {Page[]} */
    const pages = state.view.offers.map(({ id }) => id).reverse();
    if (mayTrade(state)) pages.push("draft");
    const next = page === null ? null : pages[(pages.indexOf(page) + 1) % pages.length];
    return next === page ? null : (next ?? null);
  }

  /** @param {Page | null} next */
  #controls(next) {
    const { trading } = this;
    const { page, state } = trading;
    const open = state.view.offers.length;
    const turn = () => trading.turnTo(next);
    return [
      next === "draft" && iconButton("plus", gettext("New offer"), turn),
      typeof next === "number" &&
        button(
          [...within(gettext("Next offer, of {count}", { count: open }), open), icon("next")],
          turn,
          {
            class: "icon-button",
            title: gettext("Next offer"),
            "data-key": "next-offer",
          },
        ),
      state.me &&
        page !== "declining" &&
        button(declineIcon(), () => trading.turnTo("declining"), {
          class: "icon-button",
          title: DECLINING,
          "aria-label": DECLINING,
          "data-key": "declining",
        }),
      state.me &&
        iconButton("close", gettext("Close the tray (Esc)"), () => trading.close(), {
          "data-key": "close-tray",
        }),
    ];
  }
}
