"""Choosing a spot and moving the board, by finger, mouse and keyboard."""

import re

from playwright.sync_api import expect

from games.engines.island.components.geometry import AXIAL, HEX_VERTICES
from tests.browser.steps import expect_move_number, opening, press, spot
from tests.harness.browsers.chromium import PHONE


def sit(visitors, **device):
    page = visitors.page("Ada", **device)
    page.add_init_script("localStorage.setItem('tips', 'off')")
    visitors.table([page], "island", bots=["beginner"], until=opening)
    expect(spot(page)).to_be_visible()
    return page


def view_box(page):
    expect(page.locator(".is-moving")).to_have_count(0)
    picture = page.locator(".region-board .viewport-surface > svg")
    return [round(float(number), 2) for number in picture.get_attribute("viewBox").split()]


def test_a_tap_selects_and_only_confirm_moves(visitors):
    page = sit(visitors, **PHONE)
    spots = page.locator("[data-target]")
    spots.nth(20).tap()
    spots.nth(30).tap()
    expect(page.locator(".is-selected")).to_have_count(1)
    page.get_by_label("Cancel").tap()
    spots.nth(30).tap()
    expect(spots.nth(30)).to_have_class(re.compile("is-selected"))
    spots.nth(30).tap()
    press(page, "Confirm")
    expect_move_number(page, 1)
    expect(page.locator(".status")).to_contain_text("road")


def test_a_setting_asks_for_confirmation_with_a_mouse_too(visitors):
    page = sit(visitors)
    press(page, "Menu")
    page.get_by_role("group", name="Confirm mouse moves").get_by_label("On", exact=True).click()
    page.reload()
    spots = page.locator("[data-target]")

    spots.nth(30).click()
    spots.nth(20).hover()

    expect(spots.nth(30)).to_have_class(re.compile("is-selected"))
    press(page, "Confirm")
    expect_move_number(page, 1)
    expect(page.locator(".status")).to_contain_text("road")


def test_two_fingers_zoom_one_pans_and_a_button_fits(visitors):
    page = sit(visitors, **PHONE)
    hint = page.locator(".rotate-hint")
    hint.get_by_label("Dismiss").tap()
    whole = view_box(page)
    box = page.locator(".region-board").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    screen = page.context.new_cdp_session(page)

    def swipe(*steps):
        for kind, offsets in zip(("Start", "Move", "Move", "End"), (*steps, []), strict=True):
            points = [{"x": x + dx, "y": y, "id": n} for n, dx in enumerate(offsets)]
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        page.evaluate("new Promise(requestAnimationFrame)")

    swipe([-40, 40], [-60, 60], [-80, 80])
    zoomed = view_box(page)
    assert abs(zoomed[2] / whole[2] - 0.5) < 0.01
    swipe([0], [-30], [-60])
    assert view_box(page)[0] > zoomed[0]
    expect(page.locator(".is-selected")).to_have_count(0)
    page.get_by_label("Fit the board").press("Enter")
    assert view_box(page) == whole
    page.reload()
    expect(spot(page)).to_be_visible()
    expect(hint).to_have_count(0)


def test_a_drag_that_ends_on_a_spot_does_not_choose_it(visitors):
    page = sit(visitors)
    press(page, "Zoom in")
    before = view_box(page)
    target = page.locator(f"[data-target=settlement-{HEX_VERTICES[AXIAL.index((0, 0))][0]}]")
    target.hover()
    box = target.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"], box["y"] + 60, steps=3)
    page.mouse.up()
    assert view_box(page) != before
    target.click()
    expect_move_number(page, 1)
    expect(page.locator(".toast")).to_have_count(0)


def test_the_keyboard_reaches_every_spot_and_keeps_its_place_after_a_move(visitors):
    page = sit(visitors)
    expect(page.locator(".status")).to_be_focused()
    page.keyboard.press("Tab")
    selected = page.locator(".is-selected")
    start = selected.bounding_box()
    page.keyboard.press("ArrowDown")
    assert selected.bounding_box()["y"] > start["y"]
    seen = set()
    for _ in range(54):
        page.keyboard.press("PageDown")
        seen.add(page.evaluate("document.activeElement.dataset.key"))
    assert len(seen) == 54
    page.keyboard.press("Enter")
    expect_move_number(page, 1)
    expect(page.locator(".status")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_contain_text("road")
