"""Records of games that are really played."""

import re
import sqlite3
from contextlib import closing

import pytest

from games.engines.catalog import engine_for
from tests.harness.environment import eventually
from tests.harness.play import play, seated
from tests.harness.staff import admin_of

pytestmark = pytest.mark.slow


def test_a_game_is_hidden_until_it_ends_and_then_holds_all_that_its_players_saw(site, connect):
    sockets = seated(site, connect)
    route = f"/api/games/{sockets[0].room['game_id']}"
    play(sockets, 5)
    for hidden in (route, f"{route}/record", f"{route.removeprefix('/api')}/"):
        assert site.http.get(hidden).status_code == 404
    play(sockets)

    game, final = site.http.get(route).json(), sockets[0].state
    assert (game["game"], game["options"]["mode"]) == ("railway", "race")
    assert (game["board"], game["result"]) == (final["board"], final["result"])
    assert [move["seq"] for move in game["moves"]] == list(range(1, final["seq"] + 1))
    for socket in sockets:
        for state in filter(lambda state: state["move"], socket.of_type("state")):
            frame = game["moves"][state["seq"] - 1]
            assert (frame["view"], frame["me"][socket.seat]) == (state["view"], state["me"])
            assert frame["shown"][socket.seat] == state["events"]
            assert frame["scores"] == [player["score"] for player in state["view"]["players"]]

        stats = site.http.get("/api/my-stats", headers=socket.guest.headers).json()
        standing, tally = final["result"][socket.seat], stats["games"]["railway"]
        assert tally["totals"] == {"points": standing["score"], **standing["stats"]}
        assert tally["labels"].keys() > engine_for("railway").stat_labels.keys()
        assert tally["rating"]["rating"] == game["seats"][socket.seat]["rating"]["after"]


def test_deleting_mid_game_closes_their_socket_and_the_game_goes_on(site, connect):
    ada, bob = seated(site, connect)
    seat = bob.seat
    assert site.http.post("/api/me/delete", headers=bob.guest.headers).status_code == 200
    assert bob.close_code() == 4401
    ada.until(lambda: ada.room["seats"][seat]["name"] == "Former player")
    play([ada], 4)
    assert {move["by"] for move in ada.moves if move["seat"] == seat} == {"bot"}


def test_hints_for_everyone_are_settled_before_a_game_and_leave_it_unrated(site, connect):
    ada, bob = sockets = seated(site, connect, options={"hints": True})
    route = f"/api/games/{ada.room['game_id']}/record"
    for socket in sockets:
        socket.act(socket.do("hint")["action"])
    assert connect(ada.code, site.guest("Wes")).refusal("hint") == "forbidden"
    assert ada.refusal("configure", options={"hints": False}) == "illegal"
    ada.do("configure", options=ada.room["options"] | {"turn_timer": 120})
    play(sockets)

    ada.do("configure", options={"hints": False})
    record = site.http.get(route).json()
    assert (record["hints"], [seat["rating"] for seat in record["seats"]]) == (True, [None, None])
    ada.do("rematch")
    assert bob.refusal("hint") == "forbidden"
    ada.do("pause")
    assert ada.refusal("configure", options={"hints": True}) == "illegal"


def test_outsiders_get_no_way_to_a_game_that_they_could_not_watch(site, connect):
    sockets = seated(site, connect, visibility="public", options={"spectators": False})
    outsider, game_id = connect(sockets[0].code, site.guest("Eve")), sockets[0].room["game_id"]
    play(sockets)
    outsider.until(lambda: outsider.room["status"] == "finished")
    outsider.do("ping")

    assert game_id not in str(outsider.messages)
    for route in ("/api/games", f"/api/players/{sockets[0].guest.player}/games"):
        assert game_id not in site.http.get(route, headers=outsider.guest.headers).text
    assert site.http.get(f"/games/{game_id}/").status_code == 200


def test_a_game_is_recorded_in_the_background_with_nobody_asking(server, connect):
    sockets = seated(server, connect, ["Ada", "Bob", "Cyd"])
    play(sockets, 60)
    leaver = sockets.pop()
    assert leaver.room["binding"]
    seat = leaver.seat
    leaver.do("leave")
    play(sockets)

    def rows():
        with closing(sqlite3.connect(server.database, timeout=30)) as db:
            return db.execute(
                "SELECT place, forfeited, rating FROM games_seatrecord JOIN games_record record "
                "ON record.id = record_id WHERE source_id = ? AND seat = ?",
                [sockets[0].room["game_id"], seat],
            ).fetchall()

    assert eventually(rows, "the record") == [(3, True, 1468)]


def test_a_void_and_its_undoing_reach_the_results_screen(server, connect):
    ada, bob = sockets = seated(server, connect, ["Ada", "Ada"])
    play(sockets)
    route = f"/api/games/{ada.room['game_id']}/record"
    before = server.http.get(route).json()
    assert [s["name"] for s in before["seats"]] == [s["name"] for s in ada.room["seats"]]

    with admin_of(server) as admin:
        found = admin.get("/admin/games/record/", params={"q": before["id"]}).text
        row = re.search(r'_selected_action" value="(\d+)', found)[1]
        for told, action in enumerate(["void", "restore"], 1):
            chosen = {"action": action, "_selected_action": row, "post": "yes"}
            admin.post("/admin/games/record/", data=chosen)
            bob.until(lambda told=told: len(bob.of_type("record_changed")) == told)
            assert (server.http.get(route).json() == before) == (action == "restore")
    assert bob.of_type("record_changed")[0]["game_id"] == before["id"]
