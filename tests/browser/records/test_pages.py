import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.access import assert_accessible, assert_fit_for_everyone
from tests.browser.steps import opening, press
from tests.harness.staff import create_superuser

MARKUP = "<img src=x onerror=alert(1)>"


def test_the_leaderboard_leads_to_a_profile_and_on_to_a_replay(visitors):
    page = visitors.page("Visitor")
    page.goto("/")
    page.get_by_role("link", name="Leaderboards").click()
    page.get_by_role("navigation", name="Game").get_by_role("link", name="Island").click()
    expect(page.locator(".ladder tbody tr")).to_have_count(5)
    assert_fit_for_everyone(page)

    page.locator(".ladder").get_by_role("link", name="Cyd").click()
    expect(page.get_by_role("img", name="Rating: from 1500")).to_have_count(2)
    page.get_by_text("More figures").click()
    expect(page.get_by_role("button", name="Rename")).to_have_count(0)
    assert_fit_for_everyone(page)

    # Their game of Island Rivals was in a private room.
    page.locator(".history").get_by_role("link", name="replay").click()
    expect(page.locator(".table")).to_have_attribute("data-game", "railway")


def test_a_report_and_feedback_reach_the_admin_where_the_message_is_deleted(
    visitors, server, connect
):
    ada, troll = visitors.page("Ada"), server.guest("Troll")
    code = visitors.table([ada], "island", bots=["beginner"], until=opening)
    connect(code, troll).do("chat", text=MARKUP)
    press(ada, "Options for Troll’s message")
    press(ada, "Report")
    expect(ada.locator(".toast")).to_contain_text("Reported")

    admin = visitors.page()
    admin.goto("/games/")
    press(admin, "Send feedback")
    admin.get_by_role("textbox").fill("More maps, please")
    assert_accessible(admin)
    press(admin, "Send")
    expect(admin.locator(".toast")).to_contain_text("Thank you")

    admin.goto("/admin/")
    for field, value in create_superuser(server).items():
        admin.fill(f"[name={field}]", value)
    press(admin, "Log in")
    admin.locator(".figures div", has_text="Reports waiting").get_by_role("link").click()
    expect(admin.locator(".field-words")).to_have_text(["More maps, please", MARKUP])
    admin.get_by_role("link", name=code).click()
    expect(admin.locator(".said")).to_have_text(MARKUP)
    assert_accessible(admin)
    press(admin, "Delete")
    expect(ada.locator(".chat-line")).to_have_count(0)


def test_dates_are_in_the_readers_own_zone(visitors, server):
    finished = datetime.fromisoformat(
        server.http.get("/api/games").json()["games"][0]["finished_at"]
    )
    # Whichever of these has a different date from UTC at that hour.
    zone = "Pacific/Kiritimati" if finished.hour >= 10 else "Pacific/Pago_Pago"
    page = visitors.page(timezone_id=zone)
    page.goto("/games/")
    local = finished.astimezone(ZoneInfo(zone))
    expect(page.locator(".played time").first).to_have_text(re.compile(rf"^{local.day} \w+ \d+$"))
