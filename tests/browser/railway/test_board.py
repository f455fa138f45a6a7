"""The board's renderer by itself, in Chromium, under the site's content security policy."""

from pathlib import Path
from urllib.parse import urlsplit

import msgspec
import pytest

from games.engines.railway.map import DEFAULT_MAP, load_map
from scripts.scenery.plan import read_plan
from tests.games.engines.railway.map.map_designs import on_every_map
from tests.games.engines.railway.map.map_shapes import middle_line

STATIC = Path(__file__).parents[3] / "static"
BOARD = load_map(DEFAULT_MAP)
LONG_ROUTE = next(i for i, route in enumerate(BOARD.routes) if route.length == 6)
PAGE = """<!doctype html><meta charset="utf-8">
<link rel="stylesheet" href="/css/tokens.css">
<link rel="stylesheet" href="/css/railway/board/board.css">
<script id="player-data" type="application/json">null</script>"""

DRAW = """async (board) => {
  const { BoardView } = await import("/js/railway/board/board.js");
  window.taps = [];
  window.map = new BoardView(board, { onTap: (place) => taps.push(place) });
  window.own = (routes = {}, stations = {}) => map.update({
    routes: board.routes.map((_, i) => routes[i] ?? null),
    stations: board.cities.map((_, i) => stations[i] ?? null),
  });
  window.all = (selector) => [...map.svg.querySelectorAll(selector)];
  document.body.replaceChildren(map.svg);
  await Promise.all([map.ready, document.fonts.load("600 20px Fraunces")]);
}"""

FILL = "(count) => own(Array.from({ length: count }, (_, route) => route % 5))"

# A text's own box has room for accents that it lacks, so this measures the ink.
NAMES_THAT_TOUCH = """() => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = getComputedStyle(all(".city-name")[0]).font;
  const lines = all(".city-name tspan").map((line) => {
    const { x, y } = line.getStartPositionOfChar(0);
    const ink = pen.measureText(line.textContent);
    const [top, bottom] = [y - ink.actualBoundingBoxAscent, y + ink.actualBoundingBoxDescent];
    return { name: line.parentNode, left: x, right: x + ink.width, top, bottom };
  });
  const shapes = all(".piece-top, .route-teeth, .city-ring").map((shape) => {
    const toShape = shape.getScreenCTM().inverse().multiply(map.svg.getScreenCTM());
    return { shape, toShape, box: shape.getBBox() };
  });
  const within = ({ x, y }, box) =>
    x > box.x && y > box.y && x < box.x + box.width && y < box.y + box.height;
  return lines.filter(({ name, left, right, top, bottom }) => {
    const points = [];
    for (let x = left; x < right; x += 4) points.push({ x, y: top }, { x, y: bottom });
    for (let y = top; y < bottom; y += 4) points.push({ x: left, y }, { x: right, y });
    const onShape = ({ shape, toShape, box }) => points.some((point) => {
      const { a, b, c, d, e, f } = toShape;
      const at = { x: a * point.x + c * point.y + e, y: b * point.x + d * point.y + f };
      return within(at, box) && shape.isPointInFill(at);
    });
    const onName = (other) => other.name !== name &&
      other.left < right && left < other.right && other.top < bottom && top < other.bottom;
    return shapes.some(onShape) || lines.some(onName);
  }).map(({ name }) => name.textContent);
}"""

TAP_MIDDLES = """(selector) => {
  for (const node of all(selector)) {
    const { x, y, width, height } = node.getBoundingClientRect();
    const under = document.elementFromPoint(x + width / 2, y + height / 2);
    under.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  return taps.splice(0);
}"""


def serve(route):
    path = urlsplit(route.request.url).path
    if path == "/":
        policy = {"content-security-policy": "default-src 'self'"}
        route.fulfill(body=PAGE, content_type="text/html", headers=policy)
    elif (file := STATIC / path.lstrip("/")).is_file():
        route.fulfill(path=file)
    else:
        route.fulfill(status=404)


@pytest.fixture(scope="module")
def blank(browser):
    page = browser.new_page(viewport={"width": 1100, "height": 720})
    page.route("**/*", serve)
    page.goto("http://localhost/")
    yield page
    page.close()


@pytest.fixture
def page(blank):
    blank.emulate_media(reduced_motion="no-preference")
    blank.evaluate(DRAW, msgspec.to_builtins(BOARD))
    return blank


def count(page, selector):
    return page.locator(selector).count()


@on_every_map
def test_no_name_touches_a_car_a_tunnel_a_city_or_another_name(blank, name):
    board = load_map(name)
    blank.evaluate(DRAW, msgspec.to_builtins(board))
    assert blank.evaluate(NAMES_THAT_TOUCH) == []
    blank.evaluate(FILL, len(board.routes))
    assert blank.evaluate(NAMES_THAT_TOUCH) == []


def test_a_map_is_drawn_with_its_own_ornaments(blank):
    ornaments = read_plan("europe-1").ornaments
    blank.evaluate(DRAW, msgspec.to_builtins(load_map("europe-1")))
    shapes = sum(len(figure.at) * len(figure.shapes) for figure in ornaments.figures)
    assert count(blank, ".ship path, .landmark path") == shapes > 0
    assert (count(blank, ".crest path"), count(blank, ".locomotive")) == (len(ornaments.crest), 0)


