"""Whether a game is played for ratings, and by whom. That is settled as it starts."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

import msgspec
from django.conf import settings

from accounts.identity import Person
from accounts.words import translatable
from games.rooms.state.setup.options import RoomOptions

Unrated = Literal[
    "friendly",
    "hints",
    "bots",
    "too_few",
    "guest",
    "given_up",
    "stalemate",
    "no_move",
    "left_early",
    "kicked",
    "no_rival",
    "called",
]

WHY_UNRATED: Mapping[str, str] = {
    "friendly": translatable("The host chose a friendly game."),
    "hints": translatable("Hints were allowed for everyone."),
    "bots": translatable("A game with bots is not rated."),
    "too_few": translatable("It takes two players who can hold a rating."),
    "guest": translatable("Only those who sign in before the start are rated."),
    "given_up": translatable("The game was given up before everyone had had five turns."),
    "stalemate": translatable("The game ended in a stalemate."),
    "no_move": translatable("They made no move of their own."),
    "left_early": translatable("They went before everyone had had five turns."),
    "kicked": translatable("The host removed them while they were playing."),
    "no_rival": translatable("No rated rival played the game out."),
    "called": translatable("It was ended early, by the scores as they stood."),
}

Accounts = Mapping[int, int | None]
"""For each player in a log, whose rating they play for. None if they can't hold one."""


class Stakes(msgspec.Struct, frozen=True):
    """Why the game, and each of its seats, is not rated. None where it is. These are stored."""

    game: Unrated | None
    seats: tuple[Unrated | None, ...]

    @classmethod
    def none(cls, why: Unrated, seats: int) -> "Stakes":
        return cls(why, (why,) * seats)


def may_hold_rating(person: Person) -> bool:
    return not person.erased and (person.signed_in or not settings.DISCORD_SIGN_IN)


def accounts_of(players: Iterable[int], people: Mapping[int, Person]) -> Accounts:
    return {each: people[each].id if may_hold_rating(people[each]) else None for each in players}


def ruled_out(options: RoomOptions, *, bots: bool) -> Unrated | None:
    """What leaves a table unrated, whoever else sits down at it."""
    if options.friendly:
        return "friendly"
    if options.hints:
        return "hints"
    return "bots" if bots else None


def stakes_of(options: RoomOptions, players: Sequence[int | None], accounts: Accounts) -> Stakes:
    """`players` has None for a bot. Someone whom `accounts` leaves out plays for themselves."""
    if why := ruled_out(options, bots=None in players):
        return Stakes.none(why, len(players))
    holders = [player and accounts.get(player, player) for player in players]
    if len(set(holders) - {None}) < 2:
        return Stakes.none("too_few", len(players))
    return Stakes(None, tuple(None if holder else "guest" for holder in holders))
