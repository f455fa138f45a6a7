/** What the tray shows on each of its pages. */

import { el } from "../../shell/dom.js";
import { gettext } from "../../shell/words.js";
import { composer } from "./composer.js";
import { offerPage } from "./offer.js";
import { mayTrade } from "./stakes.js";

/** @param {import("./trading.js").Trading} trading */
export function trayPage(trading) {
  const { page, offer, state } = trading;
  const { me } = state;
  if (offer) return offerPage(trading, state, offer);
  if (page === "draft" && me) return composer(trading, { ...state, me }, trading.draft);
  if (page !== "declining") return null;
  const rule = mayTrade(state)
    ? gettext("They are declined at once, whatever you hold, until you change this.")
    : gettext("Your own offers wait for your turn, after the roll.");
  return [trading.declining.switches(state), el("p", { class: "tray-rule" }, rule)];
}
