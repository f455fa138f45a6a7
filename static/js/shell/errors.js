/** No failure is silent: the player is told, and so is the server's log. */

import { posting, Refusal } from "./api.js";
import { toast } from "./toast.js";
import { gettext } from "./words.js";

const MOST_REPORTS = 10;
/** @type {Set<string>} */
const reported = new Set();

export function watchForErrors() {
  addEventListener("error", ({ error, message, filename, lineno }) => {
    // The browser's note that it put a resize off to the next frame is no failure.
    if (!message.startsWith("ResizeObserver loop"))
      report(error ?? message, `${filename}:${lineno}`);
  });
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return report(event.reason, location.pathname);
    event.preventDefault();
    toast(event.reason.message, "error");
  });
}

/** @param {unknown} error @param {string} where */
function report(error, where) {
  const message = String(error).slice(0, 500);
  if (reported.has(message) || reported.size >= MOST_REPORTS) return;
  reported.add(message);
  toast(
    gettext("Something went wrong on this page. Your game is safe: reload if it looks stuck."),
    "error",
  );
  const source = ((error instanceof Error && error.stack) || where).slice(0, 1000);
  fetch("/api/client-errors", posting({ message, source })).catch((failure) =>
    console.warn("The error could not be reported.", failure),
  );
}

/**
 * Runs one part of drawing. If it fails, that is reported and the other parts still run.
 * @template Result
 * @param {() => Result} part
 */
export function isolated(part) {
  try {
    return part();
  } catch (error) {
    reportError(error);
    return undefined;
  }
}
