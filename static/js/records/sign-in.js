/** Signing in from a page that has no header, such as the table. */

import { pageData } from "../shell/api.js";
import { el } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { gettext } from "../shell/words.js";

/** @type {{on: boolean, done: boolean}} */
const signingIn = pageData("signing-in-data");

export const isSignedIn = () => signingIn.done;

/** Null when there is nothing to offer. Signing in comes back to this page. */
export function signInButton() {
  if (!signingIn.on || signingIn.done) return null;
  const href = `/accounts/discord/login/?${new URLSearchParams({ next: location.pathname })}`;
  return el("a", { class: "button", href }, icon("person"), gettext("Sign in"));
}
