"""What bots say, and when."""

from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from games.engines.catalog import engine_for
from games.engines.contract import Highlight
from games.rooms.state.entries import Seat
from games.rooms.state.playing import reactions
from games.rooms.state.playing.reactions import Reaction, Reactions
from tests.bots.twins import played, recorded

SEATS = Seat(1), Seat(bot="expert", name="Puffin"), Seat(bot="expert", name="Tern")


@pytest.fixture
def always(monkeypatch):
    monkeypatch.setattr(reactions, "CHANCE", 1)


def with_bots(started, game_id="a game"):
    seats = [Seat(1), *(Seat(bot="expert", name=f"Bot {n}") for n in range(1, len(started.seats)))]
    return replace(started, game_id=game_id, seats=tuple(seats))


def said(game):
    return [(move.seq, move.turn, move.reaction) for move in game.moves if move.reaction]


@pytest.mark.parametrize(
    ("highlight", "text"),
    [
        (Highlight("feat", 0), "Nice move!"),
        (Highlight("feat", 1), None),
        (Highlight("setback", 1), "Oh no!"),
        (Highlight("setback", 0), None),
        (Highlight("favour", 1, 0), "Thanks!"),
        (Highlight("favour", 1, 2), None),
    ],
)
def test_a_bot_praises_and_thanks_only_people_and_never_gloats(always, highlight, text):
    reaction = Reactions("a game", SEATS).to([highlight], 1, 1)
    assert (reaction and reaction.text) == text
    assert reaction is None or reaction.seat in (1, 2)


@pytest.mark.parametrize("seats", [SEATS[1:], (Seat(1), Seat(bot="expert", number=1))])
def test_nothing_is_said_with_no_person_to_hear_it_or_by_a_bot_of_an_older_game(seats):
    quiet = Reactions("a game", seats)
    assert not quiet.may_come(50)
    assert quiet.to_the_end(200) is None


def test_a_move_that_is_taken_back_takes_its_reaction_with_it(always):
    game = Reactions("a game", SEATS)
    assert game.to([Highlight("setback", 2)], 10, 4) == Reaction(2, "Oh no!")
    assert not game.may_come(5)
    game.take_back(9)
    assert game.may_come(4)


@pytest.mark.parametrize("key", ["railway", "island"])
def test_they_are_rare_and_the_same_whenever_the_log_is_read(key):
    started, moves = recorded(key)
    heard = Counter()
    for game_id in "abcde":
        *remarks, (seq, _, last) = found = said(played(with_bots(started, game_id), moves))
        assert found == said(played(with_bots(started, game_id), moves))
        assert (seq, last.text) == (len(moves), "Good game!")
        assert len(remarks) <= reactions.MOST_IN_A_GAME
        apart = reactions.ROUNDS_APART * len(started.seats)
        assert all(later[1] - earlier[1] >= apart for earlier, later in pairwise(remarks))
        heard.update(seq for seq, _, _ in remarks)
    assert heard
    assert min(heard.values()) < 5


@pytest.mark.parametrize("key", ["railway", "island"])
def test_a_game_is_asked_only_about_what_a_spectator_saw(key, monkeypatch):
    (started, moves), engine, asked = recorded(key), engine_for(key), []
    monkeypatch.setattr(type(engine), "highlights", lambda _, event: asked.append(event) or ())
    game = played(with_bots(started), moves[:-1])
    happened = [event for events in game.events for event in events]
    assert asked == engine.events_for(happened, None) != happened
