"""The rules."""

from collections.abc import Sequence
from copy import deepcopy
from typing import ClassVar, Literal

from msgspec import Struct

from games.engines.chance import Chance
from games.engines.contract import (
    Action,
    Choice,
    Engine,
    Event,
    IllegalAction,
    OptionField,
    Options,
    Standing,
)

CARDS = range(1, 41)


class HighCardOptions(Options, frozen=True):
    cards: Literal[3, 7] = 3


class Lay(Action, frozen=True):
    card: int


class Laid(Event, frozen=True):
    seat: int
    card: int


class TrickTaken(Event, frozen=True):
    seat: int


class State(Struct):
    hands: list[list[int]]
    tricks: list[int]
    laid: list[Laid] = []
    turn: int = 0
    turn_number: int = 0


class Board(Struct):
    highest: int


class View(Struct):
    laid: list[int]
    tricks: list[int]
    cards: list[int]


class Me(Struct):
    hand: list[int]


class HighCard(Engine[State, Lay, HighCardOptions]):
    key = "high_card"
    title = "High Card"
    version = 1
    min_seats = 2
    max_seats = 5
    stat_labels: ClassVar[dict[str, str]] = {"tricks": "Tricks taken"}
    action_type = Lay
    options_type = HighCardOptions

    def option_fields(self) -> Sequence[OptionField]:
        choices = (Choice(3, "Three"), Choice(7, "Seven"))
        return [OptionField("cards", "Cards each", "More cards make a longer game.", choices)]

    def set_up(self, options: HighCardOptions, seats: int, chance: Chance) -> State:
        deck = list(CARDS)
        hands: list[list[int]] = [[] for _ in range(seats)]
        for hand in hands * options.cards:
            hand.append(chance.choose("card", deck))
            deck.remove(hand[-1])
        return State([sorted(hand) for hand in hands], [0] * seats)

    def copy(self, state: State) -> State:
        return deepcopy(state)

    def turn_number(self, state: State) -> int:
        return state.turn_number

    def awaited(self, state: State) -> list[int]:
        return [state.turn] if state.hands[state.turn] else []

    def legal(self, state: State, seat: int) -> list[Lay]:
        return [Lay(card) for card in state.hands[seat]] if seat == state.turn else []

    def default(self, state: State, seat: int) -> Lay:
        return Lay(min(state.hands[seat]))

    def check(self, state: State, seat: int, action: Lay) -> None:
        if seat not in self.awaited(state):
            raise IllegalAction("It's not your turn.")
        if action.card not in state.hands[seat]:
            raise IllegalAction("You don't hold that card.")

    def apply(self, state: State, seat: int, action: Lay, chance: Chance) -> list[Event]:
        laid = Laid(seat, action.card)
        state.hands[seat].remove(action.card)
        state.laid.append(laid)
        state.turn_number += 1
        if len(state.laid) < len(state.hands):
            state.turn = (seat + 1) % len(state.hands)
            return [laid]
        state.turn = max(state.laid, key=lambda each: each.card).seat
        state.tricks[state.turn] += 1
        state.laid = []
        return [laid, TrickTaken(state.turn)]

    def board(self, state: State) -> Board:
        return Board(max(CARDS))

    def view(self, state: State) -> View:
        laid = [each.card for each in state.laid]
        return View(laid, list(state.tricks), [len(hand) for hand in state.hands])

    def private_view(self, state: State, seat: int) -> Me:
        return Me(list(state.hands[seat]))

    def event_for(self, event: Event, seat: int | None) -> Event:
        return event

    def scores(self, state: State) -> list[int]:
        return list(state.tricks)

    def result(self, state: State) -> list[Standing] | None:
        if self.awaited(state):
            return None
        return [
            Standing(seat, 1 + sum(other > own for other in state.tricks), own, {"tricks": own})
            for seat, own in enumerate(state.tricks)
        ]


ENGINE = HighCard()
