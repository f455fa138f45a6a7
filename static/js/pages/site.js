/** Runs on every page. */

import { watchForErrors } from "../shell/errors.js";
import { flipTheme } from "../shell/theme.js";

watchForErrors();
document.querySelector("#flip-theme")?.addEventListener("click", flipTheme);
