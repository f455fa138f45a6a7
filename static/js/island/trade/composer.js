/** The part of the trade panel where terms are put together. */

import { button, choiceField } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { toast } from "../../shell/toast.js";
import { countOut, pickOne } from "../dialogs/picker.js";
import { total } from "../words.js";
import { termsLine } from "./offer.js";

/** @typedef {import("../types.js").Resource} Resource */
/** @typedef {import("../types.js").Action} Action */
/** Terms in the making: for the bank, for everyone, or to counter the offer with that id.
 * @typedef {import("../types.js").Terms & {to: "bank" | "players" | number}} Draft */

const PARTNERS = {
  name: "trade-with",
  label: "Trade with",
  help: "",
  choices: [
    { value: "bank", label: "Bank and ports" },
    { value: "players", label: "Other players" },
  ],
};

/**
 * @param {Draft} draft
 * @param {import("../types.js").Me} me
 * @param {import("../types.js").Hand} bank
 * @param {(draft: Draft) => void} onchange
 */
export function composer(draft, { hand, rates }, bank, onchange) {
  const { give, get, to } = draft;
  /** @param {"give" | "get"} side */
  const shared = (side) => ({
    legend: `You ${side}`,
    chosen: draft[side],
    /** @param {import("../types.js").Cards} cards */
    onchange: (cards) => onchange({ ...draft, [side]: cards }),
  });
  /** @param {Resource} resource */
  const both = (resource) => `You can't both give and get ${resource}.`;
  const rows =
    to === "bank"
      ? [
          pickOne(
            {
              ...shared("give"),
              note: (it) => `${rates[it]} for 1\nhave ${hand[it]}`,
              refusal: (it) =>
                hand[it] < rates[it]
                  ? `The bank wants ${rates[it]} ${it} for one card, and you have ${hand[it]}.`
                  : Boolean(get[it]) && both(it),
            },
            (it) => rates[it],
          ),
          pickOne({
            ...shared("get"),
            note: (it) => `bank ${bank[it]}`,
            refusal: (it) => (bank[it] ? Boolean(give[it]) && both(it) : `The bank has no ${it}.`),
          }),
        ]
      : [
          countOut({
            ...shared("give"),
            note: (it) => `have ${hand[it]}`,
            refusal: (it) =>
              (give[it] ?? 0) >= hand[it]
                ? `You have no ${hand[it] ? "more " : ""}${it}.`
                : Boolean(get[it]) && both(it),
          }),
          countOut({
            ...shared("get"),
            note: (it) => `have ${hand[it]}`,
            refusal: (it) => Boolean(give[it]) && both(it),
          }),
        ];
  return [
    typeof to === "number"
      ? el("h3", {}, "Your counter-offer")
      : choiceField(PARTNERS, to, (value) =>
          onchange({ give: {}, get: {}, to: value === "bank" ? "bank" : "players" }),
        ),
    el("div", { class: "island-sides" }, rows),
  ];
}

/** The terms in brief, and the button that sends them.
 * @param {Draft} draft @param {(action: Action) => void} send */
export function sender({ give, get, to }, send) {
  const ready = total(give) > 0 && total(get) > 0;
  /** @type {[string, Action]} */
  const [label, action] =
    typeof to === "number"
      ? ["Send counter-offer", { type: "counter_trade", offer: to, give, get }]
      : to === "bank"
        ? ["Trade with the bank", { type: "trade_bank", give, get }]
        : ["Offer to everyone", { type: "offer_trade", give, get }];
  const missing = `Pick what you ${total(give) ? "get" : "give"} first.`;
  return [
    ready && termsLine({ give, get }),
    button(label, () => (ready ? send(action) : toast(missing)), {
      kind: "primary",
      "data-key": "send",
      "aria-disabled": !ready,
    }),
  ];
}
