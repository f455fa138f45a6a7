"""Hands that press everything twice, on a page whose clock moves only when the test says so."""

import random

from playwright.sync_api import expect

from tests.browser.hands import Mouse, points_on

GAPS_MS = (120, 400)
A_LOOK_MS = 1000
MOST_TRIES = 25

_STOP_THE_CLOCK = """() => {
  window.hasty = true;
  let now = performance.now();
  performance.now = () => now;
  window.advance = (ms) => { now += ms; };

  window.movesSent = [];
  window.unanswered = new Set();
  const { send } = WebSocket.prototype;
  const heard = ({ data }) => unanswered.delete(JSON.parse(data).id);
  WebSocket.prototype.send = function (text) {
    const { type, id, action } = JSON.parse(text);
    if (type === "act") movesSent.push(action.type);
    if (type !== "ping") unanswered.add(id);
    this.addEventListener("message", heard);
    send.call(this, text);
  };
}"""

# Whatever a press set going has been answered and drawn.
_AT_REST = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  do {
    await frame();
    await frame();
  } while (unanswered.size || document.querySelector(".viewport.is-moving"));
}"""


class Stopwatch:
    def __init__(self, page):
        self.page = page
        page.evaluate(_STOP_THE_CLOCK)

    def wait(self, ms=A_LOOK_MS):
        """Lets the page finish what it is doing, and then has this much time pass."""
        self.page.evaluate(f"(ms) => ({_AT_REST})().then(() => advance(ms))", ms)

    def moves_sent(self):
        """Since this was last asked."""
        return self.page.evaluate(f"() => ({_AT_REST})().then(() => movesSent.splice(0))")


class DoubleClicks(Mouse):
    STRAY_PX = 2

    def __init__(self, page):
        super().__init__(page)
        self.watch = Stopwatch(page)
        self.rng = random.Random(12)
        self.doubles = 0

    def strike(self, x, y):
        self.page.mouse.click(x, y)

    def point_at(self, node):
        self.watch.wait()
        point = self.point_on(node)
        # A counter is meant to count both presses, and makes no move.
        if node.evaluate("(it) => it.matches('[data-repeats]:not([data-key=deck])')"):
            return self.strike(*point)
        moves = self.double(point)
        assert len(moves) <= 1 or moves == ["draw_deck"] * 2, f"{node} made {moves}."
        return None

    def double(self, point):
        """The second press comes when all that the first brought about is on the screen."""
        self.strike(*point)
        self.watch.wait(self.rng.randint(*GAPS_MS))
        self.strike(*(at + self.rng.uniform(-self.STRAY_PX, self.STRAY_PX) for at in point))
        self.doubles += 1
        return self.watch.moves_sent()


class DoubleTaps(DoubleClicks):
    STRAY_PX = 8

    def strike(self, x, y):
        self.page.touchscreen.tap(x, y)

    def choose(self, key):
        confirm = self.page.locator(".target-caption .primary")
        expect(self.target(key)).to_be_visible()
        # Chromium may hand a tap to a close neighbour, and a person then tries another spot.
        for attempt in range(MOST_TRIES):
            self.watch.wait()
            points = points_on(self.target(key))
            assert self.double(points[attempt % len(points)]) == [], f"A tap on {key} moved."
            # A double tap zooms, and the next places to choose must be in view.
            self.page.get_by_label("Fit the board").first.dispatch_event("click")
            if confirm.is_visible():
                return self.point_at(confirm)
        raise AssertionError(f"No tap selects {key}.")
