import pytest

from accounts import identity
from accounts.models import Player, Token
from games.models import LogEntry, Report
from games.records.keeping.recording import record
from games.rooms.state.entries import Said
from games.rooms.state.replica import Replica
from games.rooms.store import log
from tests.games.records.played import (
    append,
    browser_of,
    finish,
    guests,
    members,
    post,
    ratings_of,
    room_of,
    table_of,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def story():
    """Ada has played and chatted as herself, and before that as the guest Gus."""
    (ada, bob), (gus,) = members("Ada", "Bob"), guests("Gus")
    Player.objects.filter(pk=gus.pk).update(merged_into=ada)
    Player.objects.filter(pk=ada.pk).update(avatar_url="https://pictures.test/ada.png")
    games = [finish(gus, bob, listed=False), finish(bob, ada)]
    for game in games:
        record(game)
    room = room_of(gus, bob)
    append(room, Said(gus.pk, "I live at number 9"), Said(bob.pk, f'"player":{ada.pk}, hello'))
    post(browser_of(ada), "/api/feedback", text="More maps")
    return ada, bob, games, room


def test_a_download_holds_all_that_is_theirs_and_nobody_elses_words(story, client):
    ada, _, games, room = story
    post(browser_of(ada), "/api/reports", room=room.code, n=log.heads([room.pk])[room.pk])
    answer = browser_of(ada).get("/api/me/data")
    data = answer.json()

    assert answer["Content-Disposition"].startswith("attachment")
    assert (data["player"]["discord_id"], data["guests"][0]["name"]) == (ada.discord_id, "Gus")
    assert [game["id"] for game in data["games"]] == [game.pk for game in games]
    assert data["stats"]["railway"]["played"] == 2
    assert [line["text"] for line in data["chat"]] == ["I live at number 9"]
    assert [report["text"] for report in data["reports"]] == ["More maps", None]
    assert "hello" not in answer.text
    assert client.get("/api/me/data").status_code == 401


def test_deleting_anonymises_their_seats_and_leaves_the_others_games_whole(story, client):
    ada, bob, games, _ = story
    before = browser_of(bob).get("/api/my-stats").json()["games"]["railway"]
    assert post(browser_of(ada), "/api/me/delete").status_code == 200

    for game, seat in zip(games, (0, 1), strict=True):
        shown = client.get(f"/api/games/{game.pk}").json()
        assert shown["result"] == game.result
        assert [bool(each["rating"]) for each in shown["seats"]] == [seat == 1, seat == 0]
        assert (shown["seats"][seat]["name"], shown["seats"][seat]["avatar"]) == (
            "Former player",
            None,
        )
    assert browser_of(bob).get("/api/my-stats").json()["games"]["railway"] == before
    assert [row["name"] for row in client.get("/api/leaderboard").json()["players"]] == ["Bob"]
    assert client.get(f"/players/{ada.pk}/").status_code == 404
    assert ratings_of()["Bob"] == pytest.approx(before["rating"]["rating"], abs=0.5)


def test_deleting_removes_their_words_seats_and_every_way_in(story, client):
    ada, bob, _, room = story
    other_browser, token = browser_of(ada), identity.issue(Token, ada)
    post(browser_of(ada), "/api/me/delete")

    assert set(Player.objects.exclude(pk=bob.pk).values_list("name", "discord_id")) == {
        ("Former player", None)
    }
    assert not LogEntry.objects.filter(data__contains="number 9").exists()
    assert [said.player for said, _ in Replica(log.read(room.pk)).chat.values()] == [bob.pk]
    assert (table_of(room).people, table_of(room).host) == ([bob.pk], bob.pk)
    assert not Report.objects.exists()
    assert other_browser.get("/api/me").json()["player"] is None
    assert client.get("/api/me", headers={"Authorization": f"Bearer {token}"}).status_code == 401


def test_another_site_cannot_delete_an_account(story):
    ada = story[0]
    browser = browser_of(ada)
    browser.handler.enforce_csrf_checks = True
    assert post(browser, "/api/me/delete").status_code == 403
    assert browser.get("/api/me/delete").status_code == 405
    assert not Player.objects.filter(erased=True).exists()
