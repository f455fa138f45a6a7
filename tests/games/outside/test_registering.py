import pytest

from bots import catalog
from games.engines.catalog import engines
from games.engines.chance import RandomChance
from games.engines.island.engine import IslandEngine
from games.outside.checks import check_games
from games.rooms.rules import controls
from games.rooms.store import housekeeping, log
from tests.games.records.played import append, guests, room_of, table_of


def offer(monkeypatch, key, **attributes):
    engine = type("Outside", (IslandEngine,), {"key": key, **attributes})()
    monkeypatch.setitem(engines(), key, engine)


@pytest.mark.parametrize(
    ("key", "seats", "has_page", "faults"),
    [
        ("ours", 6, True, []),
        ("ours", 7, True, ["games.W002"]),
        ("ours", 4, False, ["games.W001"]),
        ("our.game", 4, True, ["games.E001"]),
        ("a" * 21, 4, True, ["games.E001"]),
    ],
)
def test_a_host_is_told_what_a_game_lacks(
    monkeypatch, settings, tmp_path, key, seats, has_page, faults
):
    offer(monkeypatch, key, max_seats=seats)
    settings.STATICFILES_DIRS = [tmp_path]
    if has_page:
        (tmp_path / "js" / key).mkdir(parents=True)
        (tmp_path / "js" / key / "game.js").touch()
    assert [fault.id for fault in check_games()] == faults


def test_a_bot_that_could_not_reach_a_worker_is_refused_at_once():
    with pytest.raises(TypeError, match="top of a module"):
        catalog.register("ours", {"expert": lambda sight, rng: None})
    assert catalog.levels("ours") == ("random",)


@pytest.mark.django_db
def test_an_idle_rated_game_is_closed_though_its_engine_has_gone(monkeypatch):
    offer(monkeypatch, "ours")
    room = room_of(*guests("Ada", "Bob"), game="ours")
    append(room, *controls.start(table_of(room), RandomChance()))
    assert table_of(room).stakes.game is None
    monkeypatch.undo()

    housekeeping.sweep(log.read(room.pk)[-1].at + housekeeping.IDLE_GAME_SECONDS + 1)
    assert table_of(room).status == "closed"
