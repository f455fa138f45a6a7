/** The server writes dates in UTC, and says so. This puts them in the reader's own zone. */

import { date } from "../shell/words.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  day: { day: "numeric", month: "short", year: "numeric" },
  month: { month: "long", year: "numeric" },
};

for (const time of document.querySelectorAll("time")) {
  const style = STYLES[time.dataset.local ?? ""];
  if (!style) continue;
  const moment = new Date(time.dateTime);
  time.textContent = date(moment, style);
  time.title = date(moment, { dateStyle: "full", timeStyle: "long" });
}
