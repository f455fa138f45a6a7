"""The table on the islands other than the classic one, and with six at it."""

import random

import msgspec
from playwright.sync_api import expect

from games.engines.catalog import engines
from games.engines.chance import RandomChance
from tests.browser.hands import Finger
from tests.browser.island import positions
from tests.browser.island.player import module, seat
from tests.browser.island.test_layout import faults, resize
from tests.harness.browsers.chromium import PHONE

_NAMES = """({ hexName, vertexName, edgeName }, boards) => JSON.parse(boards).flatMap((board) => [
  board.hexes.map((_, at) => hexName(board, at)),
  board.vertices.map((_, at) => vertexName(board, at)),
  board.edges.map((_, at) => edgeName(board, at)),
])"""

# The uppermost paint under the island's corners, and under the middles of the lagoon's cells.
_GROUND = """({ drawShore }, json) => {
  const board = JSON.parse(json);
  const place = ({ x, y }) => ({ x: x * 50 * Math.sqrt(3), y: y * 50 });
  const layout = { vertices: board.vertices.map(place), hexes: [], edges: [] };
  const shore = drawShore({ ...board, ports: [] }, layout);
  document.querySelector("svg.island-board").append(shore);
  const bands = [...shore.querySelectorAll("path:not(.ripple, .waves)")];
  const under = (cell) => {
    const { x, y } = place(cell);
    return bands.findLast((it) => it.isPointInFill(new DOMPoint(x, y))).classList[0];
  };
  return [board.vertices, board.water ?? []].map((cells) => [...new Set(cells.map(under))]);
}"""


_NARROWEST = "(all) => Math.min(...all.map((it) => it.getBoundingClientRect().width))"


def dealt(layout, seed):
    engine = engines()["island"]
    options = engine.read_options({"layout": layout})
    state = engine.set_up(options, engine.seats_for(options)[0], RandomChance(random.Random(seed)))
    return msgspec.to_builtins(state.board)


def test_on_each_island_places_have_their_own_names_and_shores_part_land_from_water(visitors):
    page = visitors.page()
    page.goto("/how-to-play/island/")
    boards = [dealt(it, seed) for it in ("classic", "large", "lagoon") for seed in range(20)]

    kinds = module(page, "words/places.js").evaluate(_NAMES, msgspec.json.encode(boards).decode())
    assert [names for names in kinds if len(set(names)) < len(names)] == []
    said = " ".join(name for names in kinds for name in names)
    assert all(it in said for it in ("the desert (north)", "(west)", "(middle)", "the lagoon"))

    shore = module(page, "board/shore.js")
    stored = {key: boards[0][key] for key in ("hexes", "vertices", "edges")}
    for board in (stored, *boards[::20]):
        land, water = shore.evaluate(_GROUND, msgspec.json.encode(board).decode())
        assert land == ["sand"]
        assert water == (["deeps"] if board.get("water") else [])


def test_a_short_turn_builds_and_trades_with_the_bank_alone(visitors):
    options = {"layout": "large", "hand_limit": 9}
    position = positions.short_turn()
    [ada] = seat(visitors, position, bots=5, hands=Finger, device=PHONE, options=options)
    page = ada.page
    expect(ada.status).to_contain_text("Short turn: build a road")
    expect(ada.log.last).to_have_text("Ada is next, for a short turn")
    expect(page.locator(".island-rules")).to_contain_text("9 cards are safe")
    ada.press("Roll")
    expect(ada.toasts).to_contain_text("short turn")

    ada.hands.point_at(ada.hands.target(ada.targets("road")[0]))
    bar = page.locator(".target-caption.is-held").bounding_box()
    cards = page.locator(".island-resources").bounding_box()
    assert cards["y"] + cards["height"] <= bar["y"]
    ada.press("Cancel")
    resize(page, 844, 390)
    assert page.locator(".edge.is-target > .reach").evaluate_all(_NARROWEST) >= 24

    held = ada.hand()
    give, rate, get = positions.bank_trade(visitors.game)
    ada.press(f"give-{give}", f"get-{get}", "send")
    expect(ada.toasts).to_contain_text("you can trade only with the bank")
    ada.press("bank")
    held.update({give: -rate, get: 1})
    ada.expect_hand(held)


def test_five_answers_to_an_offer_fit_the_tray_and_the_last_can_be_taken(visitors):
    [ada] = seat(visitors, positions.answered_by_all(), bots=5, options={"layout": "large"})
    [offer] = visitors.game.view().offers
    willing = [answer.seat for answer in offer.answers if answer.reply == "counter"]
    assert len(willing) > 3
    expect(ada.tray.locator(".is-brief li")).to_have_count(5)
    expect(ada.tray.locator(".tray-deal")).to_have_count(len(willing))

    for size in ((1280, 720), (390, 844), (844, 390)):
        resize(ada.page, *size)
        assert not faults(ada.page, ".tray-page, .is-brief li, .tray-answers li:first-child"), size

    ada.press(f"confirm-1-{willing[-1]}")
    expect(ada.tray).to_be_hidden()
