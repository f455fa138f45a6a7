"""Players and finished games, put straight into the test's own database."""

import secrets
import zlib

import msgspec
from django.contrib.auth import login
from django.http import HttpRequest
from django.test import Client
from django.utils import timezone

from accounts import identity
from accounts.models import Player
from accounts.sessions import ADMIN_COOKIE, AdminSession
from games.engines.catalog import engine_for
from games.engines.chance import RandomChance
from games.models import Game, Rating, Room
from games.rooms.bots import site_bots
from games.rooms.state import entries
from games.rooms.state.entries import Seat
from games.rooms.state.finished.frames import FORMAT, Frame, MoveFrame, Replay, raw
from games.rooms.state.playing.running_game import Move
from games.rooms.store import log
from games.rooms.store.log import amend
from games.rooms.store.rooms import NewRoom, open_room


def guests(*names):
    return [Player.objects.create(name=name) for name in names]


def members(*names):
    """Players who have signed in."""
    return [
        Player.objects.create(name=name, discord_id=str(secrets.randbits(60))) for name in names
    ]


def browser_of(player):
    client = Client()
    session = client.session
    session[identity.SESSION_KEY] = player.pk
    session.save()
    return client


def signed_in(user):
    """A browser that is signed in to the admin."""
    client, request = Client(), HttpRequest()
    request.session = AdminSession()
    login(request, user)
    request.session.save()
    client.cookies[ADMIN_COOKIE] = request.session.session_key
    return client


def post(client, path, **body):
    return client.post(path, body, content_type="application/json")


def finish(*seats, places=None, game="railway", listed=True, hints=False, movers=()):
    """A game's row as its last move commits it. Seats are players or `Seat`s, and are placed in
    order unless `places` is given. `movers` has the seat and the `by` of each turn."""
    seats = [Seat(each.pk) if isinstance(each, Player) else each for each in seats]
    labels = engine_for(game).stat_labels
    result = [
        {"seat": seat, "place": place, "score": 50 - place, "stats": dict.fromkeys(labels, place)}
        for seat, place in enumerate(places or range(1, len(seats) + 1))
    ]
    blank = raw({})
    moves = [
        MoveFrame(blank, [], [], Move(turn, seat, turn, by, 0), blank, blank, [])
        for turn, (seat, by) in enumerate(movers, 1)
    ]
    replay = Replay(FORMAT, blank, Frame(blank, [], []), moves, raw(result))
    return Game.objects.create(
        id=secrets.token_hex(12),
        room=Room.objects.create(game=game, status="closed"),
        game=game,
        version=1,
        options={},
        listed=listed,
        hints=hints,
        seats=msgspec.to_builtins(seats),
        result=result,
        replay=zlib.compress(msgspec.json.encode(replay)),
        started_at=timezone.now(),
        finished_at=timezone.now(),
    )


def ratings_of(game="railway"):
    rows = Rating.objects.filter(game=game).values_list("player__name", "rating")
    return {name: round(rating, 6) for name, rating in rows}


def room_of(host, *friends, game="railway", visibility="public", options=None, bots=()):
    wanted = NewRoom(game, visibility, options, list(bots))
    room = open_room(host.pk, wanted, site_bots(), RandomChance())
    for friend in friends:
        append(room, entries.Joined(friend.pk))
    return room


def append(room, *made):
    """Gives the place in the log of the last of them."""
    assert amend(room.pk, lambda table: made)
    return log.heads([room.pk])[room.pk]


def table_of(room):
    return log.table_of(log.read(room.pk))
