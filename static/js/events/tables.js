/** An event's tables: how far each has got, or how it ended. */

import { avatar, button } from "../shell/controls.js";
import { ask } from "../shell/dialog.js";
import { el, redraw, setAttributes, setText, spoken } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { gettext, list, ngettext, number } from "../shell/words.js";
import { isLeague, roundName } from "./words.js";

/** @import { EventLink } from "./link.js" */
/** @import { Progress, Seat, Table } from "./types.js" */

const QUIET_MINUTES = 3;

/** @param {EventLink} link */
export function tables(link) {
  const latest = el("div");
  const earlier = el("div", { class: "earlier-rounds" });
  const element = el("section", { class: "panel event-tables" }, latest, earlier);

  /** @param {Table} table */
  async function end({ number: table, code }) {
    const question = gettext("End table {table}?", { table });
    const cost = gettext("Its players are placed by their scores as they stand.");
    if (await ask(question, cost, gettext("End the table")))
      await link.step("end-table", { table: code });
  }

  /** @param {Seat} seat */
  function seatLine({ player, place, score }) {
    const person = link.person(player);
    return el(
      "li",
      { class: place === 1 ? "is-winner" : null },
      player ? avatar(person) : el("span", { class: "avatar" }, icon("bot")),
      el("bdi", {}, person.name),
      place === 1 && [icon("trophy"), spoken(gettext("Winner"))],
      score !== null && el("b", {}, number(score)),
    );
  }

  /** @param {Table} table */
  function ways(table) {
    const { you } = link.event;
    const { code, game_id, over, number: n } = table;
    /** @param {string} href @param {string} label @param {string} named */
    const way = (href, label, named) =>
      el("a", { class: "button small", href, "aria-label": named, "data-key": href }, label);
    if (game_id)
      return way(`/games/${game_id}/`, gettext("Replay"), gettext("Replay of table {n}", { n }));
    if (over) return null;
    const ending = {
      kind: "small quiet",
      "aria-label": gettext("End table {n}", { n }),
      "data-key": code,
    };
    return [
      you.may_watch &&
        code !== you.table &&
        way(`/r/${code}#watch`, gettext("Watch"), gettext("Watch table {n}", { n })),
      you.role && button(gettext("End"), () => end(table), ending),
    ];
  }

  /** @param {Table} table */
  function card(table) {
    const mine = table.seats.some(({ player }) => player && player === link.event.you.player);
    const title = gettext("Table {n}", { n: table.number });
    const seats = [...table.seats].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
    return el(
      "li",
      { class: mine ? "event-table is-mine" : "event-table", "data-table": table.code },
      el("h3", {}, title, table.over && el("span", { class: "chip" }, gettext("Finished"))),
      el("ol", {}, seats.map(seatLine)),
      !table.over && [el("progress", { max: 1, "aria-label": title }), el("p", { class: "help" })],
      el("div", { class: "event-buttons" }, ways(table)),
    );
  }

  /** @param {Table[]} round */
  const cards = (round) => el("ul", {}, round.map(card));

  /** In place, since it changes with every move. @param {string} code @param {Progress} progress */
  function showProgress(code, { share, moves, since, awaited }) {
    const shown = latest.querySelector(`[data-table="${code}"]`);
    const [bar, note] = [shown?.querySelector("progress"), shown?.querySelector(".help")];
    if (!shown || !bar || !note) return;
    setAttributes(bar, { value: share, hidden: share === null });
    for (const [seat, line] of [...shown.querySelectorAll("ol li")].entries())
      line.classList.toggle("is-awaited", awaited.includes(seat));
    const minutes = Math.floor((link.event.now - since) / 60);
    const words =
      minutes >= QUIET_MINUTES && !isLeague(link.event)
        ? ngettext("No move for {count} minute", "No move for {count} minutes", minutes)
        : ngettext("{count} move", "{count} moves", moves);
    setText(note, words);
  }

  function update() {
    const { event } = link;
    const { people, you, byes } = event;
    element.hidden = !event.round;
    const names = list(byes.map((id) => link.person(id).name));
    const sealed = event.duplicate && event.status === "playing";
    redraw(latest, [event.tables, people, you, event.rounds, sealed], () => [
      el("h2", {}, roundName(event, event.round)),
      sealed &&
        el(
          "p",
          { class: "help" },
          gettext(
            "Every table has the same deal, so the results wait for the last. You can watch the others once your own game is over.",
          ),
        ),
      cards(event.tables),
      byes.length > 0 && el("p", { class: "help" }, gettext("Sitting out: {names}", { names })),
    ]);
    redraw(earlier, [event.earlier, people, event.rounds], () =>
      event.earlier.map((round, at) =>
        el("details", {}, el("summary", {}, roundName(event, at + 1)), cards(round)),
      ),
    );
    for (const [code, progress] of Object.entries(event.progress))
      if (progress) showProgress(code, progress);
  }

  return { element, update };
}