def test_a_name_goes_where_its_map_says_even_onto_a_route(page):
    board = msgspec.to_builtins(BOARD)
    city = board["cities"][BOARD.routes[LONG_ROUTE].a]
    middle = middle_line(BOARD, BOARD.routes[LONG_ROUTE]).interpolate(0.5, normalized=True)
    city["label"] = [middle.x - city["x"], middle.y - city["y"]]
    page.evaluate(DRAW, board)
    page.evaluate("(route) => own({ [route]: 0 })", LONG_ROUTE)
    assert page.evaluate(NAMES_THAT_TOUCH) == [city["name"]]


def test_a_tap_on_any_car_or_city_means_that_place(page):
    page.evaluate(FILL, len(BOARD.routes))
    cars = [{"route": i} for i, route in enumerate(BOARD.routes) for _ in range(route.length)]
    assert page.evaluate(TAP_MIDDLES, ".car .piece-top") == cars
    assert page.evaluate(TAP_MIDDLES, ".city-ring") == [{"city": i} for i in range(36)]


def test_names_scenery_and_tickets_never_take_a_click(page):
    page.evaluate("(tickets) => map.trace(tickets)", msgspec.to_builtins(BOARD.tickets))
    clickable = page.evaluate("""() => all("*")
      .filter((node) => node.tagName !== "g" && getComputedStyle(node).pointerEvents !== "none")
      .map((node) => node.getAttribute("class"))""")
    assert clickable == ["hit"] * (len(BOARD.routes) + len(BOARD.cities))


def test_every_coloured_space_shows_its_symbol(page):
    drawn = page.evaluate("""() => all(".card-symbol").map((symbols) => {
      const spaces = symbols.previousElementSibling;
      const marks = symbols.getAttribute("d").split(/(?=M)/);
      const starts = marks.map((mark) => new DOMPoint(...mark.match(/[\\d.]+/g).slice(0, 2)));
      const inside = starts.filter((start) => spaces.isPointInFill(start)).length;
      return [inside, marks[0].replace(/[^a-z]/gi, "")];
    })""")
    coloured = [route for route in BOARD.routes if route.color != "grey"]
    assert [inside for inside, _ in drawn] == [route.length for route in coloured]
    pairs = {(route.color, shape) for route, (_, shape) in zip(coloured, drawn, strict=True)}
    assert len(pairs) == len({shape for _, shape in pairs}) == 8


def test_a_move_touches_only_its_own_place(page):
    touched = page.evaluate("""() => {
      own({ 3: 0 }, { 5: 1 });
      const watcher = new MutationObserver(() => {});
      watcher.observe(map.svg, { subtree: true, childList: true, attributes: true });
      own({ 3: 0, 9: 2 }, { 5: 1 });
      return watcher.takeRecords().map(({ target }) => target.dataset.route ?? target.tagName);
    }""")
    assert set(touched) == {"9"}


def test_stepping_back_takes_the_pieces_up_again(page):
    before = page.evaluate("map.svg.outerHTML")
    page.evaluate("(route) => own({ [route]: 0 }, { 5: 1 })", LONG_ROUTE)
    assert (count(page, "[data-seat='0'] > .train .car"), count(page, ".station")) == (6, 1)
    page.evaluate("own()")
    assert page.evaluate("map.svg.outerHTML") == before


def test_a_highlight_takes_in_what_the_seat_builds_next(page):
    page.evaluate("own({ 3: 0, 4: 1 }), map.highlightSeat(0), own({ 3: 0, 4: 1, 9: 0 }, { 5: 0 })")
    assert page.evaluate(TAP_MIDDLES, ".city.is-highlighted .city-ring") == [{"city": 5}]
    assert page.evaluate("all('.route.is-highlighted').map((r) => +r.dataset.route)") == [3, 9]


def test_a_ticket_is_dashed_until_it_is_given_a_way(page):
    page.evaluate("map.trace([{ a: 0, b: 9 }])")
    assert (count(page, ".trace-flight"), count(page, ".trace-end")) == (1, 2)
    page.evaluate("map.trace([{ a: 0, b: 9, state: 'done', routes: [1, 2], borrowed: [2] }])")
    drawn = [count(page, f".trace-{kind}") for kind in ("flight", "way", "borrowed")]
    assert drawn == [0, 1, 1]


@pytest.mark.parametrize(("motion", "drops"), [("no-preference", 6), ("reduce", 0)])
def test_cars_drop_one_by_one_unless_motion_is_reduced(page, motion, drops):
    page.emulate_media(reduced_motion=motion)
    delays = page.evaluate(
        """(route) => {
          own({ [route]: 0 });
          map.animateBuild({ route });
          return all(".car").flatMap((car) => car.getAnimations())
            .map(({ effect }) => effect.getTiming().delay);
        }""",
        LONG_ROUTE,
    )
    assert len(set(delays)) == drops
    assert delays == sorted(delays)


@pytest.mark.parametrize(("scenery", "coasts"), [(BOARD.scenery, 1), (None, 0), ("lost.json", 0)])
def test_a_board_is_drawn_with_or_without_its_scenery(page, scenery, coasts):
    page.evaluate(DRAW, msgspec.to_builtins(BOARD) | {"scenery": scenery})
    assert (count(page, ".route"), count(page, ".scenery-land")) == (len(BOARD.routes), coasts)
