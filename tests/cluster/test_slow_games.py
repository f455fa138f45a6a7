"""Two servers that both sweep, and nobody connected to either."""

from games.rooms.state.setup.options import DAY
from tests.harness.environment import eventually

ROOMS = 6


def test_each_bot_moves_and_each_clock_runs_out_exactly_once(cluster):
    server = cluster.servers[0]
    ada = server.guest()
    fields = {"options": {"turn_timer": DAY}, "bots": ["beginner"], "start": True}
    codes = [server.open_room(ada, "railway", **fields) for _ in range(ROOMS)]

    def moves():
        return cluster.query(
            "SELECT code, data::json->>'by' FROM games_logentry JOIN games_room room "
            "ON room.id = room_id WHERE code = ANY(%s) AND kind = 'moved' ORDER BY n",
            codes,
        )

    def waiting_for_ada(after):
        rooms = cluster.servers[1].http.get("/api/me", headers=ada.headers).json()["rooms"]
        return all(room["your_turn"] and room["deadline"] > after for room in rooms)

    # Both choose tickets at once, so the bots' choices are the only moves until the clocks run out.
    eventually(lambda: len(moves()) >= ROOMS, "the bots' moves")
    assert sorted(moves()) == sorted((code, "bot") for code in codes)

    server.skip(DAY)
    eventually(lambda: waiting_for_ada(after=server.now()), "the next turns")
    timeouts = [code for code, by in moves() if by != "bot"]
    assert sorted(timeouts) == sorted(codes)
