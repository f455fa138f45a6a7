import re

from playwright.sync_api import expect

from tests.browser.access import assert_accessible, assert_fit_for_everyone
from tests.browser.hands import Finger
from tests.browser.island import positions
from tests.browser.island.player import seat
from tests.harness.browsers.chromium import PHONE, PHONE_SIDEWAYS

# Notes every node that is added to or removed from the board, ghosts and marks aside.
WATCH_BOARD = """() => {
  window.changes = [];
  new MutationObserver((records) => {
    for (const { target, addedNodes, removedNodes } of records) {
      if (target.closest(".ghost, .latest")) continue;
      changes.push(...[...addedNodes, ...removedNodes].map((node) => node.getAttribute("class")));
    }
  }).observe(document.querySelector(".island-board"), { childList: true, subtree: true });
}"""

WIDTHS = "(all) => all.map((node) => Math.round(node.getBBox().width))"
VERTICES = "(all) => all.map((node) => Number(node.dataset.vertex))"


def middle(locator):
    box = locator.bounding_box()
    return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]


def is_near(one, other):
    return all(abs(a - b) < 10 for a, b in zip(middle(one), middle(other), strict=True))


def test_a_newcomer_is_shown_each_places_worth_a_ghost_piece_and_a_hint(visitors):
    [ada] = seat(visitors, positions.opening(), tips=True)
    page, board = ada.page, visitors.game.board()
    expect(page.locator(".tip")).to_contain_text("First to 10 points wins")
    sizes = page.locator(".corner.is-target .worth").evaluate_all(WIDTHS)
    pips = [vertex.pips for vertex in board.vertices]
    lamps = [size for _, size in sorted(set(zip(pips, sizes, strict=True)))]
    assert lamps == sorted(set(lamps))
    assert len(lamps) == len(set(pips))
    marked = page.locator(".corner:has(.glint:visible)").evaluate_all(VERTICES)
    rest = [worth for vertex, worth in enumerate(pips) if vertex not in marked]
    assert 0 < len(marked) <= 5
    assert min(pips[vertex] for vertex in marked) >= max(rest)
    expect(page.locator(".spots text, .worth-tag")).to_have_count(0)
    assert_fit_for_everyone(page)

    at, six = next((at, hex_) for at, hex_ in enumerate(board.hexes) if hex_.number == 6)
    page.locator(f'[data-hex="{at}"]').hover()
    expect(page.locator(".island-note")).to_contain_text(f"{six.resource} on a 6")
    expect(page.locator(".island-note")).to_contain_text("5 rolls in 36 (14%)")

    ada.hands.target("settlement-20").hover()
    expect(page.locator(".ghost .settlement")).to_be_visible()
    expect(page.locator(".worth-tag")).to_have_text(f"{pips[20]} pips")
    page.evaluate(WATCH_BOARD)
    ada.hands.choose("settlement-20")
    expect(ada.status).to_contain_text("Place a road")
    assert page.evaluate("changes") == ["piece settlement"]
    assert is_near(page.locator(".latest > *"), page.locator('[data-vertex="20"] .near'))
    expect(page.locator(".edge.is-target")).to_have_count(3)

    ada.press("hint")
    expect(page.locator(".hint")).to_contain_text("a road")
    expect(page.locator(".ghost .road")).to_be_visible()
    ada.press("Confirm")
    ada.expect_line("Ada placed a road")


STATUS_WITH_NO_CARDS = """async () => {
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const { status } = await import(loaded.find((name) => name.includes("island/words/status")));
  const me = { hand: { wood: 0, brick: 0, wool: 0, grain: 0, ore: 0 }, playable: [] };
  const state = { seat: 0, view: { turn: 0, phase: "main" }, me, legal: [{ type: "end_turn" }] };
  return status(state, { table: {}, placing: {}, trading: { page: null } });
}"""


def test_whatever_cannot_be_done_says_why(visitors):
    [ada] = seat(visitors, positions.empty_handed())
    expect(ada.status).to_contain_text("You can't build anything yet: trade")
    assert "nothing to trade" in ada.page.evaluate(STATUS_WITH_NO_CARDS)

    ada.press("build-city")
    expect(ada.toasts).to_contain_text(re.compile(r"You need .*ore"))
    ada.press("Roll")
    expect(ada.toasts).to_contain_text("already rolled")
    ada.hands.point_at(ada.page.locator('[data-edge="30"]'))
    expect(ada.toasts).to_contain_text(re.compile(r"You need .*(wood|brick)"))


def test_a_crowded_board_can_be_read(visitors):
    [ada] = seat(visitors, positions.late(), bots=2)
    page, view = ada.page, visitors.game.view()
    pieces = page.locator(".island-board .piece")
    owners = [it.seat for it in view.buildings if it] + [it for it in view.roads if it is not None]
    expect(pieces).to_have_count(len(owners))
    road, army = view.players[view.longest_road], view.players[view.largest_army]
    expect(page.locator(".island-awards")).to_contain_text(f"{road.road_length} roads")
    expect(page.locator(".island-awards")).to_contain_text(f"{army.knights} knights")
    expect(page.locator(".island-rolls .bar")).to_have_text([str(n or "") for n in view.rolls])

    assert page.locator(".log-turn").count() > 40
    expect(ada.log.last).to_be_in_viewport()

    ada.hands.press(ada.plate(1))
    expect(page.locator(".island-board .piece:not(.is-faded)")).to_have_count(owners.count(1))

    ada.log.filter(has_text=re.compile("built a|placed a")).last.hover()
    assert is_near(page.locator(".pointed .halo > *"), page.locator(".latest > *"))

    # A long log is slow for axe, and is checked in shorter games.
    ada.press("Log and chat")
    assert_fit_for_everyone(page)
    page.set_viewport_size(PHONE["viewport"])
    ada.press("Awards and dice so far")
    expect(ada.dialog).to_contain_text("Longest Road")
    assert_accessible(page)


def test_a_tap_selects_and_only_confirm_spends_cards(visitors):
    [ada] = seat(visitors, positions.rich(), hands=Finger, device=PHONE_SIDEWAYS)
    held, caption = ada.hand(), ada.page.locator(".target-caption")
    boxes = [reach.bounding_box() for reach in ada.page.locator(".is-target > .reach").all()]
    assert min(box["width"] for box in boxes) >= 24

    ada.press("build-dev_card")
    expect(caption).to_contain_text("Buy a development card")
    ada.press("Cancel", "build-city")
    expect(ada.page.locator(".edge.is-target")).to_have_count(0)
    city = ada.hands.target(ada.targets("city")[0])
    ada.hands.point_at(city)
    expect(caption).to_contain_text("Build a city")
    assert ada.hand() == held

    ada.press("Confirm")
    held.subtract(grain=2, ore=3)
    ada.expect_hand(held)

    ada.hands.point_at(ada.page.locator('[data-hex="9"]'))
    expect(ada.page.locator(".island-note")).to_contain_text(re.compile("in 36|nothing"))
