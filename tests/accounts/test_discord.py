"""Signing in, through allauth and over HTTP to a stand-in for Discord."""

from urllib.parse import urlsplit

import httpx
import pytest
from allauth.socialaccount.providers.discord.views import DiscordOAuth2Adapter
from django.contrib.auth.models import User
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from accounts import identity
from accounts.models import Player, Token
from games import moderation
from games.engines.chance import RandomChance
from games.rooms.rules import controls
from games.rooms.state.entries import Kicked, Left
from railway_rivals import __version__
from railway_rivals.config import environment
from tests.games.records.played import append, browser_of, finish, guests, post, room_of, table_of
from tests.harness.stand_ins.discord import ADA, APP, BOB, Discord, adapter_urls

pytestmark = pytest.mark.django_db

LOGIN = "/accounts/discord/login/"


@pytest.fixture(scope="module")
def stand_in():
    with Discord() as discord:
        yield discord


@pytest.fixture
def discord(stand_in, settings, monkeypatch):
    stand_in.reset()
    settings.DISCORD_SIGN_IN = True
    settings.SOCIALACCOUNT_PROVIDERS = {
        "discord": settings.SOCIALACCOUNT_PROVIDERS["discord"] | {"APP": APP}
    }
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for attribute, address in adapter_urls(stand_in.url).items():
        monkeypatch.setattr(DiscordOAuth2Adapter, attribute, address)
    yield stand_in
    stand_in.released.set()


def authorised(client, back="/"):
    """The address that Discord sends the browser back to."""
    to_discord = client.post(LOGIN, {"next": back})["Location"]
    assert urlsplit(to_discord).hostname == "127.0.0.1"
    return httpx.get(to_discord, trust_env=False, verify=False).headers["Location"]


def sign_in(client, back="/"):
    return client.get(authorised(client, back))


def me(client):
    return client.get("/api/me").json()["player"]


def test_without_its_settings_sign_in_is_hidden(client):
    assert "Sign in" not in client.get("/").text
    assert {client.get(LOGIN).status_code, client.post(LOGIN).status_code} == {404}
    assert client.get(f"{LOGIN}callback/?code=1").status_code == 404


def test_public_rooms_cannot_need_a_sign_in_that_is_not_set_up(monkeypatch):
    monkeypatch.setenv("PUBLIC_ROOMS_NEED_SIGN_IN", "on")
    monkeypatch.setenv("DISCORD_CLIENT_ID", "only one of the two")
    with pytest.raises(ImproperlyConfigured, match="DISCORD_CLIENT_SECRET"):
        environment.public_rooms_need_sign_in(environment.discord_app() is not None)


def test_signing_in_asks_only_who_they_are_and_makes_no_password(client, discord):
    assert "Sign in" in client.get("/").text
    assert sign_in(client, "/leaderboard/")["Location"] == "/leaderboard/"
    assert discord.scopes == ["identify"]
    assert me(client)["name"] == "Ada L"
    assert me(client)["avatar"].endswith(f"/avatars/{ADA['id']}/abc123.png")
    assert not User.objects.exists()
    assert "Sign in" not in client.get("/").text


@pytest.mark.parametrize(
    ("names", "shown"),
    [({}, "bob"), ({"global_name": "\u3164"}, "bob"), ({"username": "<>"}, "Player")],
)
def test_a_missing_name_or_avatar_gets_a_default(client, discord, names, shown):
    discord.user = BOB | names
    sign_in(client)
    assert me(client)["name"] == shown
    assert me(client)["avatar"].endswith(f"/embed/avatars/{(int(BOB['id']) >> 22) % 6}.png")


def test_name_and_avatar_follow_discord_unless_they_have_renamed_themselves(client, discord):
    sign_in(client)
    discord.user = ADA | {"global_name": "Countess", "avatar": "new"}
    sign_in(client)
    assert (me(client)["name"], me(client)["avatar"][-7:]) == ("Countess", "new.png")

    post(client, "/api/me", name="Engineer")
    discord.user = ADA
    sign_in(client)
    assert (me(client)["name"], me(client)["avatar"][-10:]) == ("Engineer", "abc123.png")
    assert Player.objects.count() == 1


def test_each_guests_games_and_seats_join_the_one_account(discord):
    laptop_guest, phone_guest, bob = guests("Gus", "Gil", "Bob")
    finish(laptop_guest, bob)
    finish(bob, phone_guest)
    room = room_of(phone_guest)
    laptop, phone = browser_of(laptop_guest), browser_of(phone_guest)
    sign_in(laptop)
    sign_in(phone)

    assert me(laptop) == me(phone)
    tally = laptop.get("/api/my-stats").json()["games"]["railway"]
    assert (tally["played"], tally["wins"]) == (2, 1)
    [listed] = laptop.get("/api/me").json()["rooms"]
    assert (listed["code"], listed["players"]) == (room.code, ["Ada L"])
    assert listed["avatars"] == [me(laptop)["avatar"]]


def test_whoever_else_held_the_guest_does_not_get_the_account(discord):
    [gus] = guests("Gus")
    browser, other = browser_of(gus), browser_of(gus)
    bearer = {"Authorization": f"Bearer {identity.issue(Token, gus)}"}
    link = post(other, "/api/me/transfer").json()["url"]
    old_key = browser.session.session_key
    sign_in(browser)

    assert browser.session.session_key != old_key
    assert me(other) is None
    assert Client().get("/api/me", headers=bearer).status_code == 401
    assert Client().post(link).status_code == 410
    assert post(browser, "/api/me/transfer").status_code == 403


