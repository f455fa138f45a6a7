import json
import os
import subprocess
import sys

import pytest

from bots.arena.cli import main
from games.engines.catalog import engines

QUICK = "--game railway --bots beginner,random --games 2"


def untimed(output):
    totals = json.loads(output)
    return totals["moves"], [(bot["wins"], bot["mean_score"]) for bot in totals["bots"]]


@pytest.fixture
def arena(capsys):
    def run(arguments):
        assert main(arguments.split()) == 0
        return capsys.readouterr()

    return run


def test_json_is_all_that_is_printed_and_keeps_the_order_of_the_bots(arena):
    printed = arena("--game railway --bots random,beginner,random --games 3 --json")
    totals = json.loads(printed.out)
    assert printed.err == ""
    assert list(totals) == ["games", "unfinished", "moves", "seconds", "bots"]
    assert (totals["games"], totals["unfinished"]) == (3, 0)
    assert [bot["level"] for bot in totals["bots"]] == ["random", "beginner", "random"]
    assert [bot["wins"] for bot in totals["bots"]] == [0, 3, 0]
    for bot in totals["bots"]:
        assert list(bot) == ["level", "wins", "mean_score", "mean_ms", "max_ms"]
        assert 0 < bot["mean_ms"] <= bot["max_ms"]


def test_people_get_a_progress_bar_and_a_table_with_intervals(arena):
    printed = arena(QUICK)
    assert "Playing" in printed.err
    for text in ("34.2% to 100.0%", "Tickets completed", "2 games of", "0 unfinished"):
        assert text in printed.out


def test_the_seed_and_options_decide_the_games(arena):
    first, again, other, classic = (
        untimed(arena(f"{QUICK} --bots expert,beginner --json {more}").out)
        for more in ("", "--seed 1", "--seed 2", "--option mode=classic")
    )
    assert first == again
    assert first not in (other, classic)


def test_a_recorded_match_goes_on_from_where_it_was_cut_short(arena, tmp_path):
    book = tmp_path / "match.jsonl"
    arena(f"{QUICK} --record {book}")
    kept = book.read_bytes()
    book.write_bytes(kept + b'{"moves":12')
    longer = arena(f"{QUICK} --games 3 --json --record {book}")
    assert untimed(longer.out) == untimed(arena(f"{QUICK} --games 3 --json").out)
    assert book.read_bytes().startswith(kept)
    assert len(book.read_bytes().splitlines()) == 1 + 3
    shorter = arena(f"{QUICK} --json --jobs 2 --record {book}")
    assert untimed(shorter.out) == untimed(arena(f"{QUICK} --json").out)


@pytest.mark.parametrize(
    ("more", "damage", "complaint"),
    [("--seed 2", b"", "is not a record of these"), ("", b"oops\n", "Can't keep results")],
)
def test_a_record_that_does_not_fit_is_left_alone(arena, tmp_path, capsys, more, damage, complaint):
    book = tmp_path / "match.jsonl"
    arena(f"{QUICK} --games 1 --record {book}")
    book.write_bytes(kept := book.read_bytes() + damage)
    with pytest.raises(SystemExit):
        main(f"{QUICK} {more} --record {book}".split())
    assert complaint in capsys.readouterr().err
    assert book.read_bytes() == kept


@pytest.mark.slow
@pytest.mark.parametrize("game", sorted(engines()))
def test_other_processes_play_the_same_games(arena, game):
    arguments = f"--game {game} --bots master,expert,beginner --games 1 --json"
    elsewhere = subprocess.run(
        [sys.executable, "-m", "bots.arena", *arguments.split(), "--jobs", "2"],
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        capture_output=True,
        check=True,
    )
    assert untimed(elsewhere.stdout) == untimed(arena(arguments).out)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--game chess", "invalid choice: 'chess'"),
        ("--bots expert,wizard", "no 'wizard' bot. Choose from: random, beginner, expert, master"),
        ("--game island --bots expert,wizard", "The arena also has: master-0.1.0"),
        ("--record .", "Can't keep results in ."),
        ("--bots expert,", "no '' bot"),
        ("--bots expert", "takes 2 to 5 bots, not 1"),
        ("--bots " + ",".join(["random"] * 6), "takes 2 to 5 bots, not 6"),
        ("--games 0", "'0' is not a whole number of 1 or more"),
        ("--jobs -1", "'-1' is not a whole number of 1 or more"),
        ("--seed x", "invalid int value"),
        ("--option classic", "not of the form NAME=VALUE"),
        ("--option mode=fast", "Invalid enum value 'fast'"),
        ("--option speed=1", "unknown field `speed`"),
    ],
)
def test_a_bad_argument_is_named(arguments, complaint, capsys):
    with pytest.raises(SystemExit) as stop:
        main(f"{QUICK} {arguments}".split())
    printed = capsys.readouterr()
    assert (stop.value.code, printed.out) == (2, "")
    assert complaint in printed.err
