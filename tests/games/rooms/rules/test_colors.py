"""People choose their colours in the lobby. Player 1 is the host."""

from itertools import permutations

from games.rooms.state.entries import Finished
from games.rooms.state.setup.colors import COLORS, worn
from tests.games.rooms.rehearsal import Rehearsal


def colors(room):
    return {seat.player: seat.color for seat in room.table.seats if seat.color}


def test_two_people_cannot_have_one_colour_until_it_is_given_up():
    room = Rehearsal(3).do(2, "choose_color", color="aqua").do(2, "choose_color", color="aqua")
    assert room.refusal(1, "choose_color", color="aqua").message == "Someone else has that colour."
    room.do(2, "choose_color", color=None).do(3, "choose_color", color="aqua").do(3, "leave")
    assert colors(room.do(1, "choose_color", color="aqua")) == {1: "aqua"}


def test_only_someone_with_a_seat_in_the_lobby_chooses():
    room = Rehearsal()
    assert room.refusal(3, "choose_color", color="lime").code == "forbidden"
    assert room.do(1, "start").refusal(1, "choose_color", color="lime").code == "illegal"


def test_a_colour_holds_through_the_draw_a_rematch_and_the_lobby():
    room = Rehearsal(2, visibility="private").add_bots(2).do(1, "choose_color", color="aqua")
    for again in ("start", "rematch"):
        assert colors(room.do(1, again)) == {1: "aqua"}
        room.commit([Finished()])
    assert colors(room.do(1, "to_lobby")) == {1: "aqua"}


def test_with_no_choices_colours_go_by_turn_order():
    assert worn([None] * 7) == [*COLORS, None]


def test_the_rest_get_colours_that_nobody_chose():
    for chosen in set(permutations(["aqua", "teal", "navy", None, None, None])):
        colors = worn(chosen)
        assert set(colors) == set(COLORS)
        assert all(choice in (None, color) for choice, color in zip(chosen, colors, strict=True))
