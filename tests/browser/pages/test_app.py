"""The inbox, and the site as an app: its worker, its pushes and its offline page."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.steps import choose_from_menu, heading, opening, press
from tests.harness.environment import eventually
from tests.harness.positions import prepare
from tests.harness.stand_ins.notices import Services

SLOW = {"turn_timer": 86_400}
SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.map(({ title, data }) => [title, data]);
}"""
BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; };"


@pytest.fixture
def services():
    with Services() as services:
        yield services


def is_connected(server, guest):
    with closing(sqlite3.connect(server.database)) as db:
        return db.execute(
            "SELECT 1 FROM games_presence WHERE visitor = ?", [guest.player]
        ).fetchall()


def test_the_inbox_leads_from_one_waiting_game_to_the_next(visitors, server, connect, services):
    page = visitors.page("Ada")
    page.add_init_script(BADGE)
    ada, bob = visitors.guest(page), server.guest("Bob")
    codes = []
    for timer in (86_400, 259_200):
        codes.append(server.open_room(ada, "island", options={"turn_timer": timer}))
        connect(codes[-1], bob).do("join")
        prepare(server, codes[-1], opening)
    lobby = server.open_room(ada)

    page.goto("/")
    mine = page.get_by_role("region", name="Your games")
    expect(mine.get_by_role("link")).to_contain_text([*codes, lobby])
    expect(mine.get_by_role("link").first).to_contain_text("Your turn 23 hours left")
    expect(page).to_have_title(re.compile(r"^\(2\) "))
    assert page.evaluate("badge") == 2
    mine.get_by_role("link").first.click()
    socket = connect(codes[0], ada)
    socket.act()
    socket.act()
    expect(page).to_have_title(f"(1) Island Rivals · {codes[0]}")
    expect(page.locator(".board-notes")).to_contain_text("your seats live in this browser")

    channel = services.channel()
    choose_from_menu(page, "Room options")
    press(page, "Post to Discord")
    page.get_by_label("Webhook URL").fill(channel.url)
    press(page, "Save")
    expect(page.get_by_label("Webhook URL")).to_have_value("")
    assert codes[0] in eventually(lambda: channel.posts)[0]["content"]
    for _ in range(2):
        page.keyboard.press("Escape")
    page.get_by_role("link", name="Next game").click()
    expect(page).to_have_title(f"Your turn! · Island Rivals · {codes[1]}")


def test_a_push_is_shown_with_the_table_closed_and_the_app_has_an_offline_page(
    notified_visitors, server, connect, services
):
    visitors, device = notified_visitors, services.device()
    page = visitors.page("Bob", permissions=["notifications"], service_workers="allow")
    page.add_init_script(f"window.subscription = {json.dumps(device.subscription)}")
    ada = connect(server.open_room(host := server.guest("Ada"), "island", options=SLOW), host)
    with connect(ada.code, visitors.guest(page)) as bob:
        bob.do("join")
    page.goto(f"/r/{ada.code}")
    press(page, "Got it")
    press(page, "Notify me")
    expect(page.get_by_text("Notifications are on for this device.")).to_be_visible()

    page.goto("/me/")
    eventually(lambda: not is_connected(server, visitors.guest(page)))
    prepare(server, ada.code, opening)
    ada.until(lambda: ada.legal)
    ada.act()
    ada.act()
    [push] = eventually(lambda: device.pushes)
    tools, workers = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
    )
    tools.send("ServiceWorker.enable")
    worker = eventually(lambda: page.evaluate("1") and workers)[0]["registrationId"]
    message = {"origin": server.url, "registrationId": worker, "data": json.dumps(push)}
    tools.send("ServiceWorker.deliverPushMessage", message)
    assert eventually(lambda: page.evaluate(SHOWN)) == [["Your turn", f"/r/{ada.code}"]]

    press(page, "Notifications")
    with page.expect_response(lambda answer: answer.request.method == "DELETE" and answer.ok):
        page.get_by_label("Off", exact=True).click()
    page.wait_for_function("() => !localStorage.subscribed")

    assert page.evaluate("caches.keys()") == []
    page.context.set_offline(True)
    page.goto("/")
    expect(heading(page, "No signal on the line")).to_be_visible()
    page.context.set_offline(False)
    expect(heading(page, "Your games")).to_be_visible()
