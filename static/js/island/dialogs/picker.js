/** Rows of the five resource cards, for choosing one kind or counting several out. */

import { button, iconButton } from "../../shell/controls.js";
import { el, spoken } from "../../shell/dom.js";
import { toast } from "../../shell/toast.js";
import { gettext, ngettext } from "../../shell/words.js";
import { card, counting } from "../cards.js";
import { RESOURCES } from "../sums.js";
import { SAID } from "../words/resources.js";

/** @typedef {import("../types.js").Cards} Cards */
/** @typedef {import("../types.js").Resource} Resource */

/**
 * @typedef {object} Picker
 * @property {string} legend
 * @property {Cards} chosen
 * @property {(chosen: Cards) => void} onchange
 * @property {(resource: Resource) => string} note Under the card: "have 3".
 * @property {(resource: Resource) => string | false} refusal Why it can't be added, if it can't.
 */

/** @param {number} short */
export const pickMore = (short) => ngettext("Pick {count} more", "Pick {count} more", short);

/** @param {number} due */
export const enough = (due) =>
  ngettext(
    "That's {count} already. Take one back to swap it.",
    "That's {count} already. Take one back to swap it.",
    due,
  );

/** A tap on a card adds one, and the button under it takes one back. @param {Picker} picker */
export function countOut(picker) {
  const { legend, chosen, onchange } = picker;
  return row(picker, (resource) => {
    const count = chosen[resource] ?? 0;
    /** @param {number} step */
    const change = (step) => {
      const { [resource]: _, ...others } = chosen;
      onchange(count + step > 0 ? { ...others, [resource]: count + step } : others);
    };
    return [
      choice(
        picker,
        resource,
        SAID[resource].add(count),
        () => change(1),
        counting(`${legend}-${resource}`),
      ),
      iconButton(
        "minus",
        gettext("Take back {card}", { card: SAID[resource].some(1) }),
        () => change(-1),
        {
          ...counting(`${legend}-less-${resource}`),
          "aria-disabled": !count,
        },
      ),
    ];
  });
}

/** One card only. @param {Picker} picker */
export function pickOne(picker) {
  return row(picker, (resource) => [
    choice(picker, resource, SAID[resource].name, () => picker.onchange({ [resource]: 1 }), {
      "aria-pressed": Boolean(picker.chosen[resource]),
    }),
  ]);
}

/** @param {Picker} picker @param {(resource: Resource) => HTMLElement[]} controls */
function row({ legend, note }, controls) {
  const columns = RESOURCES.map((resource) => {
    const [first, ...rest] = controls(resource);
    return el("div", {}, first, el("small", { "aria-hidden": true }, note(resource)), rest);
  });
  return el(
    "fieldset",
    { class: "island-picker" },
    el("legend", {}, legend),
    el("div", {}, columns),
  );
}

/**
 * @param {Picker} picker
 * @param {Resource} resource
 * @param {string} label
 * @param {() => void} choose
 * @param {import("../../shell/dom.js").Attributes} [attributes]
 */
function choice({ legend, chosen, note, refusal }, resource, label, choose, attributes) {
  const [count, reason] = [chosen[resource] ?? null, refusal(resource)];
  const face = [card(resource, count), spoken(`${label} (${note(resource)})`)];
  return button(face, () => (reason ? toast(reason) : choose()), {
    class: count ? "island-pick is-chosen" : "island-pick",
    "data-key": `${legend}-${resource}`,
    "aria-disabled": Boolean(reason),
    ...attributes,
  });
}
