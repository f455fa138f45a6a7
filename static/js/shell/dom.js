/** Builds elements. Strings become text nodes, so nothing a person types is ever parsed. */

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/**
 * Attributes by name. `onclick` and the like add listeners, `--name` sets a custom property,
 * `true` sets an empty attribute (or "true" for `aria-*`), and null or undefined sets nothing.
 * @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  setAttributes(element, attributes);
  element.append(...nodes(children));
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (value == null) element.removeAttribute(name);
    else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else element.toggleAttribute(name, value);
  }
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flat().flatMap((child) => {
    if (child == null || child === false) return [];
    return typeof child === "number" ? String(child) : child;
  });
}

/**
 * Replaces the children. Focus stays on the control that has the same `data-key`.
 * @param {Element} parent
 * @param {...Child} children
 */
export function replace(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) ? focused?.getAttribute("data-key") : null;
  parent.replaceChildren(...nodes(children));
  if (key) byKey(parent, key)?.focus({ preventScroll: true });
}

/**
 * @param {ParentNode} parent
 * @param {string} key
 * @returns {HTMLElement | null}
 */
export function byKey(parent, key) {
  return parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Like `replace`, but does nothing while `data` is what the parent was last drawn from.
 * @param {Element} parent
 * @param {unknown} data Everything that `build` depends on, fit for JSON.
 * @param {() => Child} build
 */
export function redraw(parent, data, build) {
  const signature = JSON.stringify(data ?? null);
  if (drawnFrom.get(parent) === signature) return;
  replace(parent, build());
  drawnFrom.set(parent, signature);
}

/** The same text is left alone, or a screen reader might say it again. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * An element that the page's template is known to hold.
 * @template {Element} Found
 * @param {string} selector
 * @param {new () => Found} kind
 * @param {ParentNode} [parent]
 */
export function find(selector, kind, parent = document) {
  const found = parent.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** Text for screen readers alone. @param {string} text */
export function spoken(text) {
  return el("span", { class: "visually-hidden" }, text);
}
