/** From the results of an arranged table, which has no host and no second game, back to its page. */

import { button } from "../../controls.js";
import { el, replace } from "../../dom.js";
import { gettext, ngettext } from "../../words.js";

const STAY_SECONDS = 20;

/**
 * @param {import("../../dialog.js").Dialog} dialog
 * @param {{kind: string, url: string}} arrangement
 * @param {boolean} justPlayed Someone who has just finished an event's game is taken back.
 */
export function offerWayBack({ element, footer }, { kind, url }, justPlayed) {
  const label = kind === "event" ? gettext("Back to the event") : gettext("See the day’s best");
  const back = el("a", { class: "button primary", href: url, "data-key": "back" }, label);
  const home = el("a", { class: "button quiet", href: "/", "data-key": "stay" }, gettext("Home"));
  if (kind !== "event" || !justPlayed) return replace(footer, home, back);

  const note = el("p", { class: "soft" });
  let left = STAY_SECONDS;
  function count() {
    // Setting the results aside to look at the board is staying too.
    if (!element.open) return stay();
    if (!left) return location.assign(url);
    replace(note, ngettext("Back in {count} second.", "Back in {count} seconds.", left--));
  }
  function stay() {
    clearInterval(timer);
    replace(footer, home, back);
  }
  const timer = setInterval(count, 1000);
  replace(footer, note, button(gettext("Stay here"), stay, { "data-key": "stay" }), back);
  count();
}
