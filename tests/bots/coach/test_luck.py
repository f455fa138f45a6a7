"""Luck has a mean of zero, and is told in the game's own terms."""

import pytest

from bots.coach.chances import Chances
from bots.coach.luck import Ledger
from bots.coach.subject import subject_of
from games.engines.island.actions import Roll
from games.engines.island.engine import ENGINE as ISLAND
from games.engines.island.rules.dice import THROWS
from games.engines.island.state import Phase
from games.engines.railway.actions import DrawDeck
from games.engines.railway.components.cards import KIND
from games.engines.railway.engine import ENGINE as RAILWAY
from games.reviews.coach import PlayedGame, PlayedMove
from tests.bots.island.asking import town
from tests.games.engines.railway.small_game import SmallGame


def ledger_after(engine, state, action, *outcomes):
    """Of seat 0's making the same move from the same state, once with each outcome."""
    seats = len(state.players)
    game = PlayedGame(engine, None, (), (), [1] * seats)
    ledger = Ledger(game, subject_of(engine.key), Chances(engine, [None] * seats))
    for outcome in outcomes:
        ledger.note_move(state, PlayedMove(0, action, [outcome]))
    return ledger


def test_all_the_throws_of_the_dice_together_are_no_luck_at_all():
    state = town(phase=Phase.ROLL).state
    ledger = ledger_after(ISLAND, state, Roll(), *(("dice", throw) for throw in THROWS))
    for account in ledger.accounts:
        assert account.luck["dice"] == pytest.approx(0, abs=1e-9)
        assert account.had["paid"] == pytest.approx(account.due["paid"])
        assert account.had["paid"] > 0


def test_a_run_of_sevens_costs_the_cards_that_the_numbers_were_due():
    scene = town(phase=Phase.ROLL)
    pips = sum(
        scene.board.vertices[v].pips for v in range(54) if scene.players[0].buildings >> v & 1
    )
    account = ledger_after(ISLAND, scene.state, Roll(), *[("dice", 34)] * 36).accounts[0]
    dice = next(iter(subject_of("island").fortunes(account)))
    assert str(dice.reason).startswith(f"Your numbers paid {pips} cards fewer than expected")


def test_the_card_that_a_ticket_needs_is_lucky_and_the_deck_as_a_whole_is_not():
    game = SmallGame("AB 4 red, CD 4 blue", "AB 9, CD 9", trains=12).give("red*3")
    game.give_tickets(0).give_tickets(1, seat=1).lay("green*5", deck="red white*3")

    def luck(*cards):
        outcomes = (("card", KIND[card]) for card in cards)
        return ledger_after(RAILWAY, game.state, DrawDeck(), *outcomes).accounts[0].luck["cards"]

    assert luck("white") < 0 < luck("red")
    assert luck("red", "white", "white", "white") == pytest.approx(0, abs=1e-9)
