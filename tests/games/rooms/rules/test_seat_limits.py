"""A room's seats follow its board. Player 1 is the host."""

import msgspec
import pytest

from accounts.identity import Person
from accounts.models import Player
from accounts.refusals import Refusal
from games.engines.catalog import engines
from games.engines.contract import BoardChoice, Malformed, OptionField, Options
from games.engines.island.engine import IslandEngine
from games.engines.island.options import IslandOptions
from games.rooms.rules.guests import refuse_guests_entries
from games.rooms.state.entries import Configured, Entry, Unseated
from games.rooms.state.replica import Replica
from games.rooms.state.setup.options import new_setup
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
    assert refusal.message == "This board seats 2. Free a seat first."


def seated(room):
    return [seat.player or f"Bot {seat.number}" for seat in room.table.seats]


@pytest.mark.parametrize(
    ("size", "unseat", "left"),
    [
        ("usual", [], [1, 2, "Bot 1", 3]),
        ("usual", [2, 3], [1, 2, "Bot 1", 3]),
        ("small", [2, 3], [1, 3]),
        ("small", [1, 9, 3, 3], [1, 2]),
    ],
)
def test_bots_make_way_first_and_then_as_few_as_will_do_of_those_named(boards, size, unseat, left):
    room = Rehearsal(2, "sized", size="big").do(1, "add_bot", level="random").do(3, "join")
    room.do(1, "add_bot", level="random").do(1, "add_bot", level="random")
    assert seated(room.do(1, "configure", options={"size": size}, unseat=unseat)) == left


def test_nobody_is_unseated_who_was_not_named(boards):
    room = Rehearsal(4, "sized")
    assert room.refusal(1, "configure", options={"size": "small"}, unseat=[4]).code == "illegal"
    assert seated(room.do(1, "configure", unseat=[4])) == [1, 2, 3, 4]


def test_whoever_was_unseated_is_told_and_may_sit_down_again(boards):
    room = Rehearsal(3, "sized").do(1, "configure", options={"size": "small"}, unseat=[2])
    assert [(each.player, each.kind) for each in room.replica.notices.values()] == [(2, "unseated")]
    assert seated(room.do(1, "configure", options={"size": "big"}).do(2, "join")) == [1, 3, 2]


def test_unseating_someone_is_no_way_to_make_a_table_of_guests_public(boards, settings):
    settings.PUBLIC_ROOMS_NEED_SIGN_IN = True
    table = Rehearsal(3, "sized", "private").table
    made = [Unseated(3), Configured(new_setup("sized", "public", {"size": "small"}))]
    with pytest.raises(Refusal, match="signed in"):
        refuse_guests_entries(table, made, dict.fromkeys(table.people, Person.of(Player(pk=1))))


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
