"""A stored game needs neither its room's log nor its map's file, and keeps its version."""

import shutil
from importlib import import_module

import pytest
from django.apps import apps
from msgspec.structs import replace

from accounts.models import Player
from accounts.refusals import Refusal
from games.engines.catalog import engine_for, engines
from games.engines.contract import Malformed
from games.engines.island.engine import IslandEngine
from games.engines.railway import map as maps
from games.engines.railway.options import RailwayOptions
from games.models import Game, LogEntry, Room
from games.rooms.rules import endings
from games.rooms.state.entries import Finished, Moved, Receipt
from games.rooms.state.finished.kept_moves import KeptMoves
from games.rooms.state.replica import Replica
from games.rooms.store import log
from games.rooms.store.finished_games import finished_game_at_once
from games.rooms.store.log import Append
from games.rooms.store.positions import MovesLost, position_after
from tests.fixtures.opening import assert_matches_frames
from tests.games.rooms.rehearsal import Rehearsal

pytestmark = pytest.mark.django_db
every_game = pytest.mark.parametrize("game", sorted(engines()))


def claim(room, turns=14):
    room.play(turns).do(2, "resign")
    return room.do(1, "claim_win")


def stored(room):
    """Commits a rehearsal's log, and a row for each game in it."""
    Player.objects.bulk_create(Player(pk=pk, name=f"Player {pk}") for pk in room.replica.players)
    room_id, games = Room.objects.create(status="closed").pk, []
    assert log.commit([Append(room_id, room.log, None)]) == [True]
    for at, logged in enumerate(room.log):
        if isinstance(logged.entry, Finished):
            last = Append(room_id, room.log[at - 1 : at + 1], None)
            games.append(finished_game_at_once(last, room.log[: at - 1]))
    return [Game.objects.get(pk=game.pk) for game in Game.objects.bulk_create(games)]


def fill_moves():
    import_module("games.migrations.0007_fill_moves").fill(apps, None)


@every_game
@pytest.mark.parametrize("ending", ["claimed", "abandoned"])
def test_a_game_that_was_cut_short_has_every_position_after_its_log_has_gone(game, ending):
    room = Rehearsal(game=game).do(1, "start").play(14)
    running = room.game
    before, sight = running.engine.copy(running.state), running.sight(0)
    room.do(2, "resign")
    room.commit(
        endings.claim_win(room.replica, 1) if ending == "claimed" else endings.abandon(room.replica)
    )
    [row] = stored(room)
    LogEntry.objects.all().delete()

    assert KeptMoves.unpack(row.moves).moves[-1].ending == ending
    assert_matches_frames(row)
    last_but_one, last = position_after(row, running.seq - 1), position_after(row, running.seq)
    assert (last_but_one.state, last_but_one.sight(0), last_but_one.result) == (before, sight, None)
    assert (last.state, last.result) == (running.state, running.result())
    for seq in (-1, running.seq + 1):
        with pytest.raises(IndexError):
            position_after(row, seq)


@every_game
@pytest.mark.parametrize("lowered", [False, True], ids=["on reaching it", "already past it"])
def test_a_game_ends_by_points_at_its_greatest_length_and_replays_under_any_other(
    game, lowered, monkeypatch
):
    room = Rehearsal(game=game).do(1, "start").play(14)
    running = room.game
    length = running.seq + (1 if lowered else 3)
    monkeypatch.setattr(type(running.engine), "most_moves", 5 if lowered else length)
    room.play(10)

    assert (room.table.status, room.table.too_long, running.seq) == ("finished", True, length)
    assert running.events[-1][-1].reason == "too_long"
    mine, theirs = (running.result()[room.seat(player)] for player in (1, 2))
    assert (mine.score - theirs.score) * (mine.place - theirs.place) <= 0
    assert room.results()[1, 2] == (1 + theirs.place - mine.place) / 2
    for most in (5, 10_000):
        monkeypatch.setattr(type(running.engine), "most_moves", most)
        assert Replica(room.log[:-1]).game.result() == running.result()
    [row] = stored(room)
    assert_matches_frames(row)
    assert position_after(row, length).result == running.result()
    assert not room.do(1, "rematch").table.too_long


