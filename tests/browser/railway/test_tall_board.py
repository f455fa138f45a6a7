"""Britain on an upright phone, at its fullest table, which leaves the board the least room."""

from playwright.sync_api import expect

from games.engines.railway.map import load_map
from tests.browser.hands import Finger
from tests.browser.railway.driver import Player
from tests.browser.railway.positions import adas_turn
from tests.harness.browsers.chromium import PHONE

MAP = "britain-1"
BOARD = load_map(MAP)
SMALL_ROUTE = next(i for i, r in enumerate(BOARD.routes) if (r.length, r.color) == (1, "grey"))
"""Any hand can pay for it."""

MEASURE = """(picture) => {
  const viewport = picture.closest(".viewport");
  const frame = viewport.getBoundingClientRect();
  const buttons = viewport.querySelector(".viewport-controls").getBoundingClientRect();
  const all = (selector) => [...picture.querySelectorAll(selector)];
  const isCut = (node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    if (right > buttons.left && bottom > buttons.top) return true;
    return left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom;
  };
  // The pixels across a route's middle on which a tap lands on that route.
  const breadth = (route) => {
    const rail = route.querySelector(".route-rail");
    const [p, q] = [0, 1].map((on) =>
      rail.getPointAtLength(rail.getTotalLength() / 2 + on).matrixTransform(rail.getScreenCTM()));
    const turn = Math.atan2(q.y - p.y, q.x - p.x);
    return Array.from({ length: 31 }, (_, i) => i - 15).filter((by) => route.contains(
      document.elementFromPoint(p.x - by * Math.sin(turn), p.y + by * Math.cos(turn)))).length;
  };
  const [name] = all(".city-name");
  return {
    cut: all(".route-spaces, .city-ring, .city-name").filter(isCut).length,
    lettering: parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().a,
    breadths: all(".route").map(breadth),
  };
}"""


def test_all_of_a_tall_board_can_be_read_and_tapped_without_zooming(visitors):
    page = visitors.page("Ada", **PHONE)
    page.add_init_script("localStorage.tips = 'off'")
    visitors.table([page], "railway", ["beginner"] * 3, adas_turn, options={"map": MAP})
    ada = Player(Finger(page))
    ada.wait_for_choices()
    page.evaluate("document.fonts.ready")

    seen = ada.on_board(".railway-board").evaluate(MEASURE)
    assert seen["cut"] == 0
    assert seen["lettering"] >= 11
    assert len(seen["breadths"]) == len(BOARD.routes)
    assert min(seen["breadths"]) >= 15
    expect(page.locator(".rotate-hint")).to_be_hidden()

    ada.hand.press(page.locator(".ticket-button").first)
    expect(page.locator(".ticket-button").first).to_have_attribute("aria-pressed", "true")
    expect(ada.on_board(".is-zoomed")).to_have_count(0)

    ada.hand.point_at(ada.route(SMALL_ROUTE))
    expect(ada.on_board(".is-selected")).to_have_attribute("data-route", str(SMALL_ROUTE))
