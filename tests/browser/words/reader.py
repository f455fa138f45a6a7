"""Reads all that a page in the pseudo-language shows or speaks, and finds what is still English."""

import re

from playwright.sync_api import expect

from tests.harness.pseudo import disguised

# It notes each string as it comes, since a toast or an announcement may be gone before it is asked.
_LISTENER = """{
  const heard = new Set();
  const attributes = new Set([
    "alt", "aria-description", "aria-label", "aria-valuetext", "placeholder", "title",
  ]);
  const hear = (node) => {
    if (node.nodeType === Node.TEXT_NODE) {
      if (!node.parentElement?.closest("script, style, noscript, plaintext")) heard.add(node.data);
      return;
    }
    for (const { name, value } of node.attributes ?? []) if (attributes.has(name)) heard.add(value);
    node.childNodes.forEach(hear);
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      if (type === "childList") addedNodes.forEach(hear);
      else hear(target);
    }
  }).observe(document, {
    subtree: true, childList: true, characterData: true, attributeFilter: [...attributes],
  });

  // Every rule counts, whether or not it applies just now.
  const hearRules = ({ cssRules = [], styleSheet, style }) => {
    const content = style?.content ?? "";
    for (const [, text] of content.matchAll(/"(.*?)"/g)) heard.add(text);
    for (const [, name] of content.matchAll(/attr\\((.*?)\\)/g)) attributes.add(name);
    for (const inner of [...cssRules, ...(styleSheet ? [styleSheet] : [])]) hearRules(inner);
  };
  window.everythingHeard = () => {
    [...document.styleSheets].forEach(hearRules);
    hear(document);
    return [...heard];
  };
}"""

ADDRESS = r"https?://\S+"
WORD = re.compile(r"[A-Za-z]{2,}")
"""The pseudo-language has no such letters. One alone is an initial, a key or a ticket's mark."""


class Reader:
    def __init__(self, page, names):
        """`names` holds what no language changes, and may grow."""
        self.page = page
        self.dialog = page.locator("dialog[open]")
        self._names = names
        self._heard = set()
        page.add_init_script(_LISTENER)

    def visit(self, path, landmark="h1"):
        self._collect()
        self.page.goto(path)
        self.see(landmark)

    def see(self, selector):
        expect(self.page.locator(selector).first).to_be_attached()

    def press(self, label):
        """By its English label, in the top dialog if there is one."""
        within = self.dialog.last if self.dialog.count() else self.page
        within.get_by_role("button", name=disguised(label), exact=True).first.click()

    def press_key(self, key):
        """Works on a control that is off too, since that answers with the reason."""
        self.page.locator(f'[data-key="{key}"]').first.click(force=True)

    def dismiss(self):
        """Waits for a dialog, and puts it away."""
        expect(self.dialog).to_have_count(1)
        self.page.keyboard.press("Escape")
        expect(self.dialog).to_have_count(0)

    def expect_no_english(self):
        bare = self.bare_strings()
        assert not bare, "\n".join(map(repr, bare))

    def bare_strings(self):
        self._collect()
        names = map(re.escape, sorted(self._names, key=len, reverse=True))
        kept = re.compile(rf"{ADDRESS}|(?<![A-Za-z])(?:{'|'.join(names)})(?![A-Za-z])")
        return sorted(text for text in self._heard if WORD.search(kept.sub("", text)))

    def _collect(self):
        if self.page.url != "about:blank":
            self._heard.update(self.page.evaluate("everythingHeard()"))
