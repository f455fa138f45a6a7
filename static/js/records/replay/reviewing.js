/** Opens and closes the review, whose code and styles are fetched only if it is wanted. */

import { button } from "../../shell/controls.js";
import { el, setAttributes } from "../../shell/dom.js";
import { loadSheet } from "../../shell/table/load.js";
import { toast } from "../../shell/toast.js";
import { gettext, pgettext } from "../../shell/words.js";

/** @import { FinishedGame } from "../types.js" */
/** @import { Playhead } from "./playhead.js" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {FinishedGame} game
 * @param {Playhead} head
 * @param {Screen} screen
 * @param {{element: HTMLElement, mark: (moves: number[]) => void}} controls
 */
export function reviewSwitch(game, head, screen, controls) {
  const label = el("span", {}, pgettext("a button that opens the coach's review", "Review"));
  const control = button(label, () => head.setReviewing(!head.reviewing), {
    icon: "review",
    kind: "tool review-switch",
    "data-key": "review",
  });
  /** @type {ReturnType<typeof import("../review/panel.js").createPanel> | undefined} */
  let panel;
  let fetching = false;

  async function fetchPanel() {
    fetching = true;
    const coming = Promise.all([import("../review/panel.js"), loadSheet("records/review")]);
    const [code] = await coming.catch(() => []);
    fetching = false;
    if (code) panel = code.createPanel(game, head, screen, controls.mark);
    else toast(gettext("The review did not load. Reload the page and try again."), "error");
    head.setReviewing(head.reviewing && !!panel);
  }

  function update() {
    setAttributes(control, { "aria-expanded": head.reviewing, "aria-busy": null });
    if (!panel) {
      if (head.reviewing && !fetching) fetchPanel();
      setAttributes(control, { "aria-busy": fetching || null });
      return;
    }
    panel.update();
    if (head.reviewing === panel.element.isConnected) return;
    document.body.classList.toggle("is-reviewing", head.reviewing);
    if (head.reviewing) {
      controls.element.before(panel.element);
      panel.begin();
    } else {
      panel.element.remove();
      control.focus();
    }
  }

  return { control, update };
}
