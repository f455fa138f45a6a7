"""The real OAuth flow, against a stand-in for Discord."""

import re
import secrets

from playwright.sync_api import expect

from accounts.discord_profile import PICTURES
from tests.browser.access import assert_fit_for_everyone
from tests.browser.steps import expect_move_number, nearly_over, opening, press, spot
from tests.harness.environment import DEADLINE
from tests.harness.play import play, seated
from tests.harness.positions import prepare
from tests.harness.server import Guest
from tests.harness.stand_ins.discord import ADA


def someone_new(discord, name):
    discord.user = ADA | {"id": str(secrets.randbits(60)), "global_name": name}


def signed_in(visitors, discord, name, page=None):
    someone_new(discord, name)
    page = page or visitors.page()
    page.goto("/accounts/discord/login/?next=/me/")
    press(page, "Sign in with Discord")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    return page


def as_program(page, server):
    """For opening rooms and sockets as whoever this page is now."""
    cookies = {each["name"]: each["value"] for each in page.context.cookies(server.url)}
    jar = "; ".join(f"{name}={value}" for name, value in cookies.items())
    return Guest(None, {"Cookie": jar, "Origin": server.url, "X-CSRFToken": cookies["csrftoken"]})


def test_signing_in_mid_game_keeps_the_seat_and_shows_the_avatar(visitors, discord):
    someone_new(discord, "Ada L")
    gus, bob = visitors.page("Gus"), visitors.page("Bob")
    code = visitors.table([gus, bob], "island", until=opening)
    press(gus, "Menu")
    gus.get_by_role("dialog").get_by_role("link", name="Sign in").click()
    press(gus, "Sign in with Discord")

    expect(gus).to_have_url(re.compile(f"/r/{code}$"))
    expect(gus.locator(".plate.is-mine")).to_contain_text("Ada L")
    avatar = bob.locator(".plate", has_text="Ada L").locator("img.avatar")
    expect(avatar).to_have_js_property("complete", True)
    assert avatar.evaluate("(image) => image.naturalWidth") > 0
    spot(gus).click()
    expect_move_number(bob, 1)
    press(gus, "Menu")
    expect(gus.get_by_role("dialog")).not_to_contain_text(re.compile("Sign in|Switch device"))


def test_a_refusal_an_error_and_a_hang_each_say_so_while_guests_play_on(
    visitors, discord, server, connect
):
    visitors.expected_errors += ["status of 502", "status of 504"]
    sockets = seated(server, connect)
    gus = visitors.page("Gus")
    gus.goto("/leaderboard/")
    gus.get_by_role("link", name="Sign in").click()

    discord.trouble = "refusal"
    press(gus, "Sign in with Discord")
    expect(gus.get_by_role("alert")).to_have_text("You chose not to sign in on Discord.")
    assert_fit_for_everyone(gus)

    discord.trouble = "error"
    press(gus, "Try again")
    expect(gus.get_by_role("alert")).to_have_text("Discord could not sign you in just now.")

    discord.trouble = "hang"
    gus.get_by_role("button", name="Try again").click(no_wait_after=True)
    assert discord.hanging.wait(DEADLINE)
    play(sockets, 4)
    assert server.guest("Newcomer").player
    expect(gus.get_by_role("alert")).to_have_text("Discord took too long to answer.")

    gus.get_by_role("link", name="Back to where you were").click()
    expect(gus).to_have_url(re.compile("/leaderboard/$"))
    expect(gus.get_by_role("link", name="Your profile")).to_contain_text("Gus")


def test_the_results_show_each_rating_change_and_lead_to_the_replay(
    visitors, discord, server, connect
):
    pages = [signed_in(visitors, discord, name) for name in ("Ann", "Ben")]
    ann, ben = (as_program(page, server) for page in pages)
    code = server.open_room(ann, visibility="public")
    sockets = [connect(code, ann), connect(code, ben)]
    sockets[1].do("join")
    page = pages[0]
    page.goto("/")
    expect(page.locator("#my-rooms img.avatar")).to_have_count(2)
    page.goto("about:blank")
    game = prepare(server, code, nearly_over)
    sockets[1].until(lambda: sockets[1].seq == game.seq)
    play(sockets)

    page.goto(f"/r/{code}")
    shared = [standing["place"] for standing in sockets[0].state["result"]] == [1, 1]
    changes = ["1500 +0"] * 2 if shared else ["1532 +32", "1468 −32"]
    notes = [f"Provisional rating {change}" for change in changes]
    expect(page.locator(".standing-note")).to_have_text(notes)
    review = page.get_by_role("link", name="Review the game")
    expect(review).to_have_attribute("href", re.compile(r"^/games/\w+/#review$"))
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator(".replay-count")).to_have_text(f"0 / {sockets[0].seq}")


