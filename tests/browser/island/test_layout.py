"""Nothing of the game's covers the board, spills out of its place or is cut off."""

from playwright.sync_api import expect

from tests.browser.island import positions
from tests.browser.island.player import seat

SIZES = [(1440, 900), (1280, 720), (900, 560), (844, 390), (780, 360), (390, 844), (360, 640)]

# Whatever of these is off the screen, outside its region, too small for its content or covered.
_FAULTS = """(selector) => [...document.querySelectorAll(selector)].flatMap((node) => {
  const box = node.getBoundingClientRect();
  if (!box.width) return node.matches(".island-ware, .plate") ? `${node.className} is hidden` : [];
  const home = node.closest(".region-supply, .island-held, .table").getBoundingClientRect();
  const out = Math.max(home.left - box.left, box.right - home.right, box.bottom - home.bottom);
  const spills = node.matches(".tray-page, .tray-page :is(li, .button)")
    && (node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1);
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return out < 1 && !spills && node.contains(onTop) ? [] : `${node.className}: ${node.textContent}`;
})"""
IN_VIEW = ".plate, .island-ware, .island-pile, .tray-page, .tray-page li, .island-tray button"


def faults(page, selector):
    return page.evaluate(_FAULTS, selector)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    region = "supply" if width <= 860 else "hand"
    page.locator(f".region-{region} .island-hand").wait_for(state="attached")


def boards(page):
    """Checks the table at each size, and gives the board's place at each."""
    places = []
    for size in SIZES:
        resize(page, *size)
        assert not faults(page, IN_VIEW), size
        places.append(page.locator(".region-board").bounding_box())
    return places


def test_the_tray_fits_beside_the_board_with_the_longest_names_and_terms(visitors):
    ada, bob = seat(visitors, positions.rich(), ("W" * 20, "M" * 20), bots=2)
    undisturbed = boards(bob.page)

    ada.press("give-wood", "give-brick", "give-wool", "get-grain", "get-ore")
    boards(ada.page)
    ada.press("send")
    expect(bob.control("accept-1")).to_be_visible()
    assert boards(bob.page) == undisturbed

    withdraw = ada.control("withdraw-1").bounding_box()
    bob.press("counter-1", "send")
    expect(ada.control("confirm-1-1")).to_be_visible()
    assert ada.control("withdraw-1").bounding_box() == withdraw
    boards(ada.page)
    expect(bob.control("retract-1")).to_be_visible()
    assert boards(bob.page) == undisturbed

    watcher = visitors.page("Cy")
    watcher.goto(f"/r/{ada.code}")
    expect(watcher.locator(".island-tray")).to_contain_text("countered")
    boards(watcher)


def test_a_hand_with_every_development_card_fits_at_any_width(visitors):
    [ada] = seat(visitors, positions.every_card())
    for width in (*range(861, 1440, 32), 1181, 1241, 1280, 1440):
        resize(ada.page, width, 800)
        assert not faults(ada.page, ".island-hand button"), width

    resize(ada.page, 667, 340)
    last_pile = ada.page.locator(".island-bank li").last.bounding_box()
    charts = ada.control("Awards and dice so far").bounding_box()
    assert last_pile["x"] + last_pile["width"] <= charts["x"]
