"""Seven people, from sign-up to the podium, through the pages alone."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.hands import Keyboard
from tests.harness.browsers.chromium import PHONE

FRIENDS = ["Bob", "Cleo", "Dan", "Eve", "Finn", "Gus"]
TABLE = re.compile("/r/")

# The page would go back by itself, after the reveal and a while with the results.
GO_BACK = """() => {
  const press = document.querySelector(".finale [data-key=skip], [data-key=back]:not(.pressed)");
  press?.classList.add("pressed");
  press?.click();
  return location.pathname.startsWith("/e/");
}"""


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).last.click()


def end_table(page, number):
    press(page, f"End table {number}")
    press(page, "End the table")
    expect(page.get_by_role("button", name=f"End table {number}")).to_have_count(0)


def test_an_evening_for_seven_goes_from_sign_up_to_the_podium(visitors):
    olga = visitors.page("Olga")
    olga.goto("/")
    press(olga, "Plan an event", "link")
    olga.get_by_label("Title").fill("Friday club")
    olga.get_by_role("combobox", name="Rounds").select_option("1")
    olga.get_by_role("radio", name="Island Rivals").check()
    olga.locator('[data-key="final-true"]').check()
    assert_accessible(olga)
    press(olga, "Create the event")
    link = olga.get_by_label("Link to this event").input_value()

    pages = {}
    for name in ["Ada", *FRIENDS]:
        page = pages[name] = visitors.page(**PHONE)
        page.goto("/" if name == "Ada" else link)
        page.get_by_label("Your name").fill(name)
        if name == "Ada":
            page.get_by_label("Room code").fill(link[-6:].lower())
        press(page, "Join" if name == "Ada" else "Sign up")
        expect(page.get_by_role("region", name="You")).to_contain_text("You’re in")
    ada = pages["Ada"]
    ada.get_by_label("Message").fill("<b>Hello</b>")
    press(ada, "Send")
    expect(olga.get_by_role("log")).to_have_text("Ada <b>Hello</b>")
    expect(olga.locator(".event-own")).to_contain_text("tables of 4 and 3")
    # Someone who has wandered off is fetched too.
    ada.goto("/leaderboard/")

    olga.get_by_role("button", name="Start round 1").dblclick()

    for page in pages.values():
        expect(page).to_have_url(TABLE)
    assert sorted(Counter(page.url for page in pages.values()).values()) == [3, 4]
    first = olga.locator(".event-table").first.locator("bdi").first.inner_text()
    Keyboard(pages[first]).press(pages[first].locator("[data-key^=target-]").first)
    expect(olga.locator(".event-table").first).to_contain_text("1 move")
    expect(olga.locator(".event-table progress")).to_have_count(2)
    olga.reload()
    assert_accessible(olga)
    end_table(olga, 1)
    end_table(olga, 2)
    for page in pages.values():
        page.wait_for_function(GO_BACK)

    press(olga, "Start the final")
    finalists = olga.locator(".event-table").first.locator("bdi")
    expect(olga.get_by_role("heading", name="The final")).to_be_visible()
    for name in finalists.all_text_contents():
        expect(pages[name]).to_have_url(TABLE)
    watcher = next(pages[name] for name in pages if name not in finalists.all_text_contents())
    end_table(olga, 1)

    for page in (olga, watcher):
        expect(page.get_by_role("region", name="The podium")).to_be_visible()
        expect(page.locator(".event-standings tbody tr")).to_have_count(7)
    assert_accessible(watcher)
    expect(olga.locator(".podium li").first).to_contain_text(first)
    watcher.goto("/me/")
    expect(watcher.locator("#events")).to_contain_text("Friday club")
