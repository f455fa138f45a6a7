/** The table's grid. The order here is the order of the Tab key. */

import { iconButton } from "../controls.js";
import { el, replace, setAttributes } from "../dom.js";
import { recall, remember } from "../prefs.js";
import { LANDSCAPE, PORTRAIT } from "../sizes.js";
import { gettext } from "../words.js";

/** Where the log is a drawer over the board, and not a column beside it. */
const COMPACT = matchMedia(`${LANDSCAPE}, ${PORTRAIT}`);

/** @param {import("./feed.js").Feed} feed */
export function createLayout(feed) {
  const regions = {
    board: el("div", { class: "region-board" }),
    banner: el("div", { class: "region-banner" }),
    supply: el("div", { class: "region-supply" }),
    hand: el("div", { class: "region-hand" }),
  };
  const status = el("p", {
    class: "status",
    role: "status",
    tabindex: -1,
    "data-focus-home": true,
  });
  const statusLine = el("div", { class: "status-line", "data-dialog-dock": true }, status);
  const tools = el("div", { class: "table-tools" });
  const brand = el("div", { class: "table-brand" });
  const fold = iconButton("chat", gettext("Log and chat"), () => {
    const open = element.classList.contains("is-folded");
    if (!COMPACT.matches) remember("log", open ? "open" : "folded");
    unfold(open);
  });
  const bar = el("div", { class: "table-bar" }, tools, fold);
  const panel = el("div", { class: "table-panel" }, feed.element);
  const side = el("div", { class: "table-side" }, panel);
  const picture = el("div", { class: "board-picture", "data-toast-dock": true }, regions.board);
  const notes = el("div", { class: "board-notes" });
  const element = el(
    "div",
    { class: "table" },
    el("div", { class: "table-status" }, statusLine),
    el("div", { class: "table-board" }, regions.banner, picture),
    regions.supply,
    regions.hand,
    bar,
    brand,
    side,
  );

  /** @param {boolean} open */
  function unfold(open) {
    element.classList.toggle("is-folded", !open);
    setAttributes(fold, { "aria-expanded": open });
    if (open) fold.classList.remove("has-news");
  }

  /** Marks the button while there is chat that the player has not seen. */
  function markUnread() {
    fold.classList.toggle("has-news", element.classList.contains("is-folded"));
  }

  /** @param {string} title @param {string} label The room's code, or what stands for it. */
  function entitle(title, label) {
    const heading = el("h1", {}, el("a", { href: "/" }, title));
    replace(brand, heading, el("span", { class: "table-code" }, label));
  }

  function settle() {
    unfold(!COMPACT.matches && recall("log") !== "folded");
    // Notes never cover the board: they lie beside it or, where there is no room, under it.
    if (COMPACT.matches) picture.after(notes);
    else panel.before(notes);
  }

  COMPACT.onchange = settle;
  settle();
  regions.board.addEventListener("pointerdown", () => COMPACT.matches && unfold(false));
  return {
    element,
    regions,
    status,
    statusLine,
    picture,
    notes,
    bar,
    tools,
    side,
    entitle,
    unfold,
    markUnread,
  };
}
