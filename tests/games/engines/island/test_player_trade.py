import msgspec
import pytest

from games.engines.island.actions import (
    AnswerTrade,
    BuildRoad,
    ConfirmTrade,
    CounterTrade,
    EndTurn,
    OfferTrade,
    PlayKnight,
    RetractAnswer,
    WithdrawTrade,
)
from games.engines.island.components.resources import FREE, Cards
from games.engines.island.engine import ENGINE
from games.engines.island.events import AnswerRetracted, TradeFailed, TradeMade
from games.engines.island.state import Answer
from tests.games.engines.island.scene import RING, Scene, edge

WOOD, ORE, WOOL = Cards(wood=1), Cards(ore=1), Cards(wool=1)
ACCEPT, DECLINE = AnswerTrade(1, accept=True), AnswerTrade(1, accept=False)


@pytest.fixture
def scene():
    """Seat 0 has offered its only wood for an ore, which seat 1 holds. Seat 2 has a wool."""
    scene = Scene()
    for seat, cards in enumerate([WOOD, ORE, WOOL]):
        scene.give(seat, cards)
    scene.play(OfferTrade(WOOD, ORE))
    return scene


def hands(scene):
    return [scene.hand(seat) for seat in range(3)]


def test_cards_move_only_when_the_active_player_confirms(scene):
    scene.play(ACCEPT, seat=1)
    assert hands(scene) == [WOOD, ORE, WOOL]
    scene.refuses(ConfirmTrade(1, 0), "It isn't your turn.", seat=1)
    assert scene.play(ConfirmTrade(1, 1)) == [TradeMade(0, 1, 1, give=WOOD, get=ORE)]
    assert (hands(scene), scene.view.offers) == ([ORE, WOOD, WOOL], ())
    scene.refuses(ConfirmTrade(1, 1), "no longer open")


def test_every_opponent_is_awaited_first_until_they_answer_whatever_they_hold(scene):
    assert scene.awaited == [1, 2, 0]
    assert (scene.legal(1), scene.legal(2)) == ([DECLINE, ACCEPT], [DECLINE])
    assert ENGINE.default(scene.state, 1) == DECLINE
    scene.play(DECLINE, seat=1)
    assert (scene.awaited, scene.legal(1), scene.view.offers[0].waiting) == ([2, 0], [], (2,))


def test_the_active_player_picks_among_those_who_accepted(scene):
    scene.give(2, ORE)
    scene.play(ACCEPT, seat=1)
    scene.play(ACCEPT, seat=2)
    assert scene.legal(kind=ConfirmTrade) == [ConfirmTrade(1, 1), ConfirmTrade(1, 2)]
    scene.play(ConfirmTrade(1, 2))
    assert hands(scene) == [ORE, ORE, Cards(wood=1, wool=1)]


@pytest.mark.parametrize("partner", [0, 1, 2, 3, -1])
def test_nobody_can_be_made_to_trade(scene, partner):
    scene.play(DECLINE, seat=1)
    scene.refuses(ConfirmTrade(1, partner), "Choose a player who has accepted or countered.")


def test_a_counter_is_that_seats_answer_and_is_taken_on_its_own_terms(scene):
    scene.play(CounterTrade(1, give=WOOL, get=WOOD), seat=2)
    (offer,) = scene.view.offers
    assert (offer.give, offer.get, offer.answers) == (
        WOOD,
        ORE,
        (Answer(2, "counter", WOOL, WOOD),),
    )
    scene.play(ConfirmTrade(1, 2))
    assert hands(scene) == [WOOL, ORE, WOOD]


def test_an_answer_cannot_be_changed_under_the_active_player(scene):
    scene.play(ACCEPT, seat=1)
    scene.refuses(CounterTrade(1, ORE, Cards(wood=2)), "already answered", seat=1)
    scene.refuses(DECLINE, "already answered", seat=1)


def test_the_active_player_is_always_on_one_side(scene):
    scene.refuses(OfferTrade(ORE, WOOL), "It isn't your turn.", seat=1)
    scene.refuses(ACCEPT, "your own offer")
    scene.refuses(CounterTrade(1, WOOD, WOOL), "your own offer")
    assert (scene.me(0).can_offer, scene.me(1).can_offer) == (True, False)