def test_kept_moves_name_no_player_and_no_route_gives_their_chance(client):
    room = claim(Rehearsal().do(1, "start"))
    room.log = [
        replace(each, entry=replace(each.entry, receipt=Receipt(1, "id", "digest")))
        for each in room.log
    ]
    [row] = stored(room)
    assert {moved.receipt for moved in KeptMoves.unpack(row.moves).moves} == {None}
    answer = client.get(f"/api/games/{row.pk}")
    assert (answer.status_code, b'"chance"' in answer.content) == (200, False)


def two_games_without_moves():
    room = claim(Rehearsal().do(1, "start"), turns=4).do(1, "to_lobby")
    room.do(2, "join").do(1, "start").do(1, "chat", text="Again!")
    games = stored(claim(room, turns=6))
    Game.objects.update(moves=None)
    return games


def test_the_migration_gives_each_of_a_rooms_games_the_moves_that_it_would_have_kept():
    games = two_games_without_moves()
    fill_moves()
    filled = [KeptMoves.unpack(Game.objects.get(pk=game.pk).moves) for game in games]
    assert filled == [KeptMoves.unpack(game.moves) for game in games]
    assert filled[0] != filled[1]


def test_a_game_that_an_older_server_finished_is_read_from_its_log():
    for game in two_games_without_moves():
        assert position_after(Game.objects.get(pk=game.pk), 5) == position_after(game, 5)


@pytest.mark.parametrize("kind", ["started", "moved", "finished"])
def test_a_game_with_a_hole_in_its_log_says_so_and_keeps_its_replay(kind, client, caplog):
    first, second = two_games_without_moves()
    LogEntry.objects.filter(kind=kind).earliest("n").delete()
    fill_moves()

    assert "logs have been deleted: 1" in caplog.text
    with pytest.raises(MovesLost):
        position_after(Game.objects.get(pk=first.pk), 0)
    assert client.get(f"/api/games/{first.pk}").json()["moves"]
    assert_matches_frames(Game.objects.get(pk=second.pk))


@pytest.fixture
def map_file(host_maps):
    return shutil.copy(maps.MAPS / f"{maps.DEFAULT_MAP}.json", host_maps / "ours-1.json")


@pytest.mark.parametrize("fate", ["edited", "deleted"])
def test_a_game_keeps_its_board_whatever_becomes_of_the_file(map_file, fate):
    room = Rehearsal(map="ours-1").do(1, "start").play(10)
    board, state = room.game.board(), room.game.state
    if fate == "edited":
        map_file.write_text(map_file.read_text().replace("Denver", "Boulder"))
        assert engine_for("railway").board_for(RailwayOptions(map="ours-1")) != board
    else:
        map_file.unlink()

    room.replica = Replica(room.log)
    assert room.game.state == state
    room.do(1, "configure", options={"pace": "fast"})
    [row] = stored(claim(room, turns=2))
    position = position_after(row, 8)
    assert position.engine.board(position.state) == board


def test_a_lobby_whose_map_no_longer_seats_it_cannot_start(map_file):
    room = Rehearsal(map="ours-1")
    map_file.write_text(map_file.read_text().replace("{", '{"seats": [5, 5],', 1))
    with pytest.raises(Refusal, match="needs 5 players"):
        room.do(1, "start")


def test_a_lobby_whose_map_has_gone_is_told_so(map_file):
    room = Rehearsal(map="ours-1")
    map_file.unlink()
    with pytest.raises(Refusal, match="no such map"):
        room.do(1, "start")
    assert room.do(1, "configure", options={"map": maps.DEFAULT_MAP}).do(1, "start").game


class SecondEdition(IslandEngine):
    """Calls a roll a throw, and hands the first edition's games to its engine."""

    version = 2

    def for_game(self, version, board):
        return IslandEngine() if version == 1 else self

    def read_action(self, data):
        if data["type"] == "roll":
            raise Malformed("It is called a throw.")
        return super().read_action({"type": "roll"} if data["type"] == "throw" else data)


def test_a_game_is_played_to_its_end_in_the_version_that_it_started_under(monkeypatch):
    room = Rehearsal(game="island").do(1, "start").play(8)
    monkeypatch.setitem(engines(), "island", SecondEdition())
    room.replica, upgraded_at = Replica(room.log), len(room.log)
    [row] = stored(claim(room, turns=4))

    since = [each.entry for each in room.log[upgraded_at:]]
    assert {"type": "roll"} in [entry.action for entry in since if isinstance(entry, Moved)]
    assert row.version == 1
    assert_matches_frames(row)
    started = Rehearsal(game="island").do(1, "start").game
    assert (started.started.version, type(started.engine)) == (2, SecondEdition)
