import pytest

from games.engines.railway import events
from games.engines.railway.actions import (
    ClaimRoute,
    DrawDeck,
    DrawFaceUp,
    DrawTickets,
    Pass,
    PlaceStation,
)
from tests.games.engines.railway.small_game import ROW, SmallGame

GAPS = "- - - - -"


def redeals(happened):
    return sum(isinstance(event, events.RowDiscarded) for event in happened)


def test_a_turn_is_two_draws_and_the_row_refills_after_each():
    game = SmallGame()
    assert game.play(DrawFaceUp(1), "black") == [
        events.FaceUpDrawn(0, 1, "orange"),
        events.CardTurnedUp(1, "black"),
    ]
    assert (game.view.turn, game.view.phase, game.view.row[1]) == (0, "second_draw", "black")
    game.play(DrawFaceUp(1), "white")
    assert (game.view.turn, game.view.phase, game.view.row[1]) == (1, "turn", "white")
    assert game.hand() == {"orange": 1, "black": 1}


def test_a_face_up_wild_is_both_draws():
    game = SmallGame().lay(row="wild red*4")
    game.play(DrawFaceUp(0), "blue")
    assert (game.view.turn, game.hand()) == (1, {"wild": 1})


def test_a_face_up_wild_is_never_the_second_draw_even_if_just_turned_up():
    game = SmallGame().lay(row="wild red*4")
    game.play(DrawFaceUp(1), "wild")
    for slot in (0, 1):
        game.refuses(DrawFaceUp(slot), "can't be your second")


def test_a_blind_wild_is_an_ordinary_draw():
    game = SmallGame()
    game.play(DrawDeck(), "wild")
    game.play(DrawDeck(), "wild")
    assert (game.view.turn, game.hand()) == (1, {"wild": 2})


@pytest.mark.parametrize(
    "action", [Pass(), DrawTickets(), ClaimRoute(0, "red", 0), PlaceStation(0, "red", 0)]
)
def test_after_one_draw_only_another_will_do(action):
    game = SmallGame("AB 1 red", "AB 1")
    game.play(DrawDeck(), "red")
    game.refuses(action, "draw your second")


def test_a_third_wild_has_the_row_dealt_again_and_the_second_draw_is_still_no_wild():
    game = SmallGame().lay(row="wild wild red*3")
    happened = game.play(DrawFaceUp(2), "wild  wild blue*4")
    assert events.RowDiscarded(("wild", "wild", "wild", "red", "red")) in happened
    assert (game.view.row, game.view.discards) == (("wild", *["blue"] * 4), 5)
    game.refuses(DrawFaceUp(0), "can't be your second")


def test_redeals_stop_after_five_in_a_row():
    game = SmallGame().lay(row="wild wild red*3", deck="wild", discards="red")
    # Six cards go round and round, and the one left in the deck is always red.
    happened = game.play(DrawFaceUp(2), "wild  wild*3 red*2" + "  red wild*3 red" * 4)
    assert redeals(happened) == 5
    assert game.view.row.count("wild") >= 3


def test_with_only_wilds_left_there_is_no_redeal():
    game = SmallGame().lay(row="wild*5", deck="wild*2", discards="wild")
    assert redeals(game.play(DrawFaceUp(0), "wild")) == 0
    assert game.view.row == ("wild",) * 5


@pytest.mark.parametrize(
    ("discards", "cards", "count"), [("", "", 0), ("blue", "blue red*2 wild*2", 1)]
)
def test_a_redeal_needs_three_other_cards_in_row_deck_and_discards(discards, cards, count):
    game = SmallGame().lay(row="wild wild red*3", deck="wild", discards=discards)
    assert redeals(game.play(DrawFaceUp(2), f"wild {cards}")) == count


def test_an_empty_deck_is_rebuilt_from_the_discards():
    game = SmallGame().lay(row=ROW, deck="", discards="black*3")
    assert game.play(DrawDeck(), "black") == [events.DeckRebuilt(3), events.DeckDrawn(0, "black")]
    assert (game.view.deck, game.view.discards) == (2, 0)


def test_with_deck_and_discards_empty_the_row_may_be_taken_and_has_gaps():
    game = SmallGame().lay(row=ROW, deck="")
    game.refuses(DrawDeck(), "The deck and the discards are empty.")
    game.play(DrawFaceUp(0))
    game.refuses(DrawFaceUp(0), "There is no card there.")
    game.play(DrawFaceUp(4))
    assert game.view.row == (None, "orange", "yellow", "green", None)


@pytest.mark.parametrize(
    ("row", "deck", "action"),
    [("- red - - -", "", DrawFaceUp(1)), (GAPS, "red", DrawDeck())],
)
def test_drawing_the_last_card_anywhere_passes_the_turn(row, deck, action):
    game = SmallGame().lay(row=row, deck=deck)
    game.play(action, deck)
    assert (game.view.turn, game.view.phase, game.hand()) == (1, "turn", {"red": 1})


def test_the_turn_ends_after_one_draw_if_only_face_up_wilds_are_left():
    game = SmallGame().lay(row="wild red - - -", deck="")
    game.play(DrawFaceUp(1))
    assert game.view.turn == 1


def test_with_no_cards_outside_hands_a_claim_of_three_refills_the_row():
    game = SmallGame("AB 3 red").give("red*2 wild").lay(row=GAPS, deck="")
    game.play(ClaimRoute(0, "red", 1), "red wild red")
    assert game.view.row == ("red", "wild", "red", None, None)


def test_a_station_s_cards_refill_the_row_too():
    game = SmallGame().give("red").lay(row=GAPS, deck="")
    game.play(PlaceStation(0, "red", 0), "red")
    assert game.view.row[0] == "red"


def test_spent_cards_bring_on_a_redeal_that_was_skipped_for_want_of_them():
    game = SmallGame("AB 3 red").give("red*3").lay(row="wild*3 blue*2", deck="")
    assert redeals(game.play(ClaimRoute(0, "red", 0), "red*3 blue*2")) == 1


@pytest.mark.parametrize("slot", [-1, 5, 10**30])
def test_there_is_no_card_outside_the_row(slot):
    SmallGame().refuses(DrawFaceUp(slot), "There is no card there.")
