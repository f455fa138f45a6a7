/** Your development cards: what each does, and the pickers for those that need a choice. */

import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el, redraw } from "../../shell/dom.js";
import { ofType } from "../../shell/legal.js";
import { toast } from "../../shell/toast.js";
import { gettext, ngettext, pgettext } from "../../shell/words.js";
import { card, kindsIn } from "../cards.js";
import { piles, total } from "../sums.js";
import { cardsInWords, DEVELOPMENT } from "../words/names.js";
import { SAID } from "../words/resources.js";
import { countOut, enough, pickMore, pickOne } from "./picker.js";

/** @typedef {import("../types.js").State} State */
/** @typedef {import("../types.js").Me} Me */
/** @typedef {import("../../shell/dialog.js").Dialog} Dialog */
/** @typedef {"year_of_plenty" | "monopoly"} Picked */

/** A play of each kind, to make or to ask about.
 * @satisfies {Record<string, import("../types.js").Action>} */
const PLAYS = {
  knight: { type: "play_knight" },
  road_building: { type: "play_road_building" },
  year_of_plenty: { type: "play_year_of_plenty", cards: { wood: 1, ore: 1 } },
  monopoly: { type: "play_monopoly", resource: "wood" },
};

export class Development {
  /** @type {Dialog | null} */
  #dialog = null;
  /** The card whose picker is open, or null for the list. @type {Picked | null} */
  #picking = null;
  /** @type {import("../types.js").Cards} */
  #chosen = {};

  /** @param {import("../types.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {Picked | null} [picking] */
  open(picking = null) {
    this.#dialog?.close();
    this.#picking = picking;
    this.#chosen = {};
    this.#dialog = openDialog({
      title: picking ? DEVELOPMENT[picking].name : gettext("Your development cards"),
      body: null,
      onClose: () => {
        this.#dialog = null;
      },
    });
    this.table.refresh();
  }

  /** @param {State} state */
  render(state) {
    const [dialog, picking, { me }] = [this.#dialog, this.#picking, state];
    if (!dialog) return;
    if (!me || (picking && !me.playable.includes(picking))) dialog.close();
    else if (picking === "monopoly") this.#monopoly(dialog, state, me);
    else if (picking) this.#plenty(dialog, state, me);
    else {
      redraw(dialog.body, [me.dev_cards, me.new_dev_cards, me.playable], () => [
        el(
          "ul",
          { class: "island-card-list" },
          kindsIn(me.dev_cards).map((it) => this.#row(me, it)),
        ),
        el(
          "p",
          { class: "soft" },
          gettext("Play one a turn, before or after you roll, but not on the turn you buy it."),
        ),
      ]);
    }
  }

  /** @param {Me} me @param {import("../types.js").CardKind} kind */
  #row(me, kind) {
    const { name, text } = DEVELOPMENT[kind];
    const [held, playable] = [me.dev_cards[kind], me.playable.includes(kind)];
    const title = held > 1 ? `${name} × ${held}` : name;
    const row = el("li", {}, card(kind), el("div", {}, el("h3", {}, title), el("p", {}, text)));
    if (kind === "victory_point" || this.table.readOnly) return row;
    const play = () => {
      if (!playable) this.table.explain(PLAYS[kind]);
      else if (kind === "monopoly" || kind === "year_of_plenty") this.open(kind);
      else this.#play(PLAYS[kind]);
    };
    row.append(
      button(pgettext("a card", "Play"), play, {
        kind: "primary",
        "data-key": `play-${kind}`,
        "aria-label": gettext("Play {card}", { card: name }),
        "aria-disabled": !playable,
      }),
    );
    return row;
  }

  /** @param {import("../types.js").Action} action */
  async #play(action) {
    const dialog = this.#dialog;
    if (await this.table.act(action)) dialog?.close();
  }

  /** @param {import("../types.js").Cards} chosen */
  #choose = (chosen) => {
    this.#chosen = chosen;
    this.table.refresh();
  };

  /** @param {Dialog} dialog @param {State} state @param {Me} me */
  #plenty(dialog, state, { hand }) {
    const [suggested] = ofType(state.legal, "play_year_of_plenty");
    const [cards, { bank }] = [this.#chosen, state.view];
    const due = total(suggested?.cards ?? {});
    const short = due - total(cards);
    redraw(dialog.body, [cards, bank, hand], () =>
      countOut({
        legend: ngettext(
          "Pick {count} card from the bank",
          "Pick {count} cards from the bank",
          due,
        ),
        chosen: cards,
        onchange: this.#choose,
        // Translators: under a resource's card, how many of it you hold.
        note: (resource) => gettext("have {count}", { count: hand[resource] }),
        refusal: (resource) =>
          (cards[resource] ?? 0) >= bank[resource]
            ? SAID[resource].noMoreInBank
            : !short && enough(due),
      }),
    );
    if (short)
      this.#confirm(
        dialog,
        pickMore(short),
        ngettext("Pick {count} more first.", "Pick {count} more first.", short),
      );
    else
      this.#confirm(dialog, gettext("Take {cards}", { cards: cardsInWords(cards) }), {
        type: "play_year_of_plenty",
        cards,
      });
  }

  /** @param {Dialog} dialog @param {State} state @param {Me} me */
  #monopoly(dialog, { view }, { hand }) {
    const resource = piles(this.#chosen)[0]?.resource;
    redraw(dialog.body, [resource, hand, view.bank], () => [
      pickOne({
        legend: gettext("Name a resource"),
        chosen: this.#chosen,
        onchange: this.#choose,
        // Translators: under a resource's card, how many of it the bank holds.
        note: (it) => gettext("bank {count}", { count: view.bank[it] }),
        refusal: () => false,
      }),
      el(
        "p",
        { class: "soft" },
        gettext(
          "Everyone hands you all they have of it. The fewer the bank has, the more are in hands.",
        ),
      ),
    ]);
    if (resource)
      this.#confirm(dialog, SAID[resource].takeAll, { type: "play_monopoly", resource });
    else this.#confirm(dialog, gettext("Pick a resource"), gettext("Pick a resource first."));
  }

  /**
   * @param {Dialog} dialog
   * @param {string} label
   * @param {import("../types.js").Action | string} action Or why there is none yet.
   */
  #confirm(dialog, label, action) {
    const unready = typeof action === "string";
    redraw(dialog.footer, [label, action], () => [
      button(gettext("Keep the card"), () => dialog.close(), { kind: "quiet" }),
      button(label, () => (unready ? toast(action) : this.#play(action)), {
        kind: "primary",
        "data-key": "confirm",
        "aria-disabled": unready,
      }),
    ]);
  }
}
