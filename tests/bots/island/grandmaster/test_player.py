"""What the grandmaster does besides what is asked of every level."""

import random
from itertools import pairwise

import pytest
from msgspec.structs import replace

pytest.importorskip("numba")

from bots import effort
from bots.arena.table import Table
from bots.island import STRATEGIES
from bots.island.grandmaster import player
from bots.island.grandmaster.hidden import sample_states
from bots.island.grandmaster.judging import Judge
from games.engines.island.actions import AnswerTrade, BuildCity, OfferTrade
from games.engines.island.components.resources import CITY_COST, Cards
from games.engines.island.engine import ENGINE
from games.engines.island.options import IslandOptions
from games.engines.island.rules.building import put_city
from games.engines.island.state import Phase
from games.engines.sight import Decision
from tests.bots.island.asking import ask, kinds, play_turn, sight, town
from tests.games.engines.island.scene import NORTH_COAST, UPPER

ORE = Cards(ore=1)


def hurried(sight, rng):
    return player.decide(replace(sight, effort=effort.LEAST), rng)


@pytest.mark.slow
@pytest.mark.parametrize(("layout", "seats"), [("lagoon", 3), ("large", 6)])
def test_a_seed_gives_the_same_game_on_each_island(layout, seats):
    options = IslandOptions(layout=layout, hand_limit=9, target=8)
    bots = [hurried] + [STRATEGIES["beginner"]] * (seats - 1)
    first, second = (Table(ENGINE, options, bots, seed=1).play().state for _ in range(2))
    assert first == second
    assert first.winner is not None


def test_it_makes_fewer_guesses_under_load(monkeypatch):
    counts = []

    def counted(position, count, rng):
        counts.append(count)
        return sample_states(position, count, rng)

    monkeypatch.setattr(player, "sample_states", counted)
    scene = town()
    scene.give(0, CITY_COST)
    for bot in (player.decide, hurried):
        bot(sight(scene), random.Random(0))
    assert counts == [player.GUESSES, 1]


def test_a_city_raises_its_owners_chance_and_the_chances_add_up():
    scene = town()
    before = Judge([scene.state], random.Random(0)).chances()
    put_city(scene.state, 0, UPPER[7])
    after = Judge([scene.state], random.Random(0)).chances()
    assert after[0] > before[0]
    assert sum(after) == pytest.approx(1)


def test_it_never_ends_a_turn_with_a_city_in_hand():
    # With no ore to come, the network thinks more of the cards than of the city.
    scene = town()
    scene.give(0, CITY_COST)
    assert BuildCity in kinds(play_turn("grandmaster", scene))


@pytest.mark.parametrize("cities", [2, 3])
def test_it_sells_an_ore_at_a_good_price_unless_that_loses_the_game(cities):
    scene = town(target=9)
    scene.city(1, *NORTH_COAST[1:6:2][:cities])
    scene.give(0, ore=1)
    scene.give(1, grain=2, ore=2, wood=1, brick=1, wool=1)
    scene.pass_turn_to(1)
    scene.state.phase, scene.state.rolled = Phase.MAIN, True
    scene.play(OfferTrade(Cards(wood=1, brick=1, wool=1), ORE), seat=1)
    assert (ask("grandmaster", scene).action == AnswerTrade(1, accept=True)) == (cities == 2)


def test_it_puts_only_fair_offers_to_a_person_and_lets_them_rest_after_a_refusal():
    offers = []

    def beside_a_person(sight, rng):
        decision = hurried(replace(sight, people=(1,)), rng)
        if isinstance(offer := decision.action, OfferTrade) and 1 in (offer.to or (1,)):
            offers.append((sight.view.round, offer))
        return decision

    def refuses(sight, rng):
        if sight.view.offers and sight.view.turn != sight.seat:
            return Decision(sight.legal[0])
        return STRATEGIES["beginner"](sight, rng)

    bots = [beside_a_person, refuses, STRATEGIES["beginner"]]
    Table(ENGINE, IslandOptions(), bots, seed=2).play()
    assert offers
    assert all(sum(offer.give.counts) >= sum(offer.get.counts) for _, offer in offers)
    rests = [later - earlier for (earlier, _), (later, _) in pairwise(offers)]
    assert all(rest >= min(8, 2**refusals) for refusals, rest in enumerate(rests))
