"""Which presses count: first on bare buttons, and then at places where slips used to cost dear."""

import pytest
from playwright.sync_api import expect

from tests.browser.hasty import DoubleClicks, DoubleTaps, Stopwatch
from tests.browser.steps import expect_move_number, opening, spot
from tests.harness.browsers.chromium import PHONE

HERE, THERE = (150, 320), (450, 320)

_BENCH = """async () => {
  const script = document.querySelector("script[src$='site.js']").src;
  window.dialogs = await import(new URL("../shell/dialog.js", script));
  window.pressed = [];
  window.put = (label, x, attributes = {}) => {
    const button = document.createElement("button");
    Object.assign(button.style, { position: "fixed", top: "300px", left: `${x - 50}px` });
    Object.assign(button.style, { width: "100px", height: "40px" });
    button.textContent = label;
    button.onclick = () => pressed.push(button.textContent);
    Object.assign(button.dataset, attributes);
    document.body.append(button);
    return button;
  };
  document.querySelector("main").replaceChildren();
}"""


class Bench(Stopwatch):
    def __init__(self, page, script):
        page.goto("/how-to-play/island/")
        super().__init__(page)
        page.evaluate(_BENCH)
        self.do(script)
        self.wait()

    def do(self, script):
        self.page.evaluate(f"() => {{ {script} }}")

    def click(self, point, after=0):
        """Gives the labels of the buttons that took it."""
        self.wait(after)
        self.page.mouse.click(*point)
        return self.page.evaluate("pressed.splice(0)")


@pytest.fixture
def page(visitors):
    return visitors.page()


def test_a_control_that_has_just_changed_ignores_presses_for_a_moment(page):
    bench = Bench(page, "")
    changes = {
        "appeared": "put('Take', 150)",
        "came from elsewhere": "old.remove(); put('Take', 150)",
        "changed its label": "here.textContent = 'Take'",
        "changed its meaning": "here.dataset.means = 'five cards for one'",
        "was uncovered": "here.remove()",
    }
    before = {
        "came from elsewhere": "window.old = put('Take', 450)",
        "changed its label": "window.here = put('Hide', 150)",
        "changed its meaning": "window.here = put('Take', 150)",
        "was uncovered": "put('Take', 150); window.here = put('Hide', 150)",
    }
    for how, change in changes.items():
        bench.do("for (const it of document.querySelectorAll('body > button')) it.remove()")
        bench.do(before.get(how, ""))
        bench.wait()
        bench.do(change)
        assert bench.click(HERE, after=400) == [], how
        assert bench.click(HERE, after=600) == ["Take"], how


def test_a_control_that_is_only_drawn_again_or_nudged_takes_a_press_at_once(page):
    bench = Bench(page, "window.old = put('Roll', 150)")
    bench.do("old.remove(); put('Roll', 160)")
    assert bench.click(HERE) == ["Roll"]


def test_quick_presses_count_unless_they_are_a_double(page):
    bench = Bench(page, "put('Buy', 150); put('Draw', 450, { repeats: '' })")

    assert bench.click(HERE) == ["Buy"]
    assert bench.click(HERE, after=400) == []
    assert bench.click(THERE, after=50) == ["Draw"]
    assert bench.click(THERE, after=120) == ["Draw"]
    assert bench.click(HERE, after=50) == ["Buy"]

    # What a press has just asked for is expected, so it is ready sooner.
    bench.do("put('Confirm', 750)")
    assert bench.click((750, 320), after=200) == ["Confirm"]


def test_a_key_that_is_struck_twice_or_held_presses_once(page):
    bench = Bench(page, "put('Buy', 150).focus()")
    for gap in (0, 400):
        bench.wait(gap)
        page.keyboard.press("Enter")
    bench.wait()
    for _ in range(5):
        page.keyboard.down("Enter")
        bench.wait(300)
    assert page.evaluate("pressed") == ["Buy", "Buy"]


def test_a_dialog_keeps_what_spends_from_under_the_finger_and_shields_what_is_beneath(page):
    ask = "dialogs.ask('Sure?', 'It is final.', 'Pay')"
    bench = Bench(page, ask)
    pay = page.get_by_role("button", name="Pay")
    usual = pay.bounding_box()
    middle = (usual["x"] + usual["width"] / 2, usual["y"] + usual["height"] / 2)
    bench.do(f"put('Beneath', {middle[0]}).style.top = '{usual['y']}px'")

    bench.click(middle)
    expect(pay).to_have_count(0)
    assert bench.click(middle, after=300) == []
    assert bench.click(middle, after=1000) == ["Beneath"]

    bench.do(ask)
    moved = pay.bounding_box()
    assert moved["y"] + moved["height"] < middle[1]


def test_a_double_click_on_remove_removes_one_bot(visitors):
    ada = visitors.page("Ada")
    visitors.table([ada], "railway", ["beginner"] * 3)
    removers = ada.get_by_role("button", name="Remove ")
    expect(removers).to_have_count(3)

    DoubleClicks(ada).press(removers.first)

    expect(removers).to_have_count(2)


def test_a_double_tap_on_a_lit_place_zooms_and_confirm_opens_away_from_the_board(visitors):
    ada = visitors.page("Ada", **PHONE)
    visitors.table([ada], "island", ["beginner"], until=opening)
    expect(spot(ada)).to_be_visible()
    finger = DoubleTaps(ada)
    finger.watch.wait()

    assert finger.double(finger.point_on(ada.locator("[data-target]").nth(27))) == []

    expect(ada.locator(".region-board .is-zoomed")).to_be_visible()
    board, bar = (ada.locator(it).bounding_box() for it in (".table-board", ".target-caption"))
    assert bar["y"] > board["y"] + board["height"]
    finger.press(ada.get_by_role("button", name="Confirm"))
    expect_move_number(ada, 1)
