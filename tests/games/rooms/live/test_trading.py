"""Island trading in a live room, where clocks run and bots think."""

import pytest

from benchmarks.hints import hint
from games.engines.island.actions import OfferTrade
from tests.harness.play import seated
from tests.harness.positions import expert, prepare


def acceptable_offer_from(seat, to):
    def reached(game):
        return game.view().turn == seat and any(getattr(a, "accept", 0) for a in game.legal(to))

    return reached


def accept_then_retract(socket, game):
    socket.until(lambda: socket.seq >= game.seq)
    offer = game.view().offers[0].id
    socket.act({"type": "answer_trade", "offer": offer, "accept": True})
    assert socket.seat not in socket.state["awaited"]
    socket.act({"type": "retract_answer", "offer": offer})
    return offer


def test_a_retraction_beats_a_confirmation_that_crossed_it_and_buys_no_time(site, connect):
    ada, bob = seated(site, connect, start=False, game="island", options={"turn_timer": 120})
    game = prepare(site, ada.code, acceptable_offer_from(0, to=1), expert)
    ada.until(lambda: ada.seq == game.seq)
    deadline = ada.room["seats"][0]["deadline"]
    site.skip(30)
    offer = accept_then_retract(bob, game)

    confirm = {"type": "confirm_trade", "offer": offer, "partner": 1}
    refused = ada.ask("act", seq=game.seq + 1, action=confirm)
    assert refused["message"] == "That player has taken their answer back."
    assert (ada.state["awaited"], ada.room["seats"][0]["deadline"]) == ([0], deadline)
    assert ada.state["events"] == [{"type": "answer_retracted", "seat": 1, "offer": offer}]


@pytest.mark.parametrize("bot_delay", [1])
def test_a_bot_thinks_again_when_an_acceptance_is_taken_back(site, connect):
    ada, bob = seated(site, connect, bots=["expert"], start=False, game="island")
    game = prepare(site, ada.code, acceptable_offer_from(2, to=0), expert)
    offer = accept_then_retract(ada, game)
    bob.act({"type": "answer_trade", "offer": offer, "accept": False})
    site.skip(1)

    [closed] = ada.until(lambda: [s for s in ada.of_type("state") if s["seq"] == game.seq + 4][:1])
    assert closed["move"]["by"] == "bot"
    assert closed["events"] == [{"type": "trade_withdrawn", "seat": 2, "offer": offer}]


def test_a_hint_passes_over_a_long_shot_that_the_bot_would_try(site, connect):
    [ada] = seated(site, connect, ["Ada"], bots=["expert"], start=False, game="island")

    def long_shot(game):
        tries = game.awaited == (0,) and isinstance(expert(game, 0), OfferTrade)
        return tries and not isinstance(hint(game.sight(0), None).action, OfferTrade)

    game = prepare(site, ada.code, long_shot, expert)
    ada.until(lambda: ada.seq == game.seq)
    assert ada.do("hint")["action"]["type"] != "offer_trade"
