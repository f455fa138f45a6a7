/** The server writes dates in UTC, and says so. This puts them in the reader's own zone. */

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  day: { day: "numeric", month: "short", year: "numeric" },
  month: { month: "long", year: "numeric" },
};

for (const time of document.querySelectorAll("time")) {
  const style = STYLES[time.dataset.local ?? ""];
  if (!style) continue;
  const moment = new Date(time.dateTime);
  time.textContent = moment.toLocaleDateString("en-GB", style);
  time.title = moment.toLocaleString("en-GB", { dateStyle: "full", timeStyle: "long" });
}
