/** The replay page: a finished game's frames on a read-only table. */

import { Refusal, request } from "../../shell/api.js";
import { button, iconButton } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el, find, replace } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { Feed } from "../../shell/table/feed.js";
import { loadGame } from "../../shell/table/load.js";
import { standings, verdict } from "../../shell/table/standings.js";
import { languagePicker } from "../../shell/visitor/language.js";
import { gettext } from "../../shell/words.js";
import { annotate } from "../result-notes.js";
import { copyAddress, keepAddress, readAddress } from "./address.js";
import { createControls } from "./controls.js";
import { Playhead } from "./playhead.js";
import { reviewSwitch } from "./reviewing.js";
import { openScores, scoreChart } from "./scores.js";
import { Screen } from "./screen.js";

/** @import { GameModule } from "../../shell/contract.js" */
/** @import { Stage } from "../../shell/table/stage.js" */
/** @import { FinishedGame, GameRecord } from "../types.js" */

const root = find("#replay", HTMLElement);

/** @param {FinishedGame} game @param {GameModule} module */
function open(game, module) {
  const [feed, parent] = [new Feed(), el("div")];
  const head = new Playhead(game.moves, draw);
  const controls = createControls(head, game);
  const scores = scoreChart(game, (move) => head.seek(move));
  const screen = new Screen(game, { parent, module, feed }, furnish);
  const review = reviewSwitch(game, head, screen, controls);
  feed.footer.append(el("p", { class: "eyebrow" }, gettext("Scores")), scores.element);

  function draw() {
    screen.show(head.move, head.seat);
    controls.update();
    scores.chart.mark(head.move);
    review.update();
    keepAddress(head);
  }

  /** @param {Stage} stage */
  function furnish(stage) {
    stage.layout.entitle(game.title, gettext("REPLAY"));
    replace(
      stage.layout.tools,
      review.control,
      iconButton("trophy", gettext("Results"), openResults),
      iconButton("chart", gettext("Scores over time"), () => openScores(game, head)),
      iconButton("link", gettext("Copy the link to this move"), () => copyAddress(head)),
      languageButton(),
      el(
        "a",
        { class: "icon-button replay-exit", href: "/", "aria-label": gettext("Home") },
        icon("home"),
      ),
    );
  }

  async function openResults() {
    // From a seat, the standings would call that player "you".
    head.seat = null;
    head.seek(head.last);
    const stage = screen.show(head.last, null);
    const dialog = openDialog({ title: verdict(stage), body: standings(stage), wide: true });
    dialog.element.classList.add("results");
    const line = el("p", { class: "record-line soft" }, annotate(dialog, game));
    dialog.body.append(line);
    const toReview = () => {
      dialog.close();
      head.setReviewing(true);
    };
    dialog.footer.append(button(gettext("Review the game"), toReview, { icon: "review" }));
    // A replay has no socket to tell it that a moderator has voided the game since it opened.
    /** @type {GameRecord} */
    const record = await request(`/api/games/${root.dataset.id}/record`);
    line.textContent = annotate(dialog, record);
  }

  replace(root, parent, controls.element, feed.announcer);
  const follow = () => readAddress(head, game.seats.length);
  addEventListener("hashchange", follow);
  follow();
}

function languageButton() {
  const body = languagePicker();
  const title = body?.getAttribute("aria-label") ?? "";
  return body && iconButton("globe", title, () => openDialog({ title, body }));
}

try {
  const { id, key = "" } = root.dataset;
  /** @type {[FinishedGame, GameModule]} */
  const [game, module] = await Promise.all([request(`/api/games/${id}`), loadGame(key)]);
  open(game, module);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  const again = button(gettext("Try again"), () => location.reload());
  replace(root, el("p", { class: "column record-line", role: "alert" }, error.message, again));
}
