"""A socket lasts as long as whatever opened it is its player's."""

import pytest

from tests.harness.server import Server
from tests.harness.stand_ins.discord import Discord


def second_browser(site, first):
    other = site.browser()
    other.ask("POST", first.post("/api/me/transfer").json()["url"])
    return other


def test_signing_out_ends_that_browsers_sockets_and_no_others(site, connect):
    laptop = site.browser("Ada")
    phone, code = second_browser(site, laptop), site.open_room(laptop)
    tabs, stays = [connect(code, laptop), connect(code, laptop)], connect(code, phone)
    laptop.post("/api/me/sign-out")
    assert [tab.close_code() for tab in tabs] == [4401, 4401]
    assert tabs[0].messages[-1]["code"] == "unauthorized"
    stays.do("chat", text="Still here")

    phone.post("/api/me/delete")
    assert stays.close_code() == 4401


def test_a_program_that_signs_out_loses_its_token_and_its_socket(site, connect):
    ada = site.guest()
    socket = connect(site.open_room(ada), ada)
    site.http.post("/api/me/sign-out", headers=ada.headers)
    assert socket.close_code() == 4401
    assert site.http.get("/api/me", headers=ada.headers).status_code == 401


def test_a_browser_that_follows_a_transfer_link_loses_its_old_players_socket(site, connect):
    ada, bob = site.browser("Ada"), site.browser("Bob")
    socket = connect(site.open_room(bob), bob)
    bob.ask("POST", ada.post("/api/me/transfer").json()["url"])
    assert socket.close_code() == 4401


def test_a_socket_is_only_for_the_player_that_its_page_shows(site, connect):
    ada, nobody = site.browser("Ada"), site.browser()
    code = site.open_room(ada)
    for browser, shown in [(ada, 0), (ada, ada.player + 1), (nobody, ada.player)]:
        socket = connect(code, browser, query=f"?player={shown}")
        assert (socket.close_code(), socket.messages[0]["code"]) == (4409, "stale")
    assert connect(code, ada, query=f"?player={ada.player}").seat == 0
    assert connect(code, nobody, query="?player=0").state["you"]["player"] is None


@pytest.mark.slow
def test_a_sign_in_keeps_that_browsers_socket_and_ends_the_guests_others(tmp_path, connect):
    with Discord() as discord, Server(tmp_path, **discord.settings) as server:
        laptop = server.browser("Gus")
        phone, code = second_browser(server, laptop), server.open_room(laptop)
        kept, ended = connect(code, laptop, on=server), connect(code, phone, on=server)
        old_cookie = laptop.headers

        to_discord = laptop.ask("POST", "/accounts/discord/login/").headers["Location"]
        laptop.ask("GET", server.http.get(to_discord).headers["Location"])
        assert ended.close_code() == 4401
        kept.until(lambda: kept.room["seats"][0]["name"] == "Ada L")
        kept.do("chat", text="Still here")
        assert server.http.get("/api/me", headers=old_cookie).json()["player"] is None

        laptop.post("/api/me/sign-out")
        assert kept.close_code() == 4401
        assert "Traceback" not in server.log