def test_a_player_must_hold_what_they_offer_accept_or_counter_with(scene):
    scene.refuses(OfferTrade(Cards(wood=2), ORE), "You need 1 more wood.")
    scene.refuses(ACCEPT, "You need 1 more ore.", seat=2)
    scene.refuses(CounterTrade(1, Cards(wool=3), WOOD), "You need 2 more wool.", seat=2)


def test_a_gift_is_refused_and_then_a_proper_trade_works(scene):
    scene.refuses(OfferTrade(WOOD, FREE), "Each side must give at least one card.")
    scene.refuses(OfferTrade(FREE, WOOL), "Each side must give at least one card.")
    scene.refuses(CounterTrade(1, WOOL, FREE), "Each side must give", seat=2)
    scene.play(OfferTrade(WOOD, WOOL))
    scene.play(AnswerTrade(2, accept=True), seat=2)
    scene.play(ConfirmTrade(2, 2))
    assert hands(scene) == [WOOL, ORE, WOOD]


def test_no_resource_is_on_both_sides(scene):
    scene.refuses(OfferTrade(WOOD, Cards(wood=1, ore=1)), "both sides")
    scene.refuses(CounterTrade(1, ORE, Cards(wood=1, ore=2)), "both sides", seat=1)


def test_there_is_no_exchange_when_the_offered_wood_has_been_spent(scene):
    scene.settle(0, RING[0])
    scene.give(0, brick=1)
    scene.play(BuildRoad(edge(*RING[:2])))
    assert len(scene.view.offers) == 1
    scene.play(ACCEPT, seat=1)
    scene.refuses(ConfirmTrade(1, 1), "You need 1 more wood.")
    assert hands(scene) == [FREE, ORE, WOOL]


def test_a_partner_who_can_no_longer_pay_is_found_out_only_by_confirming(scene):
    scene.give(0, grain=1)
    scene.play(ACCEPT, seat=1)
    scene.play(OfferTrade(Cards(grain=1), ORE))
    scene.play(AnswerTrade(2, accept=True), seat=1)
    scene.play(ConfirmTrade(2, 1))
    before = hands(scene)
    assert scene.view.offers[0].answers[0].reply == "accept"
    assert ConfirmTrade(1, 1) in scene.legal()
    assert scene.play(ConfirmTrade(1, 1)) == [TradeFailed(0, 1, 1)]
    assert (hands(scene), scene.view.offers[0].answers[0].reply) == (before, "failed")
    scene.refuses(ConfirmTrade(1, 1), "Choose a player who has accepted")


def test_a_withdrawn_offer_takes_no_answers_and_its_id_is_not_used_again(scene):
    scene.play(WithdrawTrade(1))
    scene.play(OfferTrade(WOOD, WOOL))
    assert [offer.id for offer in scene.view.offers] == [2]
    scene.refuses(ACCEPT, "no longer open", seat=1)
    scene.refuses(WithdrawTrade(1), "no longer open")


def test_offers_lapse_when_the_turn_ends(scene):
    scene.play(ACCEPT, seat=1)
    scene.play(EndTurn())
    assert (scene.view.offers, scene.awaited) == ((), [1])
    scene.roll(5)
    assert scene.play(OfferTrade(ORE, WOOD), seat=1)[0].offer == 2


def test_an_offer_outlasts_a_knight_and_can_be_answered_meanwhile(scene):
    scene.deal(0, "knight")
    scene.play(PlayKnight())
    scene.play(ACCEPT, seat=1)
    scene.refuses(ConfirmTrade(1, 1), "Move the robber first.")
    scene.play(scene.legal()[0])
    scene.play(ConfirmTrade(1, 1))


def test_a_turn_holds_twenty_offers_not_counting_counters(scene):
    for number in range(1, 20):
        scene.play(CounterTrade(number, WOOL, WOOD), seat=2)
        scene.play(WithdrawTrade(number))
        scene.play(OfferTrade(WOOD, ORE))
    scene.refuses(OfferTrade(WOOD, ORE), "20 offers")
    assert (scene.view.offers_left, scene.me(0).can_offer) == (0, False)
    scene.play(CounterTrade(20, WOOL, WOOD), seat=2)
    scene.pass_turn_to(0)
    assert scene.view.offers_left == 20


