/** Runs on the admin's lists and pages. */

import { watchAvatars } from "../shell/avatars.js";

watchAvatars();
