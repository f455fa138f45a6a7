import re

from playwright.sync_api import expect

from tests.browser.access import assert_fit_for_everyone
from tests.browser.steps import heading, press, say, spot
from tests.harness.browsers.chromium import HOME_NETWORK_NAME, PHONE, Visitors
from tests.harness.server import Server


def seat(page, name):
    return page.locator(".person", has_text=name)


def test_a_friend_joins_from_the_link_and_the_host_sets_the_table(visitors):
    ada, bob = visitors.page("Ada"), visitors.page(**PHONE)
    code = visitors.table([ada], "railway")
    ada.get_by_role("button", name="Start game").click(force=True)
    expect(ada.locator(".toast")).to_contain_text("needs 2 players")

    bob.goto(f"/r/{code}")
    expect(bob.get_by_label("Your name")).to_be_focused()
    assert_fit_for_everyone(bob)
    bob.get_by_label("Your name").fill("Bob")
    press(bob, "Join")
    expect(seat(ada, "Bob")).to_be_visible()

    press(ada, "Add expert bot")
    press(ada, "Add beginner bot")
    ada.locator(".person", has_text="Beginner bot").get_by_role("button", name="Remove").click()
    ada.get_by_label("Island Rivals").click()
    ada.get_by_text("More options").click()
    twelve = ada.get_by_role("group", name="Points to win").get_by_label("12")
    twelve.click()
    expect(bob.locator(".field", has_text="Points to win")).to_contain_text("12")
    expect(bob.locator("summary")).to_contain_text("Points to win: 12")
    expect(twelve).to_be_focused()
    expect(bob.get_by_role("radio")).to_have_count(0)
    expect(bob.locator(".person:not(.is-empty)")).to_have_text(
        [re.compile(words) for words in ("AdaHost", "BobYou", "Expert bot")]
    )
    assert_fit_for_everyone(ada)

    press(bob, "Choose a colour")
    assert_fit_for_everyone(bob)
    press(bob, "Aqua fish")
    expect(seat(ada, "Bob").get_by_role("img", name="Aqua fish")).to_be_visible()
    expect(bob.get_by_role("dialog")).to_have_count(0)
    say(bob, "Mine")

    press(ada, "Start game")
    expect(bob.locator(".table[data-game=island] .plate")).to_have_count(3)
    for place in (".plate", ".chat-line"):
        emblem = ada.locator(place, has_text="Bob").locator(".emblem")
        expect(emblem).to_have_css("background-color", "rgb(134, 251, 255)")
        expect(emblem.locator("path")).to_have_attribute("d", re.compile(r"^M\.5 12"))


def test_a_host_is_offered_play_by_the_day_and_at_a_full_table_an_event(visitors, server, connect):
    ada = visitors.page("Ada")
    code = visitors.table([ada], "island")
    ada.get_by_role("radio", name="By the day").click()
    expect(ada.locator("summary")).to_contain_text("Turn timer: 1 day")
    ada.get_by_role("radio", name="At one sitting").click()
    expect(ada.locator("summary")).not_to_contain_text("Turn timer")

    offer = ada.get_by_role("link", name="Plan an event")
    expect(offer).to_have_count(0)
    for name in ("Bob", "Cy", "Dee"):
        connect(code, server.guest(name)).do("join")
    offer.click()
    expect(ada.get_by_role("radio", name="Island Rivals")).to_be_checked()


def test_a_change_that_would_unseat_someone_says_so_first(visitors):
    ada = visitors.page("Ada")
    visitors.table([ada], "railway", bots=["beginner"] * 4)
    latest = ada.locator(".person bdi").nth(4).inner_text()
    ada.get_by_label("Island Rivals").click()
    expect(ada.get_by_role("dialog")).to_contain_text(f"{latest} would have to leave")
    press(ada, "Cancel")
    expect(ada.get_by_role("radio", name="Railway Rivals")).to_be_checked()

    ada.get_by_label("Island Rivals").click()
    press(ada, "Change anyway")
    expect(heading(ada, "Island Rivals")).to_be_visible()
    expect(ada.locator(".person")).to_have_count(4)


