/** The tray's page for putting terms together. What is given is picked in the hand itself. */

import { button } from "../../shell/controls.js";
import { el, spoken } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { icon } from "../../shell/icons.js";
import { within } from "../../shell/table/sentence.js";
import { toast } from "../../shell/toast.js";
import { gettext, npgettext, parts, pgettext } from "../../shell/words.js";
import { symbol } from "../art.js";
import { card, counting } from "../cards.js";
import { less, piles, RESOURCES } from "../sums.js";
import { SAID } from "../words/resources.js";
import { bankDeal, proposal, whyNoBank, whyNoMore, whyNotSend } from "./draft.js";
import { opponents } from "./stakes.js";
import { dealButton, named, scales, side } from "./terms.js";

/** @import { Draft, Seated } from "./draft.js" */
/** @import { Trading } from "./trading.js" */

const BANK_RATE = 4;

/** @param {Trading} trading @param {Seated} state @param {Draft} draft */
export function composer(trading, state, draft) {
  const { counters, any } = draft;
  return [
    scales(
      [gettext("You give"), chosen(trading, draft, "give", gettext("from your hand"))],
      [gettext("You get"), any ? side({}) : chosen(trading, draft, "get", gettext("pick below"))],
    ),
    wants(trading, state, draft),
    el(
      "div",
      { class: "tray-actions" },
      counters
        ? button(gettext("Back"), () => trading.turnTo(counters), { "data-key": "back-to-offer" })
        : recipients(trading, state, draft),
      sender(trading, state, draft),
      !counters && bank(trading, state, draft),
    ),
  ];
}

/** The cards on one side. A press takes one back.
 * @param {Trading} trading @param {Draft} draft @param {"give" | "get"} which @param {string} prompt */
function chosen(trading, draft, which, prompt) {
  const chips = piles(draft[which]).map(({ resource, count }) =>
    button(
      [count, symbol(resource), icon("minus"), spoken(` ${SAID[resource].name}`)],
      () => trading.propose({ ...draft, [which]: less(draft[which], { [resource]: 1 }) }),
      {
        class: "island-chip",
        "data-card": resource,
        title: gettext("Take one back"),
        ...counting(`less-${resource}`),
      },
    ),
  );
  return chips.length ? el("span", { class: "island-bundle" }, chips) : el("i", {}, prompt);
}

/** @param {Trading} trading @param {Seated} state @param {Draft} draft */
function wants(trading, state, draft) {
  const cards = RESOURCES.map((resource) =>
    button([card(resource), spoken(SAID[resource].askFor)], () => trading.add("get", resource), {
      class: draft.get[resource] ? "island-pick is-chosen" : "island-pick",
      title: SAID[resource].askFor,
      "aria-disabled": !!whyNoMore(state, draft, "get", resource),
      ...counting(`get-${resource}`),
    }),
  );
  const any = button(
    [
      el("b", { "aria-hidden": true }, "?"),
      ...within(gettext("Any card"), pgettext("short for Any card", "Any")),
    ],
    () => trading.propose({ ...draft, get: {}, any: !draft.any }),
    {
      class: draft.any ? "island-pick any is-chosen" : "island-pick any",
      "data-key": "get-any",
      title: gettext("Ask for any card, and let them name it"),
      "aria-pressed": !!draft.any,
    },
  );
  const group = { class: "tray-wants", role: "group", "aria-label": gettext("What you want") };
  return el("div", group, cards, !draft.counters && !state.view.short_turn && any);
}

/** @param {Trading} trading @param {Seated} state @param {Draft} draft */
function recipients(trading, state, draft) {
  const everyone = opponents(state);
  const asked = draft.to ?? everyone;
  /** @param {number} seat */
  const toggle = (seat) => {
    const to = everyone.filter((it) => asked.includes(it) !== (it === seat));
    if (!to.length) toast(gettext("An offer needs someone to hear it."));
    else trading.propose({ ...draft, to: to.length < everyone.length ? to : undefined });
  };
  const switches = everyone.map((seat) => {
    const [name, on] = [trading.table.name(seat), asked.includes(seat)];
    return button([emblem(seat), named(name), icon(on ? "check" : "close")], () => toggle(seat), {
      class: null,
      "data-key": `to-${seat}`,
      "aria-label": name,
      title: gettext("Offer to {name}", { name }),
      "aria-pressed": on,
    });
  });
  const group = { class: "tray-recipients", role: "group", "aria-label": gettext("Offer to") };
  return everyone.length > 1 && !state.view.short_turn && el("div", group, switches);
}

/** @param {Trading} trading @param {Seated} state @param {Draft} draft */
function sender(trading, state, draft) {
  const { counters, to } = draft;
  const reason = whyNotSend(state, draft);
  const asked = counters ? [state.view.turn] : (to ?? opponents(state));
  const several = to
    ? npgettext("send", "to {count}", "to {count}", asked.length)
    : pgettext("send", "to all");
  const whom = state.view.short_turn
    ? pgettext("send, in a short turn", "not this turn")
    : asked.length === 1
      ? parts(pgettext("send", "to {name}"), { name: named(trading.table.name(asked[0])) })
      : several;
  // Translators: a button's first line. Its second says to whom.
  const does = counters ? pgettext("send", "Send counter") : pgettext("send", "Offer");
  return button(
    [el("b", {}, `${does} `), el("span", {}, whom)],
    () => (reason ? toast(reason) : trading.send(proposal(draft))),
    {
      kind: state.view.short_turn ? "tray-deal" : "tray-deal primary",
      "data-key": "send",
      // Only the player changes these terms, so it need not wait after each card that they add.
      "data-means": counters ? `counter ${counters}` : "offer",
      "aria-disabled": !!reason,
    },
  );
}

/** @param {Trading} trading @param {Seated} state @param {Draft} draft */
function bank(trading, state, draft) {
  const deal = bankDeal(state, draft);
  const [pile] = piles((deal ?? draft).give);
  const { rates } = state.me;
  const rate = pile ? rates[pile.resource] : Math.max(...Object.values(rates));
  const title =
    rate < BANK_RATE ? gettext("Port {rate}:1", { rate }) : gettext("Bank {rate}:1", { rate });
  const key = { "data-key": "bank" };
  const kind = state.view.short_turn ? "primary" : "";
  if (deal) return dealButton([title], deal, () => trading.send(deal), { ...key, kind });
  const { reason, brief } = whyNoBank(state, draft);
  return button([el("b", {}, title), el("span", {}, ` ${brief}`)], () => toast(reason), {
    kind: "tray-deal",
    "aria-disabled": true,
    ...key,
  });
}
