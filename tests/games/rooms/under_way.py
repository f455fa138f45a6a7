"""Games that have gone far enough to count."""

from tests.harness.play import seated
from tests.harness.positions import expert, prepare


def under_way(site, connect, names=("Ada", "Bob"), until=lambda game: game.turn > 20, **fields):
    """Seats are in the order of the names."""
    sockets = seated(site, connect, names, start=False, **fields)
    game = prepare(site, sockets[0].code, until, expert)
    for socket in sockets:
        socket.until(lambda socket=socket: socket.seq >= game.seq and socket.room["game_id"])
    return sockets


def rating_changes(record):
    return [seat["rating"] and seat["rating"]["change"] for seat in record["seats"]]
