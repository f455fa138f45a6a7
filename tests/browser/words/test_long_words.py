"""German has the longest words, so on a small phone it finds any box that only English fits."""

from playwright.sync_api import expect

from tests.browser.access import assert_no_sideways_scroll
from tests.browser.island import positions
from tests.browser.island.player import seat
from tests.browser.railway.positions import adas_turn

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "locale": "de"}
SMALLEST_PHONE = {**SMALL_PHONE, "viewport": {"width": 320, "height": 568}}

# Words that leave their button or panel, push it to the screen's edge, or break without a hyphen.
_MISFITS = """async () => {
  await document.fonts.ready;
  const scope = document.querySelector("dialog:modal") ?? document.querySelector("main");
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const misfits = [];
  while (texts.nextNode()) {
    const { data, parentElement: holder } = texts.currentNode;
    const home = holder.closest(".button, .panel");
    if (!home || holder.closest(".visually-hidden")) continue;
    if (getComputedStyle(holder).clipPath !== "none") continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    const words = range.getBoundingClientRect();
    const box = home.getBoundingClientRect();
    const pastMargin = box.right - (innerWidth - 4);
    const over = Math.max(box.left - words.left, words.right - box.right, pastMargin);
    const broken = /^\\p{L}+$/u.test(data) && range.getClientRects().length > 1;
    if (words.width && (over > 0.5 || broken)) misfits.push(data);
  }
  return misfits;
}"""


def assert_words_fit(page):
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert page.evaluate(_MISFITS) == []
    assert_no_sideways_scroll(page)


def test_a_profile_a_lobby_and_a_railway_table(visitors):
    page = visitors.page("Ada", **SMALL_PHONE)
    page.goto("/players/1/")
    expect(page.locator(".against-bots").first).to_be_visible()
    assert_words_fit(page)

    visitors.table([page], "railway")
    expect(page.locator(".board-card").first).to_be_visible()
    assert_words_fit(page)

    visitors.table([page], "railway", ["beginner", "master"], until=adas_turn)
    expect(page.locator(".level-name:visible")).to_have_text(["Anfänger", "Meister"])
    expect(page.locator('[data-key="station"]')).to_be_visible()
    assert_words_fit(page)


def test_both_sides_of_a_trade_and_the_menu(visitors):
    ada, bob = seat(visitors, positions.rich(), ("Ada", "Bob"), bots=0, device=SMALLEST_PHONE)
    expect(ada.control("End turn")).to_be_visible()
    assert_words_fit(ada.page)

    ada.press("give-wood", "get-ore", "send")
    expect(bob.control("accept-1")).to_be_visible()
    expect(ada.control("withdraw-1")).to_be_visible()
    assert_words_fit(ada.page)
    assert_words_fit(bob.page)

    ada.press("Menü")
    expect(ada.dialog).to_be_visible()
    assert_words_fit(ada.page)
