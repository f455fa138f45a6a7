"""What the balance tool counts, and what it calls lopsided."""

import json
from collections import Counter

import msgspec
import pytest

from bots.arena.match import Match
from bots.railway import balance
from bots.railway.balance.limits import Share, shares
from games.engines.railway.map import DEFAULT_MAP, load_map, read_map
from games.engines.railway.options import RailwayOptions
from tests.harness.maps import ring


@pytest.fixture
def ring_file(tmp_path):
    (file := tmp_path / "ring-1.json").write_text(json.dumps(ring() | {"seats": [2, 3]}))
    return file


@pytest.mark.parametrize(
    ("count", "tries", "past", "lopsided"),
    [(0, 0, False, False), (5, 10, False, False), (7, 10, True, False), (70, 100, True, True)],
)
def test_a_share_is_lopsided_only_beyond_doubt(count, tries, past, lopsided):
    for happened in (count, tries - count):
        share = Share("Seat 1 wins", happened, tries, 0.4, 0.6)
        assert (share.is_past, share.is_lopsided) == (past, lopsided)


def test_a_seat_a_route_and_a_ticket_are_each_named():
    board, match = (
        load_map(DEFAULT_MAP),
        Match("railway", RailwayOptions(), ("expert",) * 2, 400, 1),
    )
    total = balance.Record(
        wins=Counter({0: 300, 1: 100}),
        joined=Counter({(route.a, route.b): 200 for route in board.routes}),
        offered=Counter({0: 100}),
        kept=Counter({0: 100}),
        completed=Counter({0: 40}),
        won_with=Counter({0: 50}),
    )
    del total.joined[board.routes[0].a, board.routes[0].b]
    found = [each.what.split() for each in shares(board, total, match) if each.is_lopsided]
    assert [(words[0], words[-1]) for words in found] == [
        ("Seat", "wins"),
        ("Seat", "wins"),
        ("Route", "claimed"),
        ("Ticket", "completed"),
    ]


def test_a_map_with_too_little_track_runs_dry_and_stalls(ring_file):
    board = msgspec.json.encode(read_map(ring_file)).decode()
    match = Match("railway", RailwayOptions(), ("expert",) * 2, 1, seed=1, board=board)
    record = balance.record_of(match, 0)
    assert (record.play["dry_games"], record.play["stalled"]) == (1, 1)
    assert 0 < record.play["dry_turns"] < record.play["turns"]
    assert record.kept <= record.offered


def test_a_file_is_played_only_at_tables_that_it_seats(ring_file, capsys):
    balance.main(["--file", str(ring_file), "--extremes", "--games", "1"])
    headings = [line for line in capsys.readouterr().out.splitlines() if " players, " in line]
    assert [line.split()[0] for line in headings] == ["2", "3"]
    with pytest.raises(SystemExit):
        balance.main(["--file", str(ring_file), "--seats", "4"])
    assert "seats 2 to 3, not 4" in capsys.readouterr().err
