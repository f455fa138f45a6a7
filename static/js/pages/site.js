/** Runs on every page. */

import { openFeedback } from "../records/reports.js";
import { watchForErrors } from "../shell/errors.js";
import { recall } from "../shell/prefs.js";
import { guardPresses } from "../shell/presses/guard.js";
import { watchAvatars } from "../shell/visitor/avatars.js";
import { watchForNewPlayer } from "../shell/visitor/changed-player.js";
import { watchLanguageChoice } from "../shell/visitor/language.js";
import { flipTheme } from "../shell/visitor/theme.js";

watchForErrors();
guardPresses();
watchForNewPlayer();
watchAvatars();
watchLanguageChoice();
document.querySelector("#flip-theme")?.addEventListener("click", flipTheme);
document.querySelector("#feedback")?.addEventListener("click", openFeedback);
if (recall("queue")) import("../queue/waiting.js").then(({ keepPlace }) => keepPlace());
if (recall("event") && !document.querySelector("#event"))
  import("../events/following.js").then(({ keepFollowing }) => keepFollowing());
