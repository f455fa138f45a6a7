"""Games by the day, with nobody connected."""

import pytest
from django.db import connection

from games.models import LogEntry, Outage, Room
from games.rooms.live import hub, sweeper
from games.rooms.state.happenings import GameEnded, GameStarted, LobbyFilled, TurnBegan
from games.rooms.state.setup.options import DAY
from games.rooms.state.waits import TAKEOVER_SECONDS
from games.rooms.store import housekeeping, log
from games.rooms.store.happenings import happened
from tests.harness.local import LocalSite
from tests.harness.play import next_to_move, play, seated

HOUR = 3600


def slow(site, connect, names=("Ada", "Bob"), timer=DAY, game="island", **fields):
    return seated(site, connect, names, game=game, options={"turn_timer": timer}, **fields)


def go_away(site, sockets):
    for socket in sockets:
        socket.close()
    site.skip(hub.IDLE_SECONDS + 1)
    assert not site.hub.rooms


def inbox(site, socket):
    rooms = site.http.get("/api/me", headers=socket.guest.headers).json()["rooms"]
    return [(room["your_turn"], room["deadline"]) for room in rooms]


def entries_of(code, kind):
    found = log.read(Room.objects.get(code=code).pk)
    return [each.entry for each in found if each.entry.kind == kind]


def restarted(site, down_for):
    """Another process takes this one's place."""
    site.loop.finish(site.hub.stop())
    site.sites.remove(site)
    site.hub.services.clock.skip(down_for)
    return LocalSite(beside=site)


@pytest.fixture
def told():
    heard = []

    def note(happenings, **_):
        assert connection.in_atomic_block
        heard.extend(happenings)

    happened.connect(note)
    yield heard
    happened.disconnect(note)


@pytest.mark.parametrize(("game", "timer"), [("railway", 3 * DAY), ("island", 7 * DAY)])
def test_a_clock_runs_out_once_with_nobody_connected(site, connect, game, timer):
    sockets = slow(site, connect, timer=timer, game=game)
    play(sockets, moves=2)
    mover, began, code = next_to_move(sockets), site.now(), sockets[0].code
    [other] = set(sockets) - {mover}
    go_away(site, sockets)
    assert (inbox(site, mover), inbox(site, other)) == ([(True, began + timer)], [(False, None)])

    LocalSite(beside=site)
    site.skip(began + timer - site.now() - 1)
    assert len(entries_of(code, "moved")) == 2
    site.skip(1)
    moves = entries_of(code, "moved")[2:]
    assert [(move.seat, move.by) for move in moves] == [(mover.seat, "timeout")] * 2
    go_away(site, [])
    assert len(entries_of(code, "moved")) == 4


def test_bots_move_in_a_room_that_nobody_has_ever_entered(site):
    ada = site.guest()
    fields = {"options": {"turn_timer": DAY}, "bots": ["beginner"] * 2, "start": True}
    code = site.open_room(ada, "railway", **fields)
    site.skip(TAKEOVER_SECONDS)
    assert [move.by for move in entries_of(code, "moved")] == ["bot", "bot"]
    go_away(site, [])


def test_looking_in_restarts_no_clock_and_being_away_changes_nothing(site, connect):
    sockets = slow(site, connect, visibility="public")
    mover, host = next_to_move(sockets), sockets[0]
    deadline = mover.room["seats"][mover.seat]["deadline"]
    go_away(site, sockets)
    guest = connect(host.code, sockets[1].guest)
    site.skip(5 * HOUR)
    assert guest.room["seats"][mover.seat]["deadline"] == deadline
    assert guest.room["host"] == host.seat
    assert [seat["stand_in"] for seat in guest.room["seats"]] == [None, None]


def test_downtime_is_added_to_a_sleeping_games_deadline_exactly_once(site, connect):
    sockets = slow(site, connect)
    mover, code, deadline = next_to_move(sockets), sockets[0].code, site.now() + DAY
    go_away(site, sockets)
    site.skip(HOUR)
    for _ in range(2):
        site = restarted(site, down_for=2 * DAY)
        site.settle()
        deadline += 2 * DAY
        assert inbox(site, mover) == [(True, deadline)]
    site.skip(deadline - site.now() - 1)
    assert (Outage.objects.count(), entries_of(code, "moved")) == (2, [])
    back = connect(code, mover.guest, on=site)
    assert back.room["seats"][mover.seat]["deadline"] == deadline
    site.skip(1)
    assert {move.by for move in entries_of(code, "moved")} == {"timeout"}
    assert back.state["you"]["last_chance"]


