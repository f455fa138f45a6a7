/** Modal dialogs with one scroll container, which keep the focus and then give it back. */

import { button, iconButton } from "./controls.js";
import { byKey, el, setAttributes } from "./dom.js";
import { holds } from "./presses/changes.js";
import { underFinger } from "./presses/guard.js";
import { dropToasts, rehomeToasts } from "./toast.js";
import { gettext } from "./words.js";

/**
 * @typedef {object} DialogOptions
 * @property {string} title
 * @property {import("./dom.js").Child} body
 * @property {import("./dom.js").Child} [footer] Buttons that stay in view as the body scrolls.
 * @property {boolean} [wide]
 * @property {boolean} [required] It can't be dismissed, only set aside to look at the board.
 * @property {string} [recallLabel] On the button that brings it back; the title by default.
 * @property {() => void} [onClose] Called once, however it closes.
 */

/**
 * @typedef {object} Dialog
 * @property {HTMLDialogElement} element
 * @property {HTMLElement} body
 * @property {HTMLElement} footer
 * @property {() => void} close
 * @property {() => void} setAside Hides it behind a button; Esc also brings it back.
 */

/** @type {Set<Dialog>} */
const dialogs = new Set();
let made = 0;
/** @type {(required: boolean) => import("./dom.js").Leaf[]} */
let makeTools = () => [];
const FINGER_PX = 20;

/** A dialog covers the table's clock and tools, so it carries its own. @param {typeof makeTools} make */
export function setDialogTools(make) {
  makeTools = make;
}

/**
 * @param {DialogOptions} options
 * @returns {Dialog}
 */
export function openDialog({ title, body, footer, wide, required, recallLabel = title, onClose }) {
  const opener = document.activeElement;
  const id = `dialog-title-${++made}`;
  const heading = el("h2", { id, tabindex: -1 }, title);
  const content = el("div", { class: "dialog-body", tabindex: 0 }, body);
  const buttons = el("div", { class: "dialog-footer" }, footer);
  const corner = required
    ? button(gettext("View board"), setAside, { icon: "eye", kind: "quiet small" })
    : iconButton("close", gettext("Close"), close);
  const element = el(
    "dialog",
    { class: wide ? "dialog wide" : "dialog", "aria-labelledby": id },
    el("div", { class: "dialog-header" }, heading, makeTools(required === true), corner),
    content,
    buttons,
  );
  const recall = button(recallLabel, show, { icon: "back", kind: "primary dialog-recall" });
  const dialog = { element, body: content, footer: buttons, close, setAside };
  const dismiss = required ? setAside : close;

  function show() {
    recall.remove();
    element.showModal();
    // Once whoever opened it has filled it.
    queueMicrotask(() => keepClearOfFinger(element));
    const first = element.querySelector("[autofocus]");
    (first instanceof HTMLElement ? first : heading).focus();
    rehomeToasts();
  }

  function setAside() {
    if (recall.isConnected) return;
    element.close();
    (document.querySelector("[data-dialog-dock]") ?? document.body).append(recall);
    recall.focus();
    rehomeToasts();
  }

  function close() {
    if (!dialogs.delete(dialog)) return;
    const hadFocus = element.open || document.activeElement === recall;
    element.close();
    rehomeToasts();
    element.remove();
    recall.remove();
    if (hadFocus) returnFocus(opener);
    onClose?.();
  }

  // The browser closes a dialog by itself on a back gesture, which can't always be prevented.
  element.addEventListener("close", () => {
    if (dialogs.has(dialog) && !element.open) dismiss();
  });
  element.addEventListener("pointerdown", (event) => {
    if (event.target !== element || required) return;
    element.addEventListener("click", ({ target }) => target === element && close(), {
      once: true,
    });
  });
  dialogs.add(dialog);
  dropToasts();
  document.body.append(element);
  show();
  return dialog;
}

/** Nothing that spends opens under the finger: the dialog goes above or below it. @param {HTMLElement} element */
function keepClearOfFinger(element) {
  element.removeAttribute("data-clear");
  const point = underFinger();
  const spenders = [...element.querySelectorAll(".primary, [data-spends]")];
  if (!point || !spenders.some((it) => holds(it.getBoundingClientRect(), point, FINGER_PX))) return;
  const above = point.y > innerHeight / 2;
  const taken = (above ? innerHeight - point.y : point.y) + FINGER_PX;
  setAttributes(element, { "data-clear": above ? "above" : "below", "--taken": `${taken}px` });
}

/** Esc toggles a required dialog, and closes any other. */
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented) return;
  const top = [...dialogs].findLast(({ element }) => element.open);
  const control = top
    ? top.element.querySelector(".dialog-header > :last-child")
    : document.querySelector(".dialog-recall");
  if (!(control instanceof HTMLElement)) return;
  event.preventDefault();
  control.click();
});

/** The opener may have been redrawn meanwhile, or be gone. @param {Element | null} opener */
function returnFocus(opener) {
  const key = opener?.getAttribute("data-key");
  const home = document.querySelector("[data-focus-home]");
  for (const candidate of [opener, key && byKey(document, key), home]) {
    if (!(candidate instanceof HTMLElement) || candidate === document.body) continue;
    candidate.focus({ preventScroll: true });
    if (document.activeElement === candidate) return;
  }
}

export function closeDialogs() {
  for (const dialog of [...dialogs].reverse()) dialog.close();
}

/**
 * Asks before something that can't be undone.
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function ask(title, text, yes) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      dialog.close();
    };
    const dialog = openDialog({
      title,
      body: el("p", {}, text),
      footer: [
        button(gettext("Cancel"), () => dialog.close()),
        button(yes, agree, { kind: "primary" }),
      ],
      onClose: () => resolve(false),
    });
  });
}
