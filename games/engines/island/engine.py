"""Island Rivals behind the engine contract."""

from collections.abc import Sequence

from msgspec.structs import replace

from accounts.words import translatable
from games.engines.contract import Engine, Event, OptionField
from games.engines.island import afresh, company, legal, rulebook, standing_orders, views
from games.engines.island.actions import IslandAction
from games.engines.island.components.board import Board
from games.engines.island.components.layouts import CLASSIC, LAYOUTS
from games.engines.island.options import OPTION_FIELDS, IslandOptions
from games.engines.island.rules import scoring, turns
from games.engines.island.state import Phase, State


class IslandEngine(Engine[State, IslandAction, IslandOptions]):
    key = "island"
    title = translatable("Island Rivals")
    version = 1
    min_seats = CLASSIC.seats[0]
    max_seats = CLASSIC.seats[-1]
    stat_labels = scoring.STAT_LABELS
    bot_names = company.BOT_NAMES
    action_type = IslandAction
    options_type = IslandOptions

    set_up = staticmethod(turns.new_game)
    awaited = staticmethod(legal.awaited)
    default = staticmethod(legal.default)
    legal = staticmethod(legal.legal)
    standing_move = staticmethod(standing_orders.standing_move)
    check = staticmethod(rulebook.check)
    apply = staticmethod(rulebook.apply)
    view = staticmethod(views.public_view)
    private_view = staticmethod(views.private_view)
    event_for = staticmethod(views.event_for)
    highlights = staticmethod(company.highlights)
    deal_afresh = staticmethod(afresh.deal_afresh)

    def option_fields(self) -> Sequence[OptionField]:
        return OPTION_FIELDS

    def order_fields(self) -> Sequence[OptionField]:
        return standing_orders.ORDER_FIELDS

    def seats_for(self, options: IslandOptions) -> range:
        return LAYOUTS[options.layout].seats

    def copy(self, state: State) -> State:
        return state.copy()

    def turn_number(self, state: State) -> int:
        return state.turn_number

    def is_needed(self, state: State, seat: int) -> bool:
        return bool(state.players[seat].discard)

    def board(self, state: State) -> Board:
        return state.board

    def scores(self, state: State) -> list[int]:
        return [state.points(seat) for seat in range(len(state.players))]

    def result(self, state: State) -> list[scoring.IslandStanding] | None:
        return scoring.standings(state) if state.phase is Phase.OVER else None

    def progress(self, state: State) -> float:
        lead = max(map(state.public_points, range(len(state.players))))
        return min(lead / state.options.target, 1)

    def is_stalemate(self, state: State) -> bool:
        return state.winner is None

    def cut_short(
        self, state: State, winner: int | None
    ) -> tuple[list[Event], list[scoring.IslandStanding]]:
        return [turns.cut_short(state, winner)], scoring.standings(state)

    def end_by_points(self, state: State) -> tuple[list[Event], list[scoring.IslandStanding]]:
        return [replace(turns.cut_short(state, None), reason="too_long")], scoring.standings(state)


ENGINE = IslandEngine()
