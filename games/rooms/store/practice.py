"""Opening a practice room: a finished game's first moves, with one seat's secrets dealt afresh."""

import secrets
from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec.structs import replace

from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import say
from games.engines.catalog import engines
from games.engines.chance import Chance
from games.engines.retelling import Retelling, Step
from games.models import Game, Room
from games.rooms.bots import Bots
from games.rooms.rules.bot_names import named
from games.rooms.state import entries
from games.rooms.state.entries import Entry, Moved, Seat, Started
from games.rooms.state.playing.running_game import RunningGame
from games.rooms.state.setup.options import RoomOptions, Setup
from games.rooms.state.setup.stakes import Stakes
from games.rooms.state.table import Table, with_bot
from games.rooms.store.positions import MovesLost, entries_of
from games.rooms.store.rooms import store_own_room

Index = Annotated[int, msgspec.Meta(ge=0)]


class Origin(msgspec.Struct, frozen=True):
    game: Annotated[str, msgspec.Meta(pattern="^[0-9A-Za-z_-]{1,32}$")]
    seq: Index
    seat: Index


def open_practice(
    player: int, source: Game, origin: Origin, bots: Bots, chance: Chance, address: str = ""
) -> Room:
    started, moves = _up_to(source, origin)
    dealt = RunningGame(started, 0)
    engine, options, count = dealt.engine, dealt.options, len(started.seats)
    steps = [Step(move.seat, engine.read_action(move.action), move.chance) for move in moves]
    game = Retelling(engine, options, count, [Step(0, None, started.chance), *steps], origin.seat)
    engine.deal_afresh(game, chance)
    deal, *steps = game.steps

    # From the game's own board, since its map's file may have changed or gone.
    allowed, chosen = engine.seats_for(options), msgspec.to_builtins(options)
    setup = Setup(source.game, "private", chosen, RoomOptions(), (allowed[0], allowed[-1]))
    started = replace(
        started,
        game_id=secrets.token_hex(12),
        options=chosen,
        seats=_seats(started.seats, origin.seat, player, source.game, bots),
        chance=list(deal.outcomes),
        stakes=Stakes.none("bots", count),
        board=started.board if engine.board_for(options) else None,
        practice=True,
    )
    opened, own_name = entries.Opened(player, setup), Player.objects.get(pk=player).name
    made: list[Entry] = [opened, *named(Table.opened(opened), [started], [own_name])]
    for seat, action, outcomes in steps:
        by: entries.Mover = "player" if seat == origin.seat else "bot"
        made.append(Moved(seat, msgspec.to_builtins(action), list(outcomes), by))
    return store_own_room(player, made, address)


def _up_to(source: Game, origin: Origin) -> tuple[Started, Sequence[Moved]]:
    if source.game not in engines():
        raise Refusal("illegal", say("practice.game_gone", "This site no longer has that game."))
    try:
        started, moves = entries_of(source)
    except MovesLost as error:
        why = say("practice.moves_lost", "Only the replay of that game was kept, not its moves.")
        raise Refusal("illegal", why) from error
    if origin.seat >= len(started.seats):
        raise Refusal("malformed", say("practice.no_such_seat", "That game had no such seat."))
    if origin.seq > len(moves):
        raise Refusal("malformed", say("practice.no_such_move", "That game had no such move."))
    if origin.seq == len(moves):
        why = say("practice.already_over", "The game was over by then. Choose an earlier move.")
        raise Refusal("illegal", why)
    return started, moves[: origin.seq]


def _seats(were: Sequence[Seat], own: int, player: int, game: str, bots: Bots) -> tuple[Seat, ...]:
    """Each keeps its colour, and a bot its level if the site still offers that."""
    kept = {
        at: seat for at, seat in enumerate(were) if at != own and seat.bot in bots.levels(game)
    } | {own: Seat(player, color=were[own].color)}
    for at, seat in enumerate(were):
        if at not in kept:
            *_, bot = with_bot(tuple(kept.values()), bots.adviser(game))
            kept[at] = replace(bot, color=seat.color)
    return tuple(kept[at] for at in range(len(were)))
