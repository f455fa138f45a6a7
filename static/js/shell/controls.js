/** Buttons and fields, made the same way everywhere. */

import { el } from "./dom.js";
import { icon } from "./icons.js";
import { deadPictures, initialOf, showInitial } from "./visitor/avatars.js";

/** @typedef {import("./dom.js").Attributes} Attributes */
/** @typedef {import("./icons.js").IconName} IconName */

/**
 * @param {import("./dom.js").Child} label
 * @param {EventListener} onclick
 * @param {{icon?: IconName, kind?: string} & Attributes} [options] `kind` is any of "primary",
 *   "quiet" and "small". The rest are attributes.
 */
export function button(label, onclick, { icon: name, kind = "", ...attributes } = {}) {
  const key = typeof label === "string" ? label : null;
  return el(
    "button",
    { type: "button", class: `button ${kind}`.trim(), "data-key": key, onclick, ...attributes },
    name && icon(name),
    label,
  );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {EventListener} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onclick, attributes = {}) {
  const named = { "aria-label": label, title: label, "data-key": label };
  return el(
    "button",
    { type: "button", class: "icon-button", ...named, onclick, ...attributes },
    icon(name),
  );
}

/** @param {import("./messages.js").OptionField} field @param {unknown} value */
export const choiceLabel = ({ choices }, value) =>
  choices.find((choice) => choice.value === value)?.label ?? String(value);

/**
 * A row of radio buttons for one option.
 * @param {import("./messages.js").OptionField} field
 * @param {unknown} value
 * @param {(value: string | number | boolean) => void} onchange
 */
export function choiceField(field, value, onchange) {
  const choices = field.choices.map((choice) =>
    el(
      "label",
      {},
      el("input", {
        type: "radio",
        name: field.name,
        checked: choice.value === value,
        "data-key": `${field.name}-${choice.value}`,
        onchange: () => onchange(choice.value),
      }),
      el("span", {}, choice.label),
    ),
  );
  return el(
    "fieldset",
    { class: "field" },
    el("legend", {}, field.label),
    el("div", { class: "segments" }, choices),
    field.help && el("p", { class: "help" }, field.help),
  );
}

/** A person's picture, or their initial. @param {{name: string, avatar?: string | null}} person */
export function avatar({ name, avatar }) {
  const initial = initialOf(name);
  if (!avatar || deadPictures.has(avatar))
    return el("span", { class: "avatar", "aria-hidden": true }, initial);
  const onerror = (/** @type {Event} */ { target }) => showInitial(target);
  return el("img", { class: "avatar", src: avatar, alt: "", "data-initial": initial, onerror });
}
