/** The choice of language, which is a form in every page's footer. */

import { csrfToken, unreachable } from "../api.js";

/** Reloading keeps all that the form's own redirect would lose: the address's `#` and its state. */
export function watchLanguageChoice() {
  document.addEventListener("submit", async (event) => {
    const { target: form, submitter } = event;
    if (!(form instanceof HTMLFormElement) || !form.matches(".languages")) return;
    event.preventDefault();
    const answer = await fetch(form.action, {
      method: "POST",
      headers: { Accept: "application/json", "X-CSRFToken": csrfToken() },
      body: new URLSearchParams({ language: submitter?.getAttribute("value") ?? "" }),
    }).catch(() => null);
    if (!answer?.ok) throw unreachable();
    location.reload();
  });
}

/** The form again, for a table, which has no footer. A site with one language has none. */
export function languagePicker() {
  const form = document.querySelector(".site-footer .languages")?.cloneNode(true);
  if (!(form instanceof HTMLFormElement)) return null;
  for (const each of form.querySelectorAll("button")) each.className = "button small";
  return form;
}

/** A link to hand on, whose preview in a chat is then in the sharer's language. @param {string} link */
export function toShare(link) {
  const url = new URL(link);
  const { lang } = document.documentElement;
  if (lang === "en") url.searchParams.delete("lang");
  else url.searchParams.set("lang", lang);
  return url.href;
}
