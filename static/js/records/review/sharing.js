/** Shows the game's picture, to share or to save. */

import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialog.js";
import { el, replace } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { toast } from "../../shell/toast.js";
import { gettext } from "../../shell/words.js";
import { drawPoster, headline } from "./poster.js";
import { sketcherOf } from "./sketcher.js";

/** @import { Playhead } from "../replay/playhead.js" */
/** @import { Screen } from "../replay/screen.js" */
/** @import { FinishedGame } from "../types.js" */

/** @param {FinishedGame} game @param {Playhead} head @param {Screen} screen */
export async function openPicture(game, head, screen) {
  head.seat = null;
  head.seek(head.last);
  const stage = screen.show(head.last, null);
  let address = "";
  const dialog = openDialog({
    title: gettext("Share this game"),
    wide: true,
    body: el("p", { class: "review-poster", role: "status" }, gettext("Drawing the picture…")),
    onClose: () => URL.revokeObjectURL(address),
  });
  try {
    const sketcher = await sketcherOf(stage.game);
    if (!sketcher) return replace(dialog.body, gettext("This game has no picture to share."));
    sketcher.viewport.fit();
    const canvas = await drawPoster(game, sketcher.picture);
    /** @type {Blob | null} */
    const png = await new Promise((resolve) => canvas.toBlob(resolve));
    if (!png) throw new Error("The canvas gave no picture");
    const file = new File([png], `${game.game}-rivals.png`, { type: png.type });
    address = URL.createObjectURL(file);
    const label = gettext("The final board and standings. {result}.", { result: headline(game) });
    replace(
      dialog.body,
      el("div", { class: "review-poster", role: "img", "aria-label": label }, canvas),
    );
    replace(dialog.footer, waysToShare(file, address));
  } catch (error) {
    dialog.close();
    throw error;
  }
}

/** @param {File} file @param {string} href */
function waysToShare(file, href) {
  const files = [file];
  // eslint-disable-next-line no-restricted-properties -- Without it, the picture is downloaded.
  const canShare = "canShare" in navigator && navigator.canShare({ files });
  const share = () =>
    // eslint-disable-next-line no-restricted-properties -- Offered only where `canShare` says so.
    navigator.share({ files }).catch(({ name }) => {
      // They closed the sheet, or it is open already.
      if (name === "AbortError" || name === "InvalidStateError") return;
      toast(gettext("This browser would not share it. Download it instead."), "error");
    });
  const link = { class: canShare ? "button" : "button primary", href, download: file.name };
  return [
    el("a", link, icon("down"), gettext("Download")),
    canShare && button(gettext("Share"), share, { icon: "share", kind: "primary" }),
  ];
}