def test_one_account_is_never_merged_into_another(client, discord):
    sign_in(client)
    discord.user = BOB
    sign_in(client)
    assert me(client)["name"] == "bob"
    assert not Player.objects.exclude(merged_into=None).exists()


def test_signing_out_keeps_the_account_and_deleting_starts_afresh(client, discord):
    sign_in(client)
    first = me(client)["id"]
    post(client, "/api/me/sign-out")
    assert me(client) is None
    sign_in(client)
    assert me(client)["id"] == first

    post(client, "/api/me/delete")
    sign_in(client)
    assert me(client)["id"] != first


def test_neither_signing_in_nor_deleting_sheds_a_ban(client, discord):
    banned_guest = browser_of(Player.objects.create(name="Gus", banned=True))
    assert sign_in(banned_guest).status_code == 403
    assert Player.objects.count() == 1

    sign_in(client)
    Player.objects.update(banned=True)
    post(client, "/api/me/delete")
    assert "You have been banned" in sign_in(client).text
    assert me(client) is None


@pytest.mark.parametrize("deleted", [False, True])
def test_once_a_ban_is_lifted_they_can_sign_in_again(client, discord, deleted):
    sign_in(client)
    first = me(client)["id"]
    moderation.ban(Player.objects.get())
    post(client, "/api/me/delete" if deleted else "/api/me/sign-out")
    moderation.unban(Player.objects.get())

    assert sign_in(client).status_code == 302
    assert (me(client)["id"] != first) == deleted


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ({"trouble": "refusal"}, "chose not to"),
        ({"trouble": "error"}, "could not sign you in"),
        ({"profile_status": 500}, "could not sign you in"),
        ({"user": {"message": "No profile"}}, "could not sign you in"),
        ({"user": ADA | {"avatar": "../x"}}, "could not sign you in"),
    ],
)
def test_a_failed_sign_in_says_why_and_leaves_the_guest_as_they_were(discord, trouble, words):
    vars(discord).update(trouble)
    browser = browser_of(guests("Gus")[0])
    page = sign_in(browser, "/r/KQZT").text
    assert words in page
    assert 'href="/r/KQZT"' in page
    assert (me(browser)["name"], Player.objects.count()) == ("Gus", 1)


def test_a_sign_in_cannot_be_finished_by_another_browser(client, discord):
    assert "has expired" in Client().get(authorised(client)).text
    assert not Player.objects.exists()


@pytest.mark.parametrize("back", ["https://elsewhere.test/", "//elsewhere.test/", "home"])
def test_a_sign_in_comes_back_only_to_this_site(client, discord, back):
    assert sign_in(client, back)["Location"] == "/"


def test_behind_a_proxy_discord_sends_people_back_to_the_public_address(client, discord, settings):
    settings.PUBLIC_URL = "https://games.example.org"
    back = authorised(client)
    assert back.startswith(f"https://games.example.org{LOGIN}callback/?")
    client.get(back.removeprefix(settings.PUBLIC_URL))
    assert me(client)["name"] == "Ada L"


def test_following_a_link_does_not_start_a_sign_in(client, discord):
    assert client.get(LOGIN).status_code == 200
    assert Client(enforce_csrf_checks=True).post(LOGIN).status_code == 403


def test_going_back_after_a_second_try_does_not_deny_the_sign_in(client, discord):
    discord.trouble = "refusal"
    failed = authorised(client)
    assert "You are not signed in" in client.get(failed).text
    discord.trouble = None
    worked = authorised(client)
    client.get(worked)
    for earlier in (worked, failed, LOGIN):
        page = client.get(earlier)
        assert (page.status_code, "You are signed in as" in page.text) == (200, True)


@pytest.fixture
def both_seated(client, discord):
    """A room where Ada's account sits, and so does the guest Gus, who is its host."""
    sign_in(client)
    ada, (gus, bob) = Player.objects.get(), guests("Gus", "Bob")
    return room_of(gus, ada, bob), ada, gus, bob


@pytest.mark.parametrize("kicked", [False, True])
def test_a_sign_in_that_would_cost_a_seat_waits_until_they_give_it_up(both_seated, kicked):
    room, ada, gus, _ = both_seated
    append(room, *controls.start(table_of(room), RandomChance()), *[Kicked(ada.pk)] * kicked)
    browser, before = browser_of(gus), table_of(room)
    page = sign_in(browser)
    assert (page.status_code, f"room {room.code}" in page.text) == (409, True)
    assert (me(browser)["id"], table_of(room)) == (gus.pk, before)

    append(room, Left(gus.pk))
    sign_in(browser)
    assert me(browser)["id"] == ada.pk


def test_in_a_lobby_signing_in_frees_the_second_seat_and_keeps_the_hosts(both_seated):
    room, ada, gus, bob = both_seated
    browser = browser_of(gus)
    sign_in(browser)
    assert me(browser)["id"] == ada.pk
    assert (table_of(room).people, table_of(room).host) == ([gus.pk, bob.pk], gus.pk)


def test_discord_is_called_as_its_reference_requires(client, discord):
    sign_in(client)
    agent = f"DiscordBot (http://localhost, {__version__})"
    assert discord.calls == [("/api/v10/oauth2/token", agent), ("/api/v10/users/@me", agent)]
