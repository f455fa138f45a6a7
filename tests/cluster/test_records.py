import psycopg
import pytest

from tests.harness.environment import eventually
from tests.harness.staff import admin_of


@pytest.fixture(scope="module")
def admin(running_cluster):
    running_cluster.restore()
    with admin_of(running_cluster.servers[0]) as http:
        yield http


def act(admin, model, action, row):
    chosen = {"action": action, "_selected_action": row, "post": "yes"}
    answer = admin.post(f"/admin/{model}/", data=chosen)
    assert answer.status_code == 302


def test_a_game_is_rated_once_though_its_servers_die_first_and_then_race_to_do_it(cluster, admin):
    def waiting():
        return set(cluster.query("SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'"))

    def standing():
        return [
            cluster.servers[n].http.get("/api/my-stats", headers=socket.guest.headers).json()
            for n, socket in enumerate(table.sockets)
        ]

    table = cluster.table()
    game_id = table.sockets[0].room["game_id"]
    records = "SELECT id FROM games_record WHERE source_id = %s"
    with psycopg.connect(cluster.postgres.url) as stuck:
        # Play goes on to the end while nobody can write a rating.
        stuck.execute("LOCK games_ladder IN EXCLUSIVE MODE")
        table.play()
        eventually(lambda: len(waiting()) >= 2, "both servers to try")
        for server in cluster.servers:
            server.kill()
        dead = waiting()
        cluster.restore()
        eventually(lambda: len(waiting() - dead) >= 2, "both new servers to try")
        assert cluster.query(records, game_id) == []

    [(record,)] = eventually(lambda: cluster.query(records, game_id), "the record")
    eventually(lambda: not waiting(), "the loser of the race")
    ratings = [stats["games"]["railway"]["rating"] for stats in standing()]
    assert [rating["games"] for rating in ratings] == [1, 1]
    assert sum(rating["rating"] for rating in ratings) == 3000

    site, player = cluster.servers[1].http, table.sockets[0].guest
    for route in ("/me/", "/leaderboard/", "/api/me/data", f"/api/players/{player.player}/games"):
        assert site.get(route, headers=player.headers).status_code == 200
    for page in ("", "games/record/?q=Player", "games/room/?q=Player", "accounts/player/?q=1x"):
        assert admin.get(f"/admin/{page}").status_code == 200
    act(admin, "games/record", "void", record)
    assert [stats["games"]["railway"]["rating"] for stats in standing()] == [None, None]
    assert site.post("/api/me/delete", headers=player.headers).status_code == 200
    assert not any("could not be recorded" in server.log for server in cluster.servers)


def test_a_moderators_actions_reach_sockets_on_both_servers(cluster, admin):
    table = cluster.table(people=4)
    ada, bob, cyd, dee = table.sockets
    [(room,)] = cluster.query("SELECT id FROM games_room WHERE code = %s", table.code)

    def moderate(**form):
        assert admin.post(f"/admin/games/room/{room}/moderate/", data=form).status_code == 302

    def both_see(condition):
        for socket in (ada, bob):
            socket.until(lambda socket=socket: condition(socket))

    dee.do("chat", text="Rude")
    moderate(unsay=dee.until(lambda: dee.of_type("chat"))[0]["n"])
    both_see(lambda socket: socket.of_type("chat_removed"))

    admin.post(f"/admin/accounts/player/{dee.guest.player}/change/", data={"name": "Polite"})
    both_see(lambda socket: socket.room["seats"][dee.seat]["name"] == "Polite")
    act(admin, "accounts/player", "replace_names", bob.guest.player)
    both_see(lambda socket: socket.room["seats"][bob.seat]["name"] == f"Player {bob.guest.player}")

    both_see(lambda socket: len(socket.of_type("history")) >= 3)

    moderate(remove=cyd.guest.player)
    act(admin, "accounts/player", "ban", dee.guest.player)
    assert (cyd.close_code(), dee.close_code()) == (4403, 4403)
    both_see(
        lambda socket: [seat["stand_in"] for seat in socket.room["seats"]].count("kicked") == 2
    )

    moderate(close="")
    assert (ada.close_code(), bob.close_code()) == (4404, 4404)


def test_signing_out_ends_that_browsers_sockets_on_both_servers(cluster, connect):
    ada = cluster.servers[0].browser("Ada")
    code = cluster.servers[0].open_room(ada)
    sockets = [connect(code, ada.at(server), on=server) for server in cluster.servers]
    assert [socket.seat for socket in sockets] == [0, 0]
    ada.post("/api/me/sign-out")
    assert [socket.close_code() for socket in sockets] == [4401, 4401]
