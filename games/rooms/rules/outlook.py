"""What is at stake at a table as things stand, for its screens and for judging its commands."""

from collections.abc import Container

from games.rooms.state.playing.conduct import Conduct
from games.rooms.state.setup.stakes import Accounts, Stakes, Unrated, stakes_of
from games.rooms.state.table import Table


def stakes_now(table: Table, conduct: Conduct | None, accounts: Accounts) -> Stakes:
    """Of the game that is about to start, is being played or has just finished."""
    if table.verdict:
        return table.verdict
    if conduct is None or conduct.stakes is None:
        # A game from before there were stakes is not rated after a kick, or with one person left.
        gone = [seat.stand_in for seat in table.seats if seat.stand_in in ("left", "kicked")]
        if "kicked" in gone or (gone and len(table.people) < 2):
            return Stakes.none("no_rival", len(table.seats))
        players = [seat.player for seat in table.seats]
        return stakes_of(table.setup.room_options, players, accounts)
    if conduct.stakes.game:
        return conduct.stakes
    seats = tuple(why or _out(table, conduct, at) for at, why in enumerate(conduct.stakes.seats))
    if sum(why in (None, "kicked") for why in seats) < 2:
        return Stakes.none("no_rival" if "no_move" in seats else "given_up", len(seats))
    return Stakes(None, seats)


def has_stake(table: Table, conduct: Conduct, player: int | None) -> bool:
    """Whether they sat down to the game in progress to play for a rating."""
    seat = table.seat_of(player) if player and table.status == "playing" else None
    return seat is not None and conduct.stakes is not None and conduct.stakes.seats[seat] is None


def is_protected(table: Table, conduct: Conduct, player: int, present: Container[int]) -> bool:
    """Whether a kick by the host would leave their rating untouched."""
    seat = table.seat_of(player)
    if seat is None or player == table.host or table.seats[seat].idle:
        return False
    # Being away from a slow game is part of playing it.
    here = table.is_slow or player in present
    return conduct.is_protected(seat, present=here, among_strangers=table.among_strangers)


def kick_is_loss(table: Table, conduct: Conduct, player: int, present: Container[int]) -> bool:
    answers = table.host_seat is not None and conduct.is_rated(table.host_seat)
    return answers and is_protected(table, conduct, player, present)


def claimant(table: Table, conduct: Conduct) -> int | None:
    """The seat of the last person left, once the rest have gone for good or are away and have
    forfeited."""
    people = [at for at, seat in enumerate(table.seats) if seat.player]
    left = [
        at
        for at in people
        if table.seats[at].holder
        and not (table.seats[at].stand_in and conduct.parts[at].has_forfeited)
    ]
    return left[0] if len(left) == 1 < len(people) else None


def _out(table: Table, conduct: Conduct, seat: int) -> Unrated | None:
    part = conduct.parts[seat]
    if table.seats[seat].holder:
        return None
    if part.went_early:
        return "left_early"
    if not part.moved:
        return "no_move"
    return "kicked" if part.spared else None
