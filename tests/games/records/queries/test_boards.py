"""Lists name each table's board and seats, and records keep their players' colours."""

import pytest

from games.catalog import catalog
from games.models import Game, Room
from games.records.keeping.recording import record, record_of
from games.records.queries.history import describe
from games.records.queries.leaderboard import leaderboard
from games.records.queries.stats import stats_of
from games.rooms.state.entries import Seat
from tests.games.records.played import browser_of, finish, guests, ratings_of, room_of

pytestmark = pytest.mark.django_db


def test_a_listed_room_has_its_boards_name_and_seats_and_the_catalog_the_usual_ones(client):
    room = room_of(*guests("Ada"), game="island", options={"layout": "large"})
    listed = client.get(f"/api/rooms/{room.code}").json()
    assert (listed["board_name"], listed["max_seats"]) == ("Large island", 6)
    assert "Large island, for up to 6 players." in client.get(f"/r/{room.code}").text
    games = [(game["key"], game["max_seats"]) for game in catalog()["games"]]
    assert games == [("railway", 5), ("island", 4)]


def test_a_room_from_before_there_were_boards_is_on_the_usual_one(client):
    room = room_of(*guests("Ada"), game="island")
    Room.objects.update(options={"target": 10}, max_seats=None)
    listed = client.get(f"/api/rooms/{room.code}").json()
    assert (listed["board_name"], listed["max_seats"]) == ("Classic island", 4)


def test_history_names_a_board_that_has_gone_by_its_value():
    ada, bob = guests("Ada", "Bob")
    game = finish(ada, bob)
    Game.objects.update(options={"map": "<gone>-1"})
    assert describe([record_of(game.pk)])[0]["board_name"] == "<gone>-1"
    assert "&lt;gone&gt;-1" in browser_of(ada).get("/games/").text


def test_a_record_has_the_colours_that_were_worn():
    ada, bob, cy = guests("Ada", "Bob", "Cy")
    [shown] = describe([record_of(finish(ada, bob, Seat(cy.pk, color="teal")).pk)])
    assert [seat["color"] for seat in shown["seats"]] == ["navy", "pink", "teal"]


def test_six_players_are_all_rated_ranked_and_counted():
    players = guests(*"ABCDEF")
    record(finish(*players))
    assert [ratings_of()[name] for name in "ABCDEF"] == [1532, 1519.2, 1506.4, 1493.6, 1480.8, 1468]
    assert [row["name"] for row in leaderboard("railway", "")["players"]] == list("ABCDEF")
    assert stats_of(players[-1])["games"]["railway"]["mean_place"] == 6
