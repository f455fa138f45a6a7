/** The tickets in your hand, the switch that traces them, and a dialog that shows them large. */

import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el, redraw, setAttributes } from "../../shell/dom.js";
import { emblem } from "../../shell/emblems.js";
import { recall, remember } from "../../shell/prefs.js";
import { within } from "../../shell/table/sentence.js";
import { gettext, ngettext } from "../../shell/words.js";
import { railwayIcon } from "../icons.js";
import { between } from "../words/names.js";
import { TicketList } from "./list.js";
import { createPreview } from "./preview.js";
import { walletOf } from "./ticket.js";

/** @import { Plan } from "../plan/plan.js" */
/** @import { State, Table } from "../types.js" */
/** @import { Chart } from "./list.js" */
/** @import { Wallet } from "./ticket.js" */
/** @typedef {{wallet: Wallet, ticket?: number}} Spotlight */

const TRACE_PREFERENCE = "railway-trace";

/** A completed ticket needs no line until the game is over. @param {Wallet} wallet */
const worthTracing = ({ tickets, final }) =>
  tickets.filter(({ complete }) => final || !complete).map(({ ticket }) => ticket);

/** @param {Table} table @param {State} first @param {Chart} chart @param {Plan} plan */
export function createWallet(table, first, chart, plan) {
  let state = first;
  /** @type {number | null} */
  let chosen = null;
  /** @type {(() => void) | null} */
  let drawDialog = null;
  /** @type {Spotlight | null} */
  let spotlight = null;
  let traced = recall(TRACE_PREFERENCE) !== "off";
  const list = new TicketList(state.board, chart);
  const opener = button([], open, { kind: "tool", "data-key": "tickets", "data-means": "tickets" });
  const tracer = button([railwayIcon("track"), el("span", {}, gettext("Trace"))], toggle, {
    kind: "tool",
    "data-key": "trace",
    title: gettext("Trace tickets on the map"),
  });
  const holder = el("p", { class: "wallet-holder" });
  const element = el(
    "div",
    { class: "wallet" },
    el("div", { class: "wallet-tools" }, opener, tracer),
    holder,
    list.element,
  );

  function toggle() {
    traced = !traced;
    remember(TRACE_PREFERENCE, traced ? "on" : "off");
    render(state);
  }

  /** @param {Wallet} wallet */
  const titleOf = ({ seat }) =>
    seat === state.seat && !table.readOnly
      ? gettext("Your tickets")
      : gettext("{name}'s tickets", { name: table.name(seat) });

  function open() {
    const wallet = walletOf(table, state, chosen);
    if (!wallet) return;
    const preview = createPreview(table, state, plan);
    const large = new TicketList(state.board, preview);
    const lede = el("p", { class: "ticket-lede" });
    drawDialog = () => {
      const now = walletOf(table, state, wallet.seat) ?? wallet;
      preview.render(state);
      large.show(now, worthTracing(now));
      redraw(lede, now.borrowed, () => [
        gettext("Choose a ticket to see it alone."),
        " ",
        loans(state, now),
      ]);
    };
    drawDialog();
    openDialog({
      title: titleOf(wallet),
      body: el("div", { class: "ticket-desk" }, lede, large.element, preview.element),
      wide: true,
      onClose: () => {
        drawDialog = null;
      },
    });
  }

  /** @param {State} next */
  function render(next) {
    state = next;
    // A spectator is shown the winner's tickets, but not before they are turned over.
    const withheld = table.revealing() && (chosen ?? state.seat) === null;
    const wallet = spotlight?.wallet ?? (withheld ? null : walletOf(table, state, chosen));
    element.hidden = !wallet?.tickets.length;
    const wanted = traced || (wallet?.final && chosen !== null);
    if (spotlight) list.show(wallet, spotlight.ticket === undefined ? [] : [spotlight.ticket]);
    else list.show(wallet, wallet && wanted ? worthTracing(wallet) : []);
    setAttributes(tracer, { "aria-pressed": traced });
    drawDialog?.();
    if (!wallet) return;
    const named = wallet.final && titleOf(wallet);
    redraw(holder, named, () => named && [emblem(wallet.seat), named]);
    const done = wallet.tickets.filter((held) => held.complete).length;
    const tally = gettext("{done} of {all}", { done, all: wallet.tickets.length });
    // Translators: "Your tickets: 1 of 3 complete".
    const title = ngettext("{tickets}: {tally} complete", "{tickets}: {tally} complete", done, {
      tickets: titleOf(wallet),
      tally,
    });
    setAttributes(opener, { title });
    redraw(opener, title, () => [railwayIcon("ticket"), el("span", {}, within(title, tally))]);
  }

  return {
    element,
    render,
    /** Shows these in place of the viewer's, and traces one alone. @param {Spotlight | null} shown */
    spotlight(shown) {
      spotlight = shown;
      render(state);
    },
    /** Once the game is over, shows this player's tickets. @param {number | null} seat */
    choose(seat) {
      chosen = seat;
      render(state);
    },
  };
}

/** @param {State} state @param {Wallet} wallet */
function loans({ board }, { borrowed }) {
  const sentences = borrowed.map(({ city, route }) => {
    const { name } = board.cities[city];
    if (route === null)
      return gettext("The station in {city} borrows nothing yet.", { city: name });
    return gettext("The station in {city} borrows {route}.", {
      city: name,
      route: between(board, board.routes[route]),
    });
  });
  return sentences.join(" ");
}
