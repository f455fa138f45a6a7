/** The turn timer's seconds, on each awaited plate and beside your own status line. */

const URGENT_SECONDS = 10;

/**
 * Fills every element that has a `data-deadline`, which is by the server's clock.
 * @param {HTMLElement} root
 * @param {number} skew
 */
export function tickCountdowns(root, skew) {
  for (const clock of root.querySelectorAll("[data-deadline]")) {
    const deadline = Number(clock.getAttribute("data-deadline"));
    const left = Math.max(0, Math.ceil(deadline - Date.now() / 1000 - skew));
    const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("is-urgent", left <= URGENT_SECONDS);
  }
}
