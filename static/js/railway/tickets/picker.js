/** Choosing which of the offered tickets to keep, at the start and during the game. */

import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el, replace, setAttributes } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { ofType } from "../../shell/legal.js";
import { plural } from "../../shell/words.js";
import { oneByOne, swatches } from "../cards.js";
import { frameTickets } from "../framing.js";
import { createPreview } from "./preview.js";
import { ticketFace, ticketLabel } from "./ticket.js";

/** @import { Me, State, Table } from "../types.js" */

const LETTERS = "ABC";

/** Enter chooses everything else at the table, so it works here too. @param {Event} event */
function tickOnEnter(event) {
  const enter = event instanceof KeyboardEvent && event.key === "Enter";
  if (enter && event.target instanceof HTMLElement) event.target.click();
}

/** @param {Table} table @param {State} first @param {Me} me */
export function openPicker(table, first, { offered, must_keep, tickets, hand }) {
  let state = first;
  /** @type {number | null} */
  let pointed = null;
  const { board } = state;
  const preview = createPreview(table, state);
  const boxes = offered.map((ticket, tag) =>
    el("input", {
      type: "checkbox",
      "aria-label": ticketLabel(board, ticket),
      "data-key": `offer-${tag}`,
      onchange: () => point(null),
      onkeydown: tickOnEnter,
    }),
  );
  const kept = () => offered.filter((_, tag) => boxes[tag].checked);
  const stake = el("p", { class: "dialog-note" });
  const keep = button("Keep", () => table.act({ type: "keep_tickets", tickets: kept() }), {
    kind: "primary",
  });
  const offers = offered.map((ticket, tag) =>
    el(
      "label",
      {
        class: "offer",
        "data-tag": tag,
        onpointerenter: () => point(tag),
        onpointerleave: () => point(null),
      },
      boxes[tag],
      el("span", { class: "offer-tick" }, icon("check")),
      ticketFace(board, ticket),
      el("span", { class: "offer-letter", "aria-hidden": true }, LETTERS[tag]),
    ),
  );
  const lede = el(
    "p",
    { class: "ticket-lede" },
    el("b", {}, `Keep at least ${must_keep}. `),
    "Join a ticket's two cities to win its points. Fail, and you lose them.",
  );
  const trains = state.view.players[state.seat ?? 0].trains;
  const means = el(
    "p",
    { class: "offer-means" },
    `You have ${plural(trains, "train")}. A ticket takes about as many as its points. Your cards: `,
    swatches(oneByOne(hand)),
  );
  const dialog = openDialog({
    title: "Choose tickets",
    body: el(
      "div",
      { class: "ticket-desk" },
      lede,
      el("div", { class: "offers", role: "group", "aria-label": "Offered tickets" }, offers, means),
      preview.element,
    ),
    footer: [stake, keep],
    wide: true,
    required: true,
  });
  frameTickets(preview.viewport, board, offered);

  /** @param {number | null} tag */
  function point(tag) {
    pointed = tag;
    draw();
  }

  function draw() {
    const chosen = kept();
    const fresh = offered.map((ticket, tag) => {
      const faint =
        pointed === null ? chosen.length >= must_keep && !boxes[tag].checked : tag !== pointed;
      return { ...board.tickets[ticket], tag, faint };
    });
    const held = tickets.filter(({ complete }) => !complete);
    preview.map.trace([
      ...held.map(({ ticket }) => ({ ...board.tickets[ticket], faint: true })),
      ...fresh,
    ]);
    const allowed = ofType(state.legal, "keep_tickets").some(
      (way) => way.tickets.length === chosen.length,
    );
    const points = chosen.reduce((sum, ticket) => sum + board.tickets[ticket].points, 0);
    const short = `Choose ${must_keep - chosen.length}${chosen.length ? " more" : " or more"}`;
    replace(stake, chosen.length < must_keep ? short : `${points} points at stake`);
    replace(keep, chosen.length ? `Keep ${plural(chosen.length, "ticket")}` : "Keep tickets");
    setAttributes(keep, { "aria-disabled": !allowed });
  }

  return {
    close: dialog.close,
    /** @param {State} next */
    render(next) {
      state = next;
      preview.render(state);
      draw();
    },
    /** @param {number[]} advised */
    suggest(advised) {
      for (const [tag, box] of boxes.entries()) box.checked = advised.includes(offered[tag]);
      draw();
    },
  };
}
