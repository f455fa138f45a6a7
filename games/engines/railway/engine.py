"""Railway Rivals behind the engine contract."""

import copy
from collections.abc import Mapping
from functools import lru_cache

import msgspec

from accounts.words import translatable
from games.engines.chance import Chance
from games.engines.contract import Engine, Event, Malformed
from games.engines.railway import afresh, company, options, rulebook, secrecy, standings, views
from games.engines.railway.actions import RailwayAction
from games.engines.railway.map import Board
from games.engines.railway.options import RailwayOptions, named_board
from games.engines.railway.rules import scoring, turns
from games.engines.railway.rules.set_up import new_game
from games.engines.railway.state import State

MOST_SEATS = 6


class RailwayEngine(Engine[State, RailwayAction, RailwayOptions]):
    key = "railway"
    title = translatable("Railway Rivals")
    version = 1
    min_seats = 2
    max_seats = 5
    stat_labels = standings.STAT_LABELS
    bot_names = company.BOT_NAMES
    action_type = RailwayAction
    options_type = RailwayOptions

    option_fields = staticmethod(options.option_fields)
    awaited = staticmethod(rulebook.awaited)
    legal = staticmethod(rulebook.legal)
    default = staticmethod(rulebook.default)
    check = staticmethod(rulebook.check)
    alternatives = staticmethod(rulebook.alternatives)
    apply = staticmethod(rulebook.apply)
    view = staticmethod(views.view)
    private_view = staticmethod(views.private_view)
    event_for = staticmethod(secrecy.event_for)
    highlights = staticmethod(company.highlights)
    deal_afresh = staticmethod(afresh.deal_afresh)

    _board: Board | None = None
    """One game's engine plays on this, whatever map the options name, and reads no file."""

    def read_options(self, data: Mapping[str, object]) -> RailwayOptions:
        chosen = super().read_options(data)
        self.board_for(chosen)
        return chosen

    def board_for(self, options: RailwayOptions) -> Board:
        return self._board or named_board(options)

    def seats_for(self, options: RailwayOptions) -> range:
        try:
            fewest, most = self.board_for(options).seats
        except Malformed:
            # Its file has gone. The lobby can't start, and until then nobody need lose a seat.
            fewest, most = self.min_seats, MOST_SEATS
        return range(fewest, most + 1)

    def for_game(self, version: int, board: str | None) -> "RailwayEngine":
        return self if board is None else _playing_on(self, board)

    def set_up(self, options: RailwayOptions, seats: int, chance: Chance) -> State:
        return new_game(self.board_for(options), options.mode, seats, chance)

    def copy(self, state: State) -> State:
        return state.copy()

    def turn_number(self, state: State) -> int:
        return state.turn_number

    def board(self, state: State) -> Board:
        return state.track.board

    def scores(self, state: State) -> list[int]:
        return [scoring.raw_score(state, player) for player in state.players]

    def result(self, state: State) -> list[standings.RailwayStanding] | None:
        return standings.standings(state) if state.phase == "over" else None

    def progress(self, state: State) -> float:
        rules, players = state.track.rules, state.players
        built = 1 - min(player.trains for player in players) / rules.trains
        scored = max(self.scores(state)) / rules.target if state.mode == "race" else 0
        return min(max(built, scored), 1)

    def is_stalemate(self, state: State) -> bool:
        return state.end_reason == "stalemate"

    def cut_short(
        self, state: State, winner: int | None
    ) -> tuple[list[Event], list[standings.RailwayStanding]]:
        events = turns.cut_short(state, "abandoned" if winner is None else "claimed")
        return events, standings.standings(state)

    def end_by_points(self, state: State) -> tuple[list[Event], list[standings.RailwayStanding]]:
        return turns.cut_short(state, "too_long"), standings.standings(state)


@lru_cache(maxsize=32)
def _playing_on(engine: RailwayEngine, board: str) -> RailwayEngine:
    bound = copy.copy(engine)
    bound._board = msgspec.json.decode(board, type=Board)
    return bound


ENGINE = RailwayEngine()