def sent(message):
    return msgspec.json.decode(msgspec.json.encode(message))


def test_a_plain_offer_and_answer_carry_only_their_terms(scene):
    terms = {"give": {"wood": 1}, "get": {"ore": 1}}
    assert sent(OfferTrade(WOOD, ORE)) == {"type": "offer_trade", **terms}
    scene.play(ACCEPT, seat=1)
    answer = {"seat": 1, "reply": "accept", "give": {"ore": 1}, "get": {"wood": 1}}
    assert sent(scene.view.offers) == [{"id": 1, **terms, "answers": [answer], "waiting": [2]}]
    events = scene.play(OfferTrade(WOOD, ORE))
    assert sent(events) == [{"type": "trade_offered", "seat": 0, "offer": 2, **terms}]


def test_an_offer_to_chosen_players_is_seen_by_all_and_answered_by_them_alone(scene):
    scene.play(WithdrawTrade(1))
    (event,) = scene.play(OfferTrade(WOOD, ORE, to=(2,)))
    assert sent(event)["to"] == sent(scene.view.offers[0])["to"] == [2]
    assert (scene.awaited, scene.legal(1)) == ([2, 0], [])
    scene.refuses(AnswerTrade(2, accept=True), "wasn't made to you", seat=1)
    scene.refuses(CounterTrade(2, ORE, WOOD), "wasn't made to you", seat=1)


@pytest.mark.parametrize(
    ("to", "why"),
    [
        ((), "at least one player"),
        ((0, 1), "only ask your opponents"),
        ((3,), "only ask your opponents"),
        ((-1,), "only ask your opponents"),
        ((1, 1), "only once"),
    ],
)
def test_an_offer_is_made_to_real_opponents_each_named_once(scene, to, why):
    scene.refuses(OfferTrade(WOOD, ORE, to), why)


def test_an_offer_for_any_card_can_only_be_countered_or_declined(scene):
    scene.play(WithdrawTrade(1))
    (event,) = scene.play(OfferTrade(WOOD, FREE, any_card=True))
    assert sent(event)["any_card"] is sent(scene.view.offers[0])["any_card"] is True
    assert scene.legal(1) == [AnswerTrade(2, accept=False)]
    scene.refuses(AnswerTrade(2, accept=True), "Counter with", seat=1)
    scene.refuses(CounterTrade(2, FREE, WOOD), "Each side must give", seat=1)
    scene.play(CounterTrade(2, WOOL, WOOD), seat=2)
    scene.play(ConfirmTrade(2, 2))
    assert hands(scene) == [WOOL, ORE, WOOD]


def test_an_offer_for_any_card_gives_cards_in_hand_and_names_none_in_return(scene):
    scene.refuses(OfferTrade(WOOD, ORE, any_card=True), "not both")
    scene.refuses(OfferTrade(FREE, FREE, any_card=True), "Each side must give")
    scene.refuses(OfferTrade(ORE, FREE, any_card=True), "You need 1 more ore.")


@pytest.mark.parametrize("answer", [ACCEPT, CounterTrade(1, ORE, WOOD)])
def test_an_answer_can_be_taken_back_once_and_for_all(scene, answer):
    scene.play(answer, seat=1)
    assert scene.legal(1) == []
    assert scene.play(RetractAnswer(1), seat=1) == [AnswerRetracted(1, 1)]
    assert scene.view.offers[0].answers == (Answer(1, "decline", ORE, WOOD, retracted=True),)
    assert (scene.awaited, scene.legal(kind=ConfirmTrade)) == ([2, 0], [])
    scene.refuses(ConfirmTrade(1, 1), "taken their answer back")
    scene.refuses(answer, "already answered", seat=1)
    scene.refuses(RetractAnswer(1), "no acceptance or counter", seat=1)


def test_only_a_standing_acceptance_or_counter_can_be_taken_back(scene):
    scene.play(DECLINE, seat=2)
    for seat in range(3):
        scene.refuses(RetractAnswer(1), "no acceptance or counter", seat=seat)
    scene.play(ACCEPT, seat=1)
    scene.play(ConfirmTrade(1, 1))
    scene.refuses(RetractAnswer(1), "no longer open", seat=1)