def test_public_rooms_can_be_kept_for_the_signed_in(visitors, discord, server, connect):
    member, guest = as_program(signed_in(visitors, discord, "Ann"), server), server.guest("Gus")
    public = {"game": "railway", "visibility": "public"}
    assert server.http.post("/api/rooms", json=public, headers=guest.headers).status_code == 403

    code = server.open_room(member, visibility="public")
    host, watcher = connect(code, member), connect(code, guest)
    assert watcher.state["you"]["access"] == "watching"
    assert "Sign in with Discord" in watcher.ask("join")["message"]
    assert watcher.refusal("chat", text="Hello") == "forbidden"

    host.do("configure", visibility="private")
    watcher.do("join")
    assert host.refusal("configure", visibility="public") == "forbidden"
    watcher.do("leave")
    host.do("configure", visibility="public")
    own = connect(server.open_room(guest), guest)
    assert own.refusal("configure", visibility="public") == "forbidden"


def test_a_player_renames_downloads_signs_out_and_deletes(visitors, discord, server):
    page = signed_in(visitors, discord, "Ann")
    press(page, "Rename")
    page.get_by_label("Your name").fill("&lt;b&gt; {{x}}")
    press(page, "Save")
    expect(page.get_by_role("heading", level=1)).to_have_text("&lt;b&gt; {{x}}")

    with page.expect_download() as download:
        page.get_by_role("link", name="Download my data").click()
    assert discord.user["id"] in download.value.path().read_text()

    other_tab = page.context.new_page()
    other_tab.goto("/")
    expect(other_tab.get_by_role("link", name="Your profile")).to_be_visible()
    press(page, "Sign out")
    expect(other_tab.get_by_role("link", name="Sign in")).to_be_visible()
    page.get_by_role("link", name="Sign in").click()
    press(page, "Sign in with Discord")
    page.get_by_role("link", name="Your profile").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("&lt;b&gt; {{x}}")

    press(page, "Delete my account")
    press(page, "Delete for good")
    expect(page).to_have_url(f"{server.url}/")
    expect(page.get_by_role("link", name="Your profile")).to_have_count(0)


def test_a_page_left_open_through_a_sign_in_does_nothing_to_the_account(visitors, discord):
    visitors.expected_errors.append("status of 409")
    stale = visitors.page("Gus")
    stale.goto("/me/")
    other = stale.context.new_page()
    other.goto("/accounts/discord/login/")
    discord.trouble = "refusal"
    press(other, "Sign in with Discord")
    expect(other.get_by_role("heading", level=1)).to_have_text("You are not signed in")
    discord.trouble = None
    press(other, "Try again")
    expect(other.get_by_role("link", name="Your profile")).to_contain_text("Ada L")
    other.go_back()
    expect(other.get_by_role("heading", level=1)).to_have_text("You are signed in as Ada L")

    press(stale, "Delete my profile")
    press(stale, "Delete for good")
    expect(stale.locator(".toast")).to_contain_text("This browser is now Ada L")
    expect(stale.get_by_role("heading", level=1)).to_have_text("Ada L")


def test_a_dead_avatar_gives_way_to_the_initial(visitors, discord, server):
    visitors.expected_errors.append("status of 404")
    page = visitors.page()
    page.context.route(f"{PICTURES}/**", lambda route: route.fulfill(status=404))
    signed_in(visitors, discord, "Zed", page)
    expect(page.locator(".nav-link .avatar, .who .avatar")).to_have_text(["Z", "Z"])
    page.goto(f"/r/{server.open_room(as_program(page, server))}")
    expect(page.locator("#room .avatar").first).to_have_text("Z")
    expect(page.locator("img.avatar")).to_have_count(0)
