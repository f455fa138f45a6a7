"""What the migrations do to rows that are already stored."""

from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import Player
from games.engines.chance import RandomChance
from games.models import Game, Record
from games.records.keeping.recording import record
from games.rooms.rules import controls
from games.rooms.state.entries import Finished
from tests.games.records.played import append, finish, guests, ratings_of, room_of, table_of

pytestmark = pytest.mark.django_db


def test_stored_games_that_outsiders_could_not_watch_are_unlisted_and_keep_their_ratings():
    pair = guests("Ada", "Bob")
    for visibility, spectators in [("approval", True), ("public", True), ("public", False)]:
        room = room_of(*pair, visibility=visibility, options={"spectators": spectators})
        append(room, *controls.start(table_of(room), RandomChance()), Finished())
        Game.objects.filter(pk=finish(*pair).pk).update(id=table_of(room).game_id)
        record(Game.objects.get(pk=table_of(room).game_id))
    before = ratings_of()

    import_module("games.migrations.0004_unlist_closed_games").unlist(apps, None)
    listed = Record.objects.order_by("pk").values_list("listed", "source__listed")
    assert list(listed) == [(False, False), (True, True), (False, False)]
    assert ratings_of() == before


def test_a_stored_name_that_shows_as_nothing_is_replaced_and_the_rest_are_kept():
    blank, *_ = guests("\u034f" * 3, "A\u034fda", "x" * 19 + "🇬")
    import_module("accounts.migrations.0002_names").name_the_blank(apps, None)
    stored = list(Player.objects.order_by("pk").values_list("name", flat=True))
    assert stored == [f"Player {blank.pk}", "A\u034fda", "x" * 19 + "🇬"]
