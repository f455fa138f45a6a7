/** Who has come, and from the first result on, who is ahead. */

import { el, redraw } from "../shell/dom.js";
import { gettext, pgettext } from "../shell/words.js";
import { nameplate } from "./people.js";
import { figure } from "./words.js";

/** @import { EventLink } from "./link.js" */
/** @import { GameNight, Standing } from "./types.js" */

/** More would not fit beside the names. The download has them all. */
const ROUNDS_SHOWN = 5;

/** @param {GameNight} event */
const hasResults = ({ tables, earlier }) =>
  earlier.length > 0 || tables.some(({ game_id }) => game_id);

/** @param {EventLink} link */
export function standings(link) {
  const list = el("div");
  const rules = el("div");
  const help = el("details", {}, el("summary", {}, gettext("How points work")), rules);
  const element = el("section", { class: "panel event-standings" }, list, help);

  function whoHasCome() {
    const { people } = link.event;
    const here = people.filter(({ state }) => state !== "removed");
    const plates = here.map(({ id }) => el("li", {}, nameplate(link, id)));
    return [el("h2", {}, gettext("Who has come")), el("ul", { class: "event-people" }, plates)];
  }

  function table() {
    const { standings: rows, duplicate, you, code } = link.event;
    const rounds = [...(rows[0]?.by_round.keys() ?? [])].slice(-ROUNDS_SHOWN);
    const hasFinal = rows.some(({ final_place }) => final_place);
    /** @param {string} label @param {string} [kind] */
    const heading = (label, kind) => el("th", { scope: "col", class: kind }, label);
    /** @param {number | null} points @param {string} [kind] */
    const cell = (points, kind) =>
      el("td", { class: kind }, points === null ? "–" : figure(points));
    /** @param {Standing} row */
    const line = (row) =>
      el(
        "tr",
        { class: row.player === you.player ? "is-mine" : null },
        el("td", {}, el("span", { class: "rank", "data-rank": row.rank }, row.rank)),
        el("th", { scope: "row" }, nameplate(link, row.player)),
        rounds.map((round) => cell(row.by_round[round], "roomy")),
        duplicate && cell(row.same_seat),
        hasFinal && cell(row.final_place),
        cell(row.points, "rating"),
      );
    const headings = [
      heading(gettext("Rank")),
      heading(gettext("Player")),
      // Translators: A column's heading, short for "Round 2".
      ...rounds.map((round) => heading(gettext("R{round}", { round: round + 1 }), "roomy")),
      duplicate && heading(gettext("Same seat")),
      hasFinal && heading(pgettext("place at the last table", "Final")),
      heading(gettext("Points")),
    ];
    const download = { class: "button small", href: `/e/${code}/results.csv`, "data-key": "csv" };
    return [
      el("h2", {}, gettext("Standings")),
      el(
        "table",
        { class: "figures ranking" },
        el("thead", {}, el("tr", {}, headings)),
        el("tbody", {}, rows.map(line)),
      ),
      el("p", { class: "event-buttons" }, el("a", download, gettext("Download as CSV"))),
    ];
  }

  function update() {
    const { event } = link;
    const { people, you, deputy, status } = event;
    const data = [event.standings, people, you.player, you.role, deputy, status, event.duplicate];
    redraw(list, data, hasResults(event) ? table : whoHasCome);
    redraw(rules, [event.duplicate, event.final], () => explanation(event));
  }

  return { element, update };
}

/** @param {GameNight} event */
function explanation({ duplicate, final }) {
  const lines = [
    gettext(
      "A win is worth 100 and last place nothing, with even steps between, at a table of any size. Sitting out is worth 50.",
    ),
    final && gettext("A final orders those who play in it."),
    duplicate &&
      gettext(
        "“Same seat” is how far you outscored those who had your seat at other tables. It is the first tie-break.",
      ),
    gettext(
      "Ties then go to more wins, stronger rivals, and the higher total score, in that order.",
    ),
    duplicate &&
      gettext(
        "Nothing can stop someone who has finished from telling a friend what is coming, so duplicate play runs on trust.",
      ),
  ];
  return lines.map((line) => line && el("p", { class: "help" }, line));
}
