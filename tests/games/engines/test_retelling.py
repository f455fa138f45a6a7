"""A game dealt afresh is a whole, legal game, that one seat can't tell from the first."""

import random

import pytest

from games.conformance.random_games import random_game, seeds
from games.engines.catalog import engines
from games.engines.chance import RandomChance, ScriptedChance
from games.engines.island.actions import MoveRobber
from games.engines.retelling import Retelling, Step
from tests.games.engines.conformance.kits import kit_for

MOST_MOVES = 500


def told(game, moves, viewer):
    made = (Step(move.seat, move.action, move.outcomes) for move in game.moves[:moves])
    steps = [Step(0, None, game.deal), *made]
    return Retelling(game.engine, game.options, game.seats, steps, viewer)


def afresh(game, moves, viewer, seed=0):
    retelling = told(game, moves, viewer)
    game.engine.deal_afresh(retelling, RandomChance(random.Random(seed)))
    return retelling


def at_a_table_of(key, seats):
    kit = kit_for(key)
    return next(game for seed in seeds(kit) if (game := random_game(kit, seed)).seats == seats)


@pytest.mark.parametrize("key", sorted(engines()))
def test_the_seat_is_shown_just_what_it_was_at_every_move(key):
    kit, rng = kit_for(key), random.Random(1)
    for seed in seeds(kit):
        game, engine = random_game(kit, seed), kit.engine
        viewer, moves = rng.randrange(game.seats), rng.randrange(min(len(game.moves), MOST_MOVES))
        deal, *steps = afresh(game, moves, viewer, seed).steps

        state = engine.set_up(game.options, game.seats, ScriptedChance(deal.outcomes))
        for step, move in zip(steps, game.moves[:moves], strict=True):
            assert game.shown(state, viewer) == game.shown(move.before, viewer)
            engine.check(state, step.seat, step.action)
            events = engine.apply(state, step.seat, step.action, ScriptedChance(step.outcomes))
            assert engine.events_for(events, viewer) == engine.events_for(move.events, viewer)
        kit.assert_conserved(state)


@pytest.mark.parametrize("moves", [0, 40, 120])
@pytest.mark.parametrize("secret", ["hand", "tickets"])
def test_a_rivals_cards_and_tickets_differ_from_one_try_to_the_next(moves, secret):
    game = at_a_table_of("railway", 3)
    rivals = [afresh(game, moves, 0, seed).state.players[1:] for seed in range(4)]
    held = "offered" if secret == "tickets" and not moves else secret
    assert len({repr([getattr(rival, held) for rival in each]) for each in rivals}) > 1


def test_a_rivals_development_cards_are_drawn_again():
    game = at_a_table_of("island", 4)
    moves = next(n for n, move in enumerate(game.moves) if any(move.before.players[1].dev_cards))
    held = {tuple(afresh(game, moves, 0, seed).state.players[1].dev_cards) for seed in range(8)}
    assert len(held) > 1


def test_a_theft_between_rivals_is_made_again_and_one_from_the_seat_is_not():
    game = at_a_table_of("island", 4)
    at, theft = next(
        (seq, move)
        for seq, move in enumerate(game.moves, 1)
        if isinstance(move.action, MoveRobber)
        and move.outcomes
        and sum(map(bool, move.before.players[move.action.victim].hand)) > 1
    )
    onlooker = min({0, 1, 2} - {theft.seat, theft.action.victim})

    def stolen(viewer):
        return {afresh(game, at, viewer, seed).steps[at].outcomes[0] for seed in range(8)}

    assert len(stolen(onlooker)) > 1
    assert stolen(theft.action.victim) == set(theft.outcomes)


def test_a_proposal_that_the_seat_would_notice_is_not_taken():
    retelling = told(at_a_table_of("railway", 3), 30, viewer=0)
    deal, before = retelling.steps[0], list(retelling.steps)
    (name, card), *rest = deal.outcomes

    retelling.attempt(lambda: {0: deal._replace(outcomes=[(name, (card + 1) % 8), *rest])})

    assert retelling.steps == before
