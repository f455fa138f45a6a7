"""From a finished game's row to its record and its ratings, exactly once, in any process."""

import logging
import time

import msgspec
from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction

from accounts.models import Player
from accounts.refusals import Refusal
from games.engines.contract import Standing
from games.models import Game, Record, SeatRecord
from games.records import counting, ratings
from games.records.labels import number_namesakes
from games.rooms.entries import Seat
from games.rooms.replay import Replay

logger = logging.getLogger(__name__)

MOST_AT_ONCE = 20
RETRY_SECONDS = 60

_retry_at: dict[str, float] = {}


def record_pending() -> None:
    """The oldest first. One that fails is logged and tried later, and holds up no other."""
    now = time.monotonic()
    resting = [game_id for game_id, moment in list(_retry_at.items()) if moment > now]
    pending = Game.objects.filter(recorded=False).exclude(pk__in=resting)
    for game_id in pending.order_by("finished_at").values_list("pk", flat=True)[:MOST_AT_ONCE]:
        try:
            record(Game.objects.get(pk=game_id))
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("Game %s could not be recorded. It will be tried again.", game_id)
            _retry_at[game_id] = now + RETRY_SECONDS


def record_of(game_id: str) -> Record:
    """Made now if need be, so that whoever has just finished needn't wait for the background."""
    if game := Game.objects.filter(pk=game_id, recorded=False).first():
        record(game)
    if found := Record.objects.filter(source=game_id).first():
        return found
    raise Refusal("not_found", "There is no finished game at this address.")


def record(game: Game) -> None:
    made, seats = _assess(game)
    number_namesakes(made, seats)
    with transaction.atomic():
        ratings.lock(game.game)
        if not Game.objects.filter(pk=game.pk, recorded=False).update(recorded=True):
            return
        made.save()
        ratings.apply(game.game, seats)
        SeatRecord.objects.bulk_create(seats)


def _assess(game: Game) -> tuple[Record, list[SeatRecord]]:
    seats = msgspec.convert(game.seats, list[Seat])
    standings = msgspec.convert(game.result, list[Standing])
    moves = [frame.move for frame in Replay.unpack(game.replay).moves]
    forfeited = counting.forfeits(seats, moves)
    made = Record(
        source_id=game.pk,
        game=game.game,
        listed=game.listed,
        hints=game.hints,
        exclusion=counting.exclusion(seats, forfeited),
        moves=len(moves),
        watchdog_moves=sum(move.by == "watchdog" for move in moves),
        finished_at=game.finished_at,
    )
    places = [standing.place for standing in standings]
    if made.counts:
        places = counting.places(places, forfeited)
    ids = [seat.player for seat in seats if seat.player]
    players: dict[int | None, Player] = Player.objects.select_related("merged_into").in_bulk(ids)
    return made, [
        SeatRecord(
            record=made,
            seat=standing.seat,
            player=players.get(seat.player),
            bot=seat.bot or "",
            bot_number=seat.number,
            place=place,
            forfeited=out,
            score=standing.score,
            stats=standing.stats,
            rated=made.counts and not made.hints and _may_be_rated(players[seat.player].current),
        )
        for seat, standing, place, out in zip(seats, standings, places, forfeited, strict=True)
    ]


def _may_be_rated(player: Player) -> bool:
    return not player.erased and (player.signed_in or not settings.DISCORD_SIGN_IN)