def test_time_without_the_database_is_downtime_too(site):
    site.settle()
    began = site.now()
    site.hub.services.database.interruptions += 2
    site.hub.services.clock.skip(DAY)
    site.settle()
    assert list(Outage.objects.values_list("began", "ended")) == [(began, began + DAY)]


def test_a_process_that_starts_beside_another_finds_no_downtime(site):
    site.skip(3 * DAY)
    LocalSite(beside=site).settle()
    assert not Outage.objects.exists()


def test_a_slow_lobby_stays_listed_for_ninety_days_and_a_paused_game_never_closes(site, connect):
    lobby = slow(site, connect, ["Ada"], start=False, visibility="public")
    paused = slow(site, connect)
    paused[0].do("pause")
    go_away(site, lobby + paused)
    site.skip(60 * DAY)
    housekeeping.sweep(site.now())
    listed = site.http.get("/api/rooms").json()["rooms"]
    assert [room["code"] for room in listed] == [lobby[0].code]
    assert inbox(site, paused[0]) == inbox(site, paused[1]) == [(False, None)]
    housekeeping.sweep(site.now() + 31 * DAY)
    assert (inbox(site, lobby[0]), inbox(site, paused[0])) == ([], [(False, None)])


def test_a_damaged_room_is_put_off_and_the_others_go_on(site, connect, caplog):
    damaged, sound = slow(site, connect), slow(site, connect)
    go_away(site, damaged + sound)
    LogEntry.objects.filter(room__code=damaged[0].code, n=2).update(data="{}")
    site.skip(DAY)
    assert entries_of(sound[0].code, "moved")
    assert (
        Room.objects.get(code=damaged[0].code).due_at == site.now() + sweeper.BROKEN_RETRY_SECONDS
    )
    assert "can't be played on" in caplog.text
    caplog.clear()


def test_the_inbox_puts_the_most_urgent_game_first_whatever_its_timer(site, connect):
    ada = site.guest()
    fields = {"bots": ["beginner"], "start": True}
    for timer in (0, DAY, 7 * DAY, 3 * DAY):
        site.open_room(ada, options={"turn_timer": timer}, **fields)
    site.open_room(ada)
    me = connect(site.open_room(ada, options={"turn_timer": 60}, **fields), ada)
    left = [(turn, due and due - site.now()) for turn, due in inbox(site, me)]
    assert left == [*((True, s) for s in (60, DAY, 3 * DAY, 7 * DAY, None)), (False, None)]


def test_the_inbox_knows_a_turn_that_an_older_version_began(site, connect):
    sockets = seated(site, connect, game="island")
    LogEntry.objects.update(waits=None)
    assert inbox(site, next_to_move(sockets)) == [(True, None)]


def test_the_hook_hears_of_a_slow_games_start_turns_and_end(site, connect, told):
    sockets = slow(site, connect, ["Ada", "Bob", "Cy", "Di"])
    first, game = next_to_move(sockets), sockets[0].room["game_id"]
    play(sockets, moves=2)
    second = next_to_move(sockets)
    turns = [
        TurnBegan(game, turn, each.guest.player, each.seat, "turn", site.now() + DAY)
        for turn, each in enumerate([first, second], 1)
    ]
    for socket in set(sockets) - {second}:
        socket.do("resign")
    second.do("claim_win")
    assert told[:4] == [
        LobbyFilled(),
        GameStarted(game),
        *turns,
    ]
    assert told[4:] == [GameEnded(game)]


def test_in_an_ordinary_game_the_hook_hears_only_of_absent_players_turns(site, connect, told):
    sockets = seated(site, connect, game="island")
    play(sockets, moves=4)
    mover = next_to_move(sockets)
    [other] = set(sockets) - {mover}
    other.close()
    mover.act()
    mover.act()
    assert [(type(each), getattr(each, "player", None)) for each in told] == [
        (GameStarted, None),
        (TurnBegan, other.guest.player),
    ]


def test_looking_back_gives_each_position_as_that_seat_saw_it(site, connect):
    sockets = slow(site, connect)
    play(sockets, moves=20)
    ada = sockets[0]
    seen = {state["seq"]: state for state in ada.of_type("state")}
    positions = ada.do("look_back", seq=12)["positions"]
    parts = ("seq", "view", "me", "awaited")
    assert positions == [{part: seen[seq][part] for part in parts} for seq in range(12, 21)]
    assert connect(ada.code, site.guest("Cy")).refusal("look_back", seq=0) == "forbidden"


def test_standing_orders_are_shown_to_their_player_alone(site, connect):
    ada, bob = slow(site, connect)
    heard = len(bob.messages)
    ada.do("order", orders={"discard": "city"})
    assert ada.state["you"]["orders"]["discard"] == "city"
    assert len(bob.messages) == heard