def test_a_spectator_is_counted_and_can_take_a_free_seat(visitors):
    ada, eve = visitors.page("Ada"), visitors.page()
    eve.goto(f"/r/{visitors.table([ada], 'railway')}")
    press(eve, "Watch")
    expect(heading(ada, "1 spectator")).to_be_visible()
    eve.reload()
    press(eve, "Take a seat")
    eve.get_by_label("Your name").fill("Eve")
    press(eve, "Continue")
    expect(seat(eve, "Eve")).to_contain_text("You")
    expect(heading(ada, "spectator")).to_have_count(0)


def test_a_full_room_says_so_and_may_be_watched(visitors, server):
    code = server.open_room(server.guest("Ada"), "island", bots=["beginner"] * 3)
    eve = visitors.page("Eve")
    eve.goto(f"/r/{code}")
    expect(heading(eve, "This table is full")).to_be_visible()
    press(eve, "Watch")
    expect(eve.get_by_text("You are watching.")).to_be_visible()


def test_the_host_admits_one_asker_refuses_another_and_kicks_for_good(visitors):
    ada, bob, eve = map(visitors.page, ("Ada", "Bob", "Eve"))
    code = visitors.table([ada], "railway", visibility="approval")
    for page in (bob, eve):
        page.goto(f"/r/{code}")
        press(page, "Ask to join")
        expect(heading(page, "Waiting for the host")).to_be_visible()
    assert_fit_for_everyone(bob)

    press(ada, "Refuse Eve")
    expect(heading(eve, "Not this time")).to_be_visible()
    press(ada, "Admit Bob")
    expect(seat(bob, "Bob")).to_contain_text("You")

    press(ada, "Remove Bob")
    assert_fit_for_everyone(ada)
    press(ada, "Remove")
    expect(heading(bob, "You can’t enter")).to_be_visible()
    bob.reload()
    expect(heading(bob, "You can’t enter")).to_be_visible()


def test_a_one_time_link_carries_a_guest_to_another_browser(visitors):
    ada, phone = visitors.page("Ada"), visitors.page(**PHONE)
    visitors.table([ada], "railway")
    press(ada, "Continue on another device")
    link = ada.get_by_label("Your one-time link").input_value()
    assert_fit_for_everyone(ada)

    phone.goto(link)
    expect(heading(phone, "Continue as Ada?")).to_be_visible()
    assert_fit_for_everyone(phone)
    press(phone, "Continue")
    expect(seat(phone, "Ada")).to_contain_text("You · Host")
    visitors.expected_errors.append("Failed to load resource")
    phone.goto(link)
    expect(heading(phone, "This link has expired")).to_be_visible()


def test_a_phone_on_a_home_network_copies_the_link_chats_and_moves(browser, tmp_path):
    with Server(tmp_path, ALLOWED_HOSTS=f"127.0.0.1,{HOME_NETWORK_NAME}") as server:
        visitors = Visitors(browser, server)
        site = f"http://{HOME_NETWORK_NAME}:{server.port}"
        page = visitors.page(base_url=site)
        page.goto("/")
        assert page.evaluate("[isSecureContext, navigator.clipboard, crypto.randomUUID]") == [
            False,
            None,
            None,
        ]
        page.get_by_label("Your name").fill("Ada")
        press(page.get_by_role("region", name="Island Rivals"), "Create a room")
        press(page, "Copy link")
        expect(page.locator(".toast")).to_have_text("Link copied")
        expect(page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
        page.get_by_label("Message", exact=True).press("ControlOrMeta+v")
        page.keyboard.press("Enter")
        expect(page.locator(".chat-text")).to_have_text(f"{site}/r/{page.url[-4:]}")

        press(page, "Add beginner bot")
        press(page, "Start game")
        spot(page).click()
        expect(page.locator(".log-line", has_text="Ada placed a settlement")).to_be_visible()
        press(page, "Menu")
        expect(page.get_by_role("dialog")).not_to_contain_text("Notify")
        visitors.close()
