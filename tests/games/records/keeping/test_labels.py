"""A record calls its seats what their table did."""

import pytest

from games.models import Game, SeatRecord
from games.records.keeping.recording import record
from games.rooms.state.entries import Joined, Said
from tests.games.records.played import append, finish, guests, room_of

pytestmark = pytest.mark.django_db


def recorded(room, *seats):
    game = finish(*seats)
    Game.objects.filter(pk=game.pk).update(room=room)
    record(game)
    return f"/api/games/{game.pk}/record"


def labels(client, route):
    return [seat["name"] for seat in client.get(route).json()["seats"]]


@pytest.mark.parametrize("numbers_stored", [True, False])
def test_namesakes_are_numbered_by_arrival_and_not_by_seat(client, numbers_stored):
    host, watcher, friend = guests("Ada", "Ada", "Ada")
    room = room_of(host)
    append(room, Said(watcher.pk, "Hello"), Joined(friend.pk))
    route = recorded(room, friend, host)
    if not numbers_stored:
        SeatRecord.objects.update(namesake=None)
    assert labels(client, route) == ["Ada (3)", "Ada"]


def test_taking_the_winners_name_afterwards_does_not_take_their_label(client):
    ada, bob = guests("Ada", "Bob")
    route = recorded(room_of(ada, bob), ada, bob)
    ada.rename("Bob")
    assert labels(client, route) == ["Bob (2)", "Bob"]
