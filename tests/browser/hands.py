"""Three ways to work any game's table: by mouse, by finger, or by keyboard alone."""

from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

MOST_KEYS = 150
TAP_MS = 3000

# Points where a pointer would land on this node, from its middle outward. Each costs a hit test.
_POINTS_ON = """function* (node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  const parts = [0.5, 0.4, 0.6, 0.25, 0.75];
  for (const across of parts) {
    for (const down of parts) {
      const point = [x + width * across, y + height * down];
      if (node.contains(document.elementFromPoint(...point))) yield point;
    }
  }
}"""
POINT_ON = f"(node) => ({_POINTS_ON})(node).next().value ?? null"

_KEY_TOWARD = """([node]) => {
  const at = document.activeElement;
  if (at === node) return null;
  const behind = at.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING;
  if (node.closest("[role=toolbar]")?.contains(at)) return behind ? "PageUp" : "PageDown";
  return behind ? "Shift+Tab" : "Tab";
}"""


def points_on(node):
    return node.evaluate(f"(node) => [...({_POINTS_ON})(node)]")


class Mouse:
    def __init__(self, page):
        self.page = page

    def point_on(self, node):
        expect(node).to_be_visible()
        point = node.evaluate(POINT_ON)
        assert point, f"Something covers {node}."
        return point

    def press(self, control):
        """Works on a control that is off too, since that answers with the reason."""
        control.scroll_into_view_if_needed()
        self.point_at(control)

    def point_at(self, node):
        self.page.mouse.click(*self.point_on(node))

    def target(self, key):
        return self.page.locator(f'[data-target="{key}"]')

    def choose(self, key):
        """Choose one of the board's targets."""
        self.point_at(self.target(key))


class Finger(Mouse):
    def point_at(self, node):
        self.page.touchscreen.tap(*self.point_on(node))

    def choose(self, key):
        confirm = self.page.locator(".target-caption .primary")
        expect(self.target(key)).to_be_visible()
        # Chromium may hand a tap to a close neighbour, and a person then tries another spot.
        for point in points_on(self.target(key)):
            self.page.touchscreen.tap(*point)
            with suppress(PlaywrightTimeout):
                confirm.wait_for(timeout=TAP_MS)
                return confirm.tap()
        raise AssertionError(f"No tap selects {key}.")


class Keyboard(Mouse):
    def press(self, control):
        expect(control).to_be_attached()
        for _ in range(MOST_KEYS):
            # One round trip, where `evaluate` takes three; but it does not wait for the control.
            if not (key := control.evaluate_all(_KEY_TOWARD)):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard can't reach {control}.")

    def choose(self, key):
        self.press(self.page.locator(f'[data-key="target-{key}"]'))
