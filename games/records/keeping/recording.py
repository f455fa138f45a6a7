"""From a finished game's row to its record and its ratings, exactly once, in any process."""

import logging
import time
from collections.abc import Sequence

import msgspec
from django.db import InterfaceError, OperationalError, transaction

from accounts.identity import Person
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import say
from games.engines.contract import Standing
from games.models import Game, Record, SeatRecord
from games.records.keeping import counting, ratings
from games.records.keeping.labels import number_namesakes
from games.rooms.state.entries import Seat, Verdict
from games.rooms.state.finished.replay_reader import ReplayReader
from games.rooms.state.setup.stakes import may_hold_rating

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
    records = Record.objects.filter(source=game_id)
    # Asking the game's own row first would have SQLite read through its whole replay.
    if found := records.first():
        return found
    if game := Game.objects.filter(pk=game_id, recorded=False).first():
        record(game)
    if found := records.first():
        return found
    raise Refusal(
        "not_found", say("records.no_such_game", "There is no finished game at this address.")
    )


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
    moves = [frame.move for frame in ReplayReader(game.replay).moves()]
    forfeited = counting.forfeits(seats, moves)
    made = Record(
        source_id=game.pk,
        game=game.game,
        listed=game.listed,
        hints=game.hints,
        exclusion=counting.exclusion_of(game, forfeited),
        moves=len(moves),
        watchdog_moves=sum(move.by == "watchdog" for move in moves),
        finished_at=game.finished_at,
    )
    ids = [seat.player for seat in seats if seat.player]
    players: dict[int | None, Player] = Player.objects.select_related("merged_into").in_bulk(ids)
    verdict = msgspec.convert(game.verdict, Verdict | None)
    if verdict and made.counts and len({player.current for player in players.values()}) < 2:
        made.exclusion = Record.Exclusion.DESERTED
    places = [standing.place for standing in standings]
    if made.counts or (verdict and not verdict.game and not all(forfeited)):
        places = counting.places(places, forfeited)
    rows = [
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
        )
        for seat, standing, place, out in zip(seats, standings, places, forfeited, strict=True)
    ]
    if verdict:
        _follow(verdict, made, rows)
    else:
        _follow_the_stats(made, rows)
    return made, rows


def _follow(verdict: Verdict, made: Record, rows: Sequence[SeatRecord]) -> None:
    made.why_unrated = verdict.game or ""
    for row in rows:
        row.why_unrated = verdict.seats[row.seat] or ""
        # Someone whom the host kicked has no result, but the host's is against their rating.
        against = [results[row.seat] for results in verdict.results]
        row.rated = not row.why_unrated or any(result is not None for result in against)
        row.results = list(verdict.results[row.seat]) if row.rated else None


def _follow_the_stats(made: Record, rows: Sequence[SeatRecord]) -> None:
    """A game that started before ratings had a rule of their own is rated if it counts."""
    for row in rows:
        holds = row.player is not None and may_hold_rating(Person.of(row.player))
        row.rated = made.counts and not made.hints and holds
