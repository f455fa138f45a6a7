"""A game in progress. Whatever changes seldom is immutable, so that a copy can share it."""

from copy import copy
from enum import StrEnum, auto
from typing import Literal

import msgspec

from games.engines.island.components.board import BANK_RATE, CITIES, ROADS, SETTLEMENTS, Board
from games.engines.island.components.dev_cards import VICTORY_POINT
from games.engines.island.components.geometry import Geometry
from games.engines.island.components.resources import Cards, Resource
from games.engines.island.options import IslandOptions
from games.engines.masks import Mask

AWARD_POINTS = 2
NONE_OF_EACH = (0,) * 5


class Phase(StrEnum):
    SET_UP_SETTLEMENT = auto()
    SET_UP_ROAD = auto()
    ROLL = auto()
    DISCARD = auto()
    ROBBER = auto()
    FREE_ROADS = auto()
    MAIN = auto()
    OVER = auto()


class Placed(msgspec.Struct, frozen=True):
    seat: int
    piece: Literal["road", "settlement", "city"]
    at: int


class Answer(msgspec.Struct, frozen=True, omit_defaults=True):
    """`give` and `get` are from the side of the seat that answered."""

    seat: int
    reply: Literal["accept", "decline", "counter", "failed"]
    give: Cards
    get: Cards
    retracted: bool = False

    @property
    def willing(self) -> bool:
        return self.reply in ("accept", "counter")


class Offer(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    give: Cards
    get: Cards
    answers: tuple[Answer, ...]
    waiting: tuple[int, ...]
    to: tuple[int, ...] | None = None
    any_card: bool = False

    def answer_of(self, seat: int) -> Answer | None:
        return next((answer for answer in self.answers if answer.seat == seat), None)


class Tally(msgspec.Struct):
    """Counts kept for the results. No rule reads them."""

    dev_cards_played: int = 0
    bank_trades: int = 0
    player_trades: int = 0
    resources_stolen: int = 0
    resources_lost: int = 0
    resources_discarded: int = 0
    resources_blocked: int = 0


class Player(msgspec.Struct):
    hand: list[int] = msgspec.field(default_factory=lambda: [0] * 5)
    dev_cards: list[int] = msgspec.field(default_factory=lambda: [0] * 5)
    roads: Mask = 0
    road_ends: Mask = 0
    settlements: Mask = 0
    cities: Mask = 0
    rates: tuple[int, ...] = (BANK_RATE,) * 5
    knights: int = 0
    road_length: int = 0
    discard: int = 0
    production: list[int] = msgspec.field(default_factory=lambda: [0] * 5)
    tally: Tally = msgspec.field(default_factory=Tally)

    @property
    def buildings(self) -> Mask:
        return self.settlements | self.cities

    @property
    def roads_left(self) -> int:
        return ROADS - self.roads.bit_count()

    @property
    def settlements_left(self) -> int:
        return SETTLEMENTS - self.settlements.bit_count()

    @property
    def cities_left(self) -> int:
        return CITIES - self.cities.bit_count()

    def copy(self) -> "Player":
        return msgspec.structs.replace(
            self,
            hand=self.hand.copy(),
            dev_cards=self.dev_cards.copy(),
            production=self.production.copy(),
            tally=copy(self.tally),
        )


class State(msgspec.Struct):
    options: IslandOptions
    board: Board
    geometry: Geometry
    producers: tuple[tuple[tuple[int, Resource], ...], ...]
    """For each total of the dice, the hexes that bear it, each with its resource."""
    players: list[Player]
    robber: int
    bank: list[int]
    deck: list[int]
    uncrowded: Mask
    """The vertices with no building on or next to them."""

    roads: Mask = 0
    buildings: Mask = 0
    latest: Placed | None = None
    longest_road: int | None = None
    largest_army: int | None = None

    turn: int = 0
    turn_number: int = 1
    round: int = 0
    phase: Phase = Phase.SET_UP_SETTLEMENT
    winner: int | None = None

    dice: tuple[int, int] | None = None
    rolls: list[int] = msgspec.field(default_factory=lambda: [0] * 11)
    dice_deck: tuple[int, ...] = ()
    next_offer: int = 1

    # These last for one turn.
    short_turn: bool = False
    rolled: bool = False
    """True all through a short turn, which has no roll to wait for."""
    card_played: bool = False
    new_dev_cards: tuple[int, ...] = NONE_OF_EACH
    free_roads: int = 0
    offers: tuple[Offer, ...] = ()
    offers_made: int = 0

    def copy(self) -> "State":
        return msgspec.structs.replace(
            self,
            players=[player.copy() for player in self.players],
            bank=self.bank.copy(),
            deck=self.deck.copy(),
            rolls=self.rolls.copy(),
        )

    def public_points(self, seat: int) -> int:
        player = self.players[seat]
        awards = (self.longest_road == seat) + (self.largest_army == seat)
        buildings = player.settlements.bit_count() + 2 * player.cities.bit_count()
        return buildings + AWARD_POINTS * awards

    def points(self, seat: int) -> int:
        return self.public_points(seat) + self.players[seat].dev_cards[VICTORY_POINT]

    def resume_turn(self) -> None:
        """Go back to where the turn was before the robber or a card broke into it."""
        self.phase = Phase.MAIN if self.rolled else Phase.ROLL
