"""What every engine promises, checked on random play. Secrecy is in `secrecy.py`."""

import copy
import pickle
import random
import typing
from itertools import pairwise

import msgspec
import pytest
from hypothesis.strategies import DataObject

from games.conformance.kit import Kit
from games.conformance.random_games import Move, RandomGame
from games.conformance.suite import Suite, some_actions
from games.engines.chance import RandomChance, ScriptedChance
from games.engines.contract import Malformed
from games.engines.sight import Sight


class RulesSuite(Suite):
    def test_games_end_with_a_standing_for_each_seat(self, kit: Kit) -> None:
        for game in self.games(kit):
            engine, state = game.engine, game.state
            standings = engine.result(state) or ()
            assert all(engine.result(move.before) is None for move in game.moves)
            assert not engine.awaited(state)
            assert not any(engine.legal(state, seat) for seat in range(game.seats))
            assert [standing.seat for standing in standings] == list(range(game.seats))
            for standing in standings:
                assert standing.place == 1 + sum(each.place < standing.place for each in standings)
                assert standing.stats.keys() == engine.stat_labels.keys()
            assert msgspec.json.decode(msgspec.json.encode(standings))[0]["seat"] == 0

    def test_random_play_makes_every_kind_of_move(self, kit: Kit) -> None:
        made = {type(move.action) for game in self.games(kit) for move in game.moves}
        assert made == set(typing.get_args(kit.engine.action_type) or [kit.engine.action_type])

    def test_pieces_are_conserved(self, kit: Kit) -> None:
        for game in self.games(kit):
            for move in game.moves:
                kit.assert_conserved(move.before)
            kit.assert_conserved(game.state)

    def test_turns_are_numbered_one_by_one(self, kit: Kit) -> None:
        for game in self.games(kit):
            numbers = [game.engine.turn_number(move.before) for move in game.moves]
            assert {b - a for a, b in pairwise(numbers)} - {0} == {1}

    def test_stored_moves_replay_to_the_same_events_and_state(self, kit: Kit) -> None:
        for game in self.games(kit):
            board = msgspec.json.encode(game.engine.board(game.state)).decode()
            engine = game.engine.for_game(game.engine.version, board)
            options = engine.read_options(msgspec.to_builtins(game.options))
            state = engine.set_up(options, game.seats, ScriptedChance(game.deal))
            for move in game.moves:
                action = engine.read_action(msgspec.json.decode(msgspec.json.encode(move.action)))
                chance = ScriptedChance(move.outcomes)
                assert engine.apply(state, move.seat, action, chance) == move.events
                assert not chance.left
            assert state == game.state

    def test_exactly_the_awaited_seats_have_actions_and_a_default_among_them(
        self, kit: Kit
    ) -> None:
        def check(game: RandomGame, move: Move, data: DataObject) -> None:
            engine, state = game.engine, move.before
            for seat in range(game.seats):
                legal = engine.legal(state, seat)
                assert bool(legal) == (seat in engine.awaited(state))
                assert not legal or engine.default(state, seat) in legal
                assert len({msgspec.json.encode(action) for action in legal}) == len(legal)

        self.at_positions(kit, 60, check)

    def test_each_listed_action_and_other_payment_is_accepted(self, kit: Kit) -> None:
        def check(game: RandomGame, move: Move, data: DataObject) -> None:
            engine, state, seat = game.engine, move.before, move.seat
            engine.check(state, seat, move.action)
            rng = random.Random(0)
            for listed in engine.legal(state, seat):
                others = engine.alternatives(state, seat, listed)
                assert listed not in others
                for action in [listed, *others]:
                    engine.check(state, seat, action)
                after = engine.copy(state)
                engine.apply(after, seat, rng.choice([listed, *others]), RandomChance(rng))
                kit.assert_conserved(after)

        self.at_positions(kit, 60, check)

    def test_any_action_is_refused_with_a_reason_and_no_change_or_else_is_sound(
        self, kit: Kit
    ) -> None:
        def check(game: RandomGame, move: Move, data: DataObject) -> None:
            engine, state = game.engine, game.engine.copy(move.before)
            for action in some_actions(kit, data, 4):
                for seat in range(game.seats):
                    reason = game.refusal(state, seat, action)
                    assert state == move.before
                    if reason is None:
                        after = engine.copy(state)
                        engine.apply(after, seat, action, RandomChance(random.Random(0)))
                        kit.assert_conserved(after)
                    else:
                        assert reason[0].isupper()
                        assert reason[-1] in ".!"

        self.at_positions(kit, 100, check)

    def test_a_move_changes_neither_a_copy_nor_what_was_shown_before(self, kit: Kit) -> None:
        def check(game: RandomGame, move: Move, data: DataObject) -> None:
            def everything_shown(state: object) -> list[object]:
                return [game.shown(state, viewer)[1:] for viewer in game.viewers]

            state = game.engine.copy(move.before)
            original = copy.deepcopy(everything_shown(move.before))
            shown = everything_shown(state)
            game.engine.apply(state, move.seat, move.action, ScriptedChance(move.outcomes))
            assert shown == everything_shown(move.before) == original

        self.at_positions(kit, 30, check)

    def test_what_a_seat_is_shown_can_be_sent_to_a_page_and_to_a_bot(self, kit: Kit) -> None:
        def check(game: RandomGame, move: Move, data: DataObject) -> None:
            events = game.engine.events_for(move.events, move.seat)
            sight = Sight.of(game.engine, game.options, move.before, move.seat, events)
            assert msgspec.json.decode(msgspec.json.encode(sight))["seat"] == move.seat
            assert pickle.loads(pickle.dumps(sight)) == sight

        self.at_positions(kit, 30, check)

    def test_a_game_can_be_claimed_or_abandoned_at_any_point(self, kit: Kit) -> None:
        def check(game: RandomGame, move: Move, data: DataObject) -> None:
            engine = game.engine
            for winner in (move.seat, None):
                _, standings = engine.cut_short(engine.copy(move.before), winner)
                assert [standing.seat for standing in standings] == list(range(game.seats))
                assert all(each.stats.keys() == engine.stat_labels.keys() for each in standings)

        self.at_positions(kit, 30, check)

    def test_a_game_can_end_by_points_at_any_point(self, kit: Kit) -> None:
        def check(game: RandomGame, move: Move, data: DataObject) -> None:
            _, standings = game.engine.end_by_points(game.engine.copy(move.before))
            assert [standing.seat for standing in standings] == list(range(game.seats))
            assert max(standings, key=lambda each: (each.score, -each.place)).place == 1

        self.at_positions(kit, 30, check)

    def test_what_is_not_an_action_is_malformed(self, kit: Kit) -> None:
        for sent in (None, 7, "pass", ["pass"], {"type": "no_such_move"}, {"type": 3}):
            with pytest.raises(Malformed):
                kit.engine.read_action(sent)
        # Where there is only one kind of action, its type may be left out.
        if typing.get_args(kit.engine.action_type):
            with pytest.raises(Malformed):
                kit.engine.read_action({})

    def test_each_offered_option_is_accepted_and_others_are_malformed(self, kit: Kit) -> None:
        engine = kit.engine
        for field in engine.option_fields():
            values = [choice.value for choice in field.choices]
            assert getattr(engine.read_options({}), field.name) in values
            for value in values:
                assert getattr(engine.read_options({field.name: value}), field.name) == value
            with pytest.raises(Malformed):
                engine.read_options({field.name: "no such choice"})
        with pytest.raises(Malformed):
            engine.read_options({"no_such_option": 1})
