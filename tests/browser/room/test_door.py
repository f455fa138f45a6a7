"""Nobody is left at a dead end on the way in, or in the lobby with the wrong name."""

import re

from playwright.sync_api import expect

from tests.browser.steps import heading, press


def test_a_name_being_typed_outlasts_a_change_of_game(visitors, server, connect):
    host = server.guest("Ada")
    code = server.open_room(host, "railway")
    bob = visitors.page("Bob")
    bob.goto(f"/r/{code}")
    ada = connect(code, host)
    ada.until(lambda: ada.room["spectators"] == 1)
    bob.get_by_label("Your name").fill("Rober")

    ada.do("configure", game="island")

    expect(bob.locator(".door .eyebrow")).to_contain_text("Island Rivals")
    bob.keyboard.type("t")
    expect(bob.get_by_label("Your name")).to_have_value("Robert")


def test_after_a_kick_a_nameless_visitor_is_asked_for_a_name_to_watch(visitors, server, connect):
    host, pest = server.guest("Ada"), server.guest("Pest")
    code = server.open_room(host, "railway")
    connect(code, pest).do("join")
    connect(code, host).do("kick", player=pest.player)
    eve = visitors.page()
    eve.goto(f"/r/{code}")

    press(eve, "Watch")
    expect(eve.get_by_role("alert")).to_contain_text("Choose a name")
    eve.get_by_label("Your name").fill("Eve")
    press(eve, "Watch")

    expect(eve.get_by_text("You are watching.")).to_be_visible()


def test_an_asker_learns_that_the_host_is_away_and_may_ask_again_later(visitors, server, connect):
    host = server.guest("Ada")
    code = server.open_room(host, "railway", visibility="approval")
    eve = visitors.page("Eve")
    eve.goto(f"/r/{code}")
    press(eve, "Ask to join")
    expect(eve.locator(".door")).to_contain_text("The host is not here")
    ada = connect(code, host)
    expect(eve.locator(".door")).to_contain_text("as soon as they answer")

    ada.do("refuse", player=visitors.guest(eve).player)
    press(eve, "Ask again")
    expect(heading(eve, "Waiting for the host")).to_be_visible()
    ada.do("refuse", player=visitors.guest(eve).player)
    expect(eve.locator(".door")).to_contain_text("You can ask again at")
    press(eve, "Ask again")
    expect(eve.locator(".toast.error")).to_be_visible()
    server.skip(61)
    press(eve, "Ask again")

    expect(heading(eve, "Waiting for the host")).to_be_visible()


def test_someone_who_played_bots_with_no_name_is_asked_for_one_among_friends(visitors):
    page = visitors.page()
    page.goto("/")
    island = page.get_by_role("region", name="Island Rivals")
    press(island, "Play against bots")
    expect(page.locator(".plate.is-mine")).to_contain_text("Guest")
    page.goto("/")
    expect(page.get_by_label("Your name")).to_be_empty()

    press(island, "Create a room")
    page.get_by_role("dialog").get_by_label("Your name").fill("Ada")
    press(page, "Continue")
    expect(page.locator(".person").first).to_contain_text("Ada")

    press(page, "Rename")
    page.get_by_label("Your name").fill("Ada L")
    press(page, "Save")
    expect(page.locator(".person").first).to_contain_text("Ada L")


def test_the_host_hands_the_role_on(visitors):
    ada, bob = visitors.page("Ada"), visitors.page("Bob")
    visitors.table([ada, bob], "railway")

    press(ada, "Make host: Bob")
    press(ada, "Make host")

    expect(bob.get_by_role("button", name="Start game")).to_be_visible()
    expect(ada.locator(".person", has_text="Bob")).to_contain_text(re.compile("BobHost"))
