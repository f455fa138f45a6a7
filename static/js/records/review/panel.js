/** The coach's review, beside a replay. On a small screen its report and the board take turns. */

import { button, iconButton } from "../../shell/controls.js";
import { byKey, el, redraw, replace, setAttributes } from "../../shell/dom.js";
import { gettext, pgettext } from "../../shell/words.js";
import { ownSeat, tryAgainButton } from "../replay/practice.js";
import { seatLabel } from "../replay/seat-label.js";
import { askForReview } from "./asking.js";
import { createCard } from "./card.js";
import { ChanceGraph } from "./graph.js";
import { percent } from "./moments.js";
import { report } from "./report.js";
import { openPicture } from "./sharing.js";
import { Tour } from "./tour.js";

/** @import { Playhead } from "../replay/playhead.js" */
/** @import { Screen } from "../replay/screen.js" */
/** @import { FinishedGame } from "../types.js" */
/** @import { Moment } from "./moments.js" */
/** @import { Review } from "./types.js" */

/**
 * @param {FinishedGame} game
 * @param {Playhead} head
 * @param {Screen} screen
 * @param {(moves: number[]) => void} markTimeline
 */
export function createPanel(game, head, screen, markTimeline) {
  const names = game.seats.map(({ name }) => name);
  const own = ownSeat(game);
  let subject = head.seat ?? own ?? game.seats.find(({ bot }) => !bot)?.seat ?? 0;
  /** @type {Review} */
  let review = {};
  /** @type {ChanceGraph | undefined} */
  let graph;
  const tour = new Tour(game, head, screen, update);

  const title = el("h2", { id: "review-title", tabindex: -1 }, gettext("Game review"));
  const share = button(gettext("Share"), () => openPicture(game, head, screen), {
    icon: "share",
    kind: "quiet small",
  });
  const toBoard = button(gettext("View board"), () => showReport(false), {
    icon: "eye",
    kind: "quiet small review-flip",
  });
  const toReport = button(
    el("span", {}, pgettext("a button that opens the coach's review", "Review")),
    () => showReport(true),
    {
      icon: "back",
      "data-key": "report",
      kind: "quiet small review-flip",
    },
  );
  const close = iconButton("close", gettext("Close the review"), () => head.setReviewing(false));
  const figure = el("div", { class: "review-figure" });
  const chances = names.map(() => el("b"));
  const chips = game.seats.map((it, seat) =>
    button([seatLabel(it), chances[seat]].flat(), () => choose(seat), {
      kind: "small",
      "data-key": `subject-${seat}`,
      "data-means": seat,
    }),
  );
  const whose = { class: "review-seats", role: "group", "aria-label": gettext("Whose review") };
  const findings = el("div", { class: "review-report" });
  const tryAgain = tryAgainButton(game, () => head, "small primary");
  const card = createCard(names, (direction) => tour.step(direction), toReport, tryAgain);
  const element = el(
    "aside",
    { class: "review", "aria-labelledby": title.id },
    el("div", { class: "review-head" }, title, share, toBoard, close),
    el("h3", { class: "eyebrow graph-title" }, gettext("Chance of winning")),
    figure,
    el(
      "div",
      { class: "review-scroll" },
      el("div", whose, chips),
      askForReview(game.id, heard),
      findings,
    ),
    card.element,
  );

  /** @param {Review} latest */
  function heard(latest) {
    const isNews = !latest.chances !== !review.chances || latest.seats;
    review = latest;
    if (!isNews) return;
    graph = latest.chances && new ChanceGraph(latest.chances, names, head, open);
    if (graph) replace(figure, graph.element);
    markTimeline(latest.turning_points?.map(({ seq }) => seq) ?? []);
    choose(subject);
  }

  /** @param {number} seat */
  function choose(seat) {
    subject = seat;
    tour.follow(review, seat);
    graph?.annotate(seat, tour.moments);
    update();
  }

  /** @param {Moment} moment */
  function open(moment) {
    tour.go(moment);
    showReport(false);
  }

  /** Only a small screen looks any different. @param {boolean} whole */
  function showReport(whole) {
    const focused = document.activeElement;
    element.classList.toggle("is-docked", !whole);
    if (!element.contains(focused) || focused?.getClientRects().length) return;
    const row = byKey(findings, tour.key);
    (whole ? (row ?? title) : toReport).focus();
  }

  function update() {
    const { moments, moment } = tour.show();
    const played = (/** @type {Moment} */ it) => tour.movesOf(it)[0]?.words ?? "";
    redraw(findings, [subject, !review.chances, review.seats, moments.map(played)], () =>
      report({ review, moments, subject, own: subject === own, names, played, open }),
    );
    for (const row of findings.querySelectorAll("button"))
      setAttributes(row, { "aria-current": row.dataset.key === tour.key || null });
    for (const [seat, chip] of chips.entries()) {
      setAttributes(chip, { "aria-pressed": seat === subject });
      chances[seat].textContent = review.chances ? percent(review.chances[head.move][seat]) : "";
    }
    setAttributes(element, { "data-moment": moment?.kind });
    card.show(moment, tour.among(), moment ? tour.movesOf(moment) : []);
    graph?.update();
  }

  return {
    element,
    update,
    /** For when it has just been opened. */
    begin() {
      element.classList.remove("is-docked");
      title.focus();
    },
  };
}
