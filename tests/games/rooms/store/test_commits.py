"""Several rooms' entries in one commit."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from games.engines.chance import RandomChance
from games.rooms.bots import site_bots
from games.rooms.state.entries import Logged, Said
from games.rooms.store import log
from games.rooms.store.log import Append
from games.rooms.store.rooms import NewRoom, open_room

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def rooms():
    ada = Player.objects.create(name="Ada")
    return [open_room(ada.pk, NewRoom("island"), site_bots(), RandomChance()).pk for _ in range(3)]


def saying(room, *texts):
    after = log.heads([room])[room]
    return Append(room, [Logged(n, 0, Said(1, t)) for n, t in enumerate(texts, after + 1)], None)


def said(room):
    return [each.entry.text for each in log.read(room) if isinstance(each.entry, Said)]


def test_a_group_that_changes_no_table_is_one_statement(rooms):
    group = [saying(room, "100%s", "b") for room in rooms]
    with CaptureQueriesContext(connection) as queries:
        assert log.commit(group) == [True] * 3
    assert (len(queries), [said(room) for room in rooms]) == (1, [["100%s", "b"]] * 3)


def test_a_room_that_lost_its_place_writes_nothing_and_the_others_write_once(rooms):
    group = [saying(room, "a", "b") for room in rooms]
    assert log.commit([saying(rooms[1], "first")]) == [True]
    assert log.commit(group) == [True, False, True]
    assert [said(room) for room in rooms] == [["a", "b"], ["first"], ["a", "b"]]
