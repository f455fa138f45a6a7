/** Choosing which of the offered tickets to keep, at the start and during the game. */

import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el, redraw, replace, setAttributes } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { ofType } from "../../shell/legal.js";
import { gettext, ngettext, npgettext, parts, pgettext } from "../../shell/words.js";
import { frameTickets } from "../board/framing.js";
import { oneByOne, swatches } from "../cards.js";
import { ownTags } from "./letters.js";
import { createPreview } from "./preview.js";
import { ticketFace, ticketLabel } from "./ticket.js";

/** @import { Plan } from "../plan/plan.js" */
/** @import { Me, State, Table } from "../types.js" */

/** Enter chooses everything else at the table, so it works here too. @param {Event} event */
function tickOnEnter(event) {
  const enter = event instanceof KeyboardEvent && event.key === "Enter";
  if (enter && event.target instanceof HTMLElement) event.target.click();
}

/** @param {Table} table @param {State} first @param {Me} me @param {Plan} plan */
export function openPicker(table, first, { offered, must_keep, tickets, hand }, plan) {
  let state = first;
  /** @type {number | null} */
  let pointed = null;
  const { board } = state;
  const preview = createPreview(table, state, plan);
  const boxes = offered.map((_, place) =>
    el("input", {
      type: "checkbox",
      "data-key": `offer-${place}`,
      onchange: () => point(null),
      onkeydown: tickOnEnter,
    }),
  );
  const kept = () => offered.filter((_, place) => boxes[place].checked);
  const stake = el("p", { class: "dialog-note" });
  const keep = button([], () => table.act({ type: "keep_tickets", tickets: kept() }), {
    kind: "primary",
    "data-key": "Keep",
  });
  const faces = offered.map(() => el("span", { class: "offer-face" }));
  const offers = faces.map((face, place) =>
    el(
      "label",
      { class: "offer", onpointerenter: () => point(place), onpointerleave: () => point(null) },
      boxes[place],
      el("span", { class: "offer-tick" }, icon("check")),
      face,
      board.tickets[offered[place]].long &&
        el("span", { class: "offer-long", "aria-hidden": true }, pgettext("ticket", "Long")),
    ),
  );
  const lede = el(
    "p",
    { class: "ticket-lede" },
    el("b", {}, `${ngettext("Keep at least {count}.", "Keep at least {count}.", must_keep)} `),
    gettext("Join a ticket's two cities to win its points. Fail, and you lose them."),
  );
  const trains = state.view.players[state.seat ?? 0].trains;
  const means = el(
    "p",
    { class: "offer-means" },
    offered.some((ticket) => board.tickets[ticket].long) &&
      `${gettext("A long ticket is offered only now.")} `,
    ngettext("You have {count} train.", "You have {count} trains.", trains),
    " ",
    parts(gettext("A ticket takes about as many as its points. Your cards: {cards}"), {
      cards: swatches(oneByOne(hand)),
    }),
  );
  const dialog = openDialog({
    title: gettext("Choose tickets"),
    body: el(
      "div",
      { class: "ticket-desk" },
      lede,
      el(
        "div",
        { class: "offers", role: "group", "aria-label": gettext("Offered tickets") },
        offers,
        means,
      ),
      preview.element,
    ),
    footer: [stake, keep],
    wide: true,
    required: true,
  });
  frameTickets(preview.viewport, board, offered);

  /** @param {number | null} place */
  function point(place) {
    pointed = place;
    draw();
  }

  function draw() {
    const [chosen, tags] = [kept(), ownTags(table, state)];
    const fresh = offered.map((ticket, place) => {
      const [box, tag] = [boxes[place], tags.get(ticket)];
      redraw(faces[place], tag, () => ticketFace(board, { ticket, tag }));
      setAttributes(box, { "aria-label": ticketLabel(board, { ticket, tag }) });
      const faint =
        pointed === null ? chosen.length >= must_keep && !box.checked : place !== pointed;
      return { ...board.tickets[ticket], tag, faint };
    });
    const held = tickets
      .filter(({ complete }) => !complete)
      .map(({ ticket }) => ({ ...board.tickets[ticket], tag: tags.get(ticket), faint: true }));
    preview.map.trace([...held, ...fresh]);
    const allowed = ofType(state.legal, "keep_tickets").some(
      (way) => way.tickets.length === chosen.length,
    );
    const points = chosen.reduce((sum, ticket) => sum + board.tickets[ticket].points, 0);
    const due = must_keep - chosen.length;
    const short = chosen.length
      ? npgettext("tickets", "Choose {count} more", "Choose {count} more", due)
      : npgettext("tickets", "Choose {count} or more", "Choose {count} or more", due);
    replace(
      stake,
      due > 0 ? short : ngettext("{count} point at stake", "{count} points at stake", points),
    );
    replace(
      keep,
      chosen.length
        ? ngettext("Keep {count} ticket", "Keep {count} tickets", chosen.length)
        : gettext("Keep tickets"),
    );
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
      for (const [place, box] of boxes.entries()) box.checked = advised.includes(offered[place]);
      draw();
    },
  };
}
