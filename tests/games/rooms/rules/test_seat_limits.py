"""A room's seats follow its board. Player 1 is the host."""

import msgspec
import pytest

from games.engines.catalog import engines
from games.engines.contract import BoardChoice, Malformed, OptionField, Options
from games.engines.island.engine import IslandEngine
from games.engines.island.options import IslandOptions
from games.rooms.state.entries import Entry
from games.rooms.state.replica import Replica
from games.rooms.state.table import Table
from tests.games.rooms.rehearsal import Rehearsal


class Sizes(Options, frozen=True):
    size: str = "usual"


class Sized(IslandEngine):
    """Its boards can be edited and removed, as a host's maps can."""

    key = "sized"
    options_type = Sizes

    def __init__(self):
        self.boards = {"usual": range(2, 5), "small": range(2, 3), "big": range(3, 7)}

    def option_fields(self):
        choices = (BoardChoice(name, name, s[0], s[-1]) for name, s in self.boards.items())
        return [OptionField("size", "Size", "", tuple(choices))]

    def seats_for(self, options):
        return self.board_for(options) or self.boards[options.size]

    def board_for(self, options):
        if options.size not in self.boards:
            raise Malformed("That board has gone.")

    def set_up(self, options, seats, chance):
        return super().set_up(IslandOptions(), seats, chance)


@pytest.fixture
def boards(monkeypatch):
    monkeypatch.setitem(engines(), "sized", engine := Sized())
    return engine.boards


def test_a_larger_board_has_more_seats(boards):
    room = Rehearsal(4, "sized")
    assert room.refusal(5, "join").message == "This room is full."
    room.do(1, "configure", options={"size": "big"}).do(5, "join").do(6, "join")
    assert room.refusal(1, "add_bot", level="random").message == "This room is full."


def test_a_board_may_need_more_players(boards):
    room = Rehearsal(2, "sized", size="big")
    assert "needs 3 players" in room.refusal(1, "start").message
    assert room.do(3, "join").do(1, "start").table.status == "playing"


def test_a_board_with_too_few_seats_is_refused(boards):
    refusal = Rehearsal(3, "sized").refusal(1, "configure", options={"size": "small"})
    assert refusal.public("en")["key"] == "room.too_many"


def test_a_lobby_whose_board_has_gone_opens_and_says_why_it_cannot_start(boards):
    room = Rehearsal(3, "sized", size="big")
    del boards["big"]
    assert Replica(room.log).table.setup.seats == range(3, 7)
    room.do(4, "join").do(1, "configure", options={"turn_timer": 30})
    assert room.refusal(1, "start").message == "That board has gone."
    assert room.do(1, "configure", options={"size": "usual"}).do(1, "start").game


def test_a_start_goes_by_the_board_as_it_now_is(boards):
    room = Rehearsal(4, "sized", size="big")
    boards["big"] = range(2, 4)
    assert "seats 3" in room.refusal(1, "start").message


def test_a_room_from_before_boards_had_seats_has_its_games():
    setup = {"game": "railway", "visibility": "private", "game_options": {}, "room_options": {}}
    opened = msgspec.convert({"type": "opened", "player": 1, "setup": setup}, Entry)
    assert Table.opened(opened).setup.seats == range(2, 6)
