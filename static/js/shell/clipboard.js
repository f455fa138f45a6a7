/**
 * Copies a field's text, and says whether that worked. Plain HTTP has no clipboard API, and a
 * browser may refuse it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}
