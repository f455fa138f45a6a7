"""A game with next to no rules, and 3 KB for each player to see. ../peer has its twin."""

from collections.abc import Sequence
from typing import ClassVar

import msgspec

from games.engines.chance import Chance
from games.engines.contract import (
    Action,
    Engine,
    Event,
    IllegalAction,
    OptionField,
    Options,
    Standing,
)


class Mark(Action, frozen=True): ...


class Cell(msgspec.Struct, frozen=True):
    id: int
    owner: int
    value: int = 0


class Hand(msgspec.Struct):
    hand: list[Cell]


class View(msgspec.Struct):
    count: int
    cells: list[Cell]


class State(View):
    hands: list[Hand]


class Trivial(Engine[State, Mark, Options]):
    key = "trivial"
    title = "Trivial"
    version = 1
    min_seats = max_seats = 4
    stat_labels: ClassVar[dict[str, str]] = {}
    action_type = Mark
    options_type = Options

    def option_fields(self) -> Sequence[OptionField]:
        return ()

    def set_up(self, options: Options, seats: int, chance: Chance) -> State:
        hands = [Hand([Cell(n, seat) for n in range(33)]) for seat in range(seats)]
        return State(0, [Cell(n, 0) for n in range(66)], hands)

    def copy(self, state: State) -> State:
        return State(state.count, state.cells.copy(), state.hands)

    def turn_number(self, state: State) -> int:
        return state.count

    def awaited(self, state: State) -> Sequence[int]:
        return (state.count % self.max_seats,)

    def legal(self, state: State, seat: int) -> Sequence[Mark]:
        return [Mark()] if seat in self.awaited(state) else []

    def default(self, state: State, seat: int) -> Mark:
        return Mark()

    def check(self, state: State, seat: int, action: Mark) -> None:
        if seat not in self.awaited(state):
            raise IllegalAction("It is not your turn.")

    def apply(self, state: State, seat: int, action: Mark, chance: Chance) -> Sequence[Event]:
        state.count += 1
        index = state.count % len(state.cells)
        state.cells[index] = Cell(index, seat, state.count % 10)
        return ()

    def board(self, state: State) -> msgspec.Struct:
        return Options()

    def view(self, state: State) -> View:
        return View(state.count, state.cells.copy())

    def private_view(self, state: State, seat: int) -> Hand:
        return state.hands[seat]

    def event_for(self, event: Event, seat: int | None) -> Event:
        return event

    def scores(self, state: State) -> Sequence[int]:
        return [0] * self.max_seats

    def result(self, state: State) -> Sequence[Standing] | None:
        return None
