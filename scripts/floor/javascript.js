/** The JavaScript and Web APIs that the oldest browsers lack, as lists for ESLint's rules. */

import { data, lacking, missing, within } from "./support.js";

const globals = [...within(data.api), ...within(data.javascript.builtins)];
const members = globals.flatMap(([owner, feature]) =>
  within(feature).map(([key, member]) => ({ owner, key, member, browsers: lacking(member) })),
);

/** Classes and functions, such as `Iterator` and `requestIdleCallback`. */
export const lateGlobals = [...globals, ...within(data.api.Window)]
  .map(([name, feature]) => ({ name, browsers: lacking(feature) }))
  .filter(({ browsers }) => browsers.length)
  .map(({ name, browsers }) => ({ name, message: missing(name, browsers) }));

const usable = new Set(
  members.filter(({ browsers }) => !browsers.length).map(({ key }) => key.replace("_static", "")),
);
/** Even a plain word is refused on any object, if it is new to one of these. */
const EVERYDAY_CLASSES = ["Element", "HTMLElement", "Set"];

/**
 * Methods and properties. ESLint doesn't know a value's type, so a name such as `showPopover` is
 * refused on any object. One that could mean something else, being a plain word or on an older
 * class too, is refused only where the class is named: `Object.groupBy`, `navigator.gpu`.
 */
export const lateMembers = members
  .filter(
    ({ owner, browsers }) => browsers.length && !lateGlobals.some(({ name }) => name === owner),
  )
  .flatMap(({ owner, key, browsers }) => {
    const property = key.replace("_static", "");
    const message = missing(`${owner}'s ${property}`, browsers);
    const telling = /[A-Z]/.test(property) || EVERYDAY_CLASSES.includes(owner);
    if (telling && !usable.has(property) && key === property) return [{ property, message }];
    const objects = ["Document", "Navigator", "Performance", "Window"].includes(owner)
      ? [owner, owner.toLowerCase()]
      : [owner];
    return objects.map((object) => ({ object, property, message }));
  });

const CLICK = ':matches(CallExpression[arguments.0.value="click"], Property[key.name="onclick"])';

/** For `no-restricted-syntax`. Only a pointer's own events say whether it is a finger. */
export const lateForms = [
  {
    selector: `${CLICK} Identifier[name="pointerType"], [operator="instanceof"][right.name="PointerEvent"]`,
    message: missing(
      "A click that is a PointerEvent",
      lacking(data.api.Element.click_event.type_pointerevent),
    ),
  },
];
