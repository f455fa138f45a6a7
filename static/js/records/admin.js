/** Runs on the admin's lists and pages. */

import { watchAvatars } from "../shell/visitor/avatars.js";

watchAvatars();
