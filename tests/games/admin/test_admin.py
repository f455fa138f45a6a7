import re
import time

import pytest
from django.contrib.auth.models import Group, User

from accounts.models import Player
from games.admin.overview import overview
from games.engines.chance import RandomChance
from games.models import LogEntry, Presence, Process, Record, Report, Room
from games.records.keeping.recording import record
from games.rooms.rules import controls, moves
from games.rooms.state.entries import Asked, Said
from games.rooms.state.replica import Replica
from games.rooms.store import log
from tests.games.records.played import (
    append,
    browser_of,
    finish,
    guests,
    post,
    ratings_of,
    room_of,
    signed_in,
    table_of,
)

pytestmark = pytest.mark.django_db

MARKUP = "<i>&amp;</i>"
LISTS = ["accounts/player", "games/room", "games/record", "games/rating", "games/report"]


def staff(*groups):
    user = User.objects.create(username=f"staff-{len(groups)}", is_staff=True)
    user.groups.set(Group.objects.filter(name__in=groups))
    return signed_in(user)


@pytest.fixture
def admin_client(admin_user):
    return signed_in(admin_user)


@pytest.fixture
def moderator():
    return staff("Moderators")


def act(client, model, action, *rows, post="yes"):
    chosen = {"action": action, "_selected_action": [row.pk for row in rows], "post": post}
    return client.post(f"/admin/{model}/", chosen)


def start(room, by="player"):
    append(room, *controls.start(table_of(room), RandomChance()))
    append(room, *moves.default_move(Replica(log.read(room.pk)), 0, by, RandomChance()))


def reported(text="Rude"):
    ada, bob = guests("Ada", "Bob")
    room = room_of(ada, bob)
    post(browser_of(ada), "/api/reports", room=room.code, n=append(room, Said(bob.pk, text)))
    return room, bob, Report.objects.get()


def chat_of(room):
    return [said.text for said, _ in Replica(log.read(room.pk)).chat.values()]


@pytest.mark.slow
def test_a_moderator_can_search_and_open_everything_and_markup_stays_text(moderator):
    room, bob, report = reported(MARKUP)
    Player.objects.update(name=MARKUP, discord_name=MARKUP)
    record(finish(*Player.objects.all()))
    rows = [bob, room, Record.objects.get(), None, report]
    pages = [f"/admin/{model}/?q=amp" for model in LISTS]
    pages += [f"/admin/{m}/{row.pk}/change/" for m, row in zip(LISTS, rows, strict=True) if row]
    pages.append(f"/admin/games/record/?seats__player__in={bob.pk}")

    for page in pages:
        text = moderator.get(page).text
        assert "&lt;i&gt;&amp;amp;" in text, page
        assert MARKUP not in text, page
    for model in LISTS:
        assert "0 results" in moderator.get(f"/admin/{model}/?q=nobody").text


def test_a_moderator_has_no_say_over_staff_and_other_staff_none_over_players(moderator):
    room, bob, _ = reported()
    assert moderator.get("/admin/auth/user/").status_code == 403
    other = staff()
    assert {other.get(f"/admin/{model}/").status_code for model in LISTS} == {403}
    assert "People now" not in other.get("/admin/").text
    assert other.post(f"/admin/games/room/{room.pk}/moderate/", {"close": ""}).status_code == 403
    assert browser_of(bob).post(f"/admin/games/room/{room.pk}/moderate/").status_code == 302
    assert table_of(room).status == "lobby"


def test_a_running_games_secrets_are_hidden_even_from_a_superuser(admin_client):
    room = room_of(*guests("Ada", "Bob"))
    start(room)
    page = f"/admin/games/room/{room.pk}/change/"

    def shown():
        return re.sub(r'csrfmiddlewaretoken" value="\w+', "", admin_client.get(page).text)

    before = shown()
    assert f"/r/{room.code}#watch" in before
    for entry in LogEntry.objects.filter(kind__in=["started", "moved"]):
        entry.data = re.sub(r'"chance":\[.*\](?=,"(by|stakes)")', '"chance":[]', entry.data)
        entry.data = re.sub(r'"action":\{.*?\}', '"action":{}', entry.data)
        entry.save()
    assert shown() == before
    assert admin_client.get("/admin/games/logentry/").status_code == 404
    assert admin_client.get("/admin/games/room/?log__data__contains=wild").status_code == 400


def test_not_even_a_superuser_can_edit_or_delete_a_finished_game(admin_client):
    record(finish(*guests("Ada", "Bob")))
    page = f"/admin/games/record/{Record.objects.get().pk}"
    assert admin_client.post(f"{page}/change/", {"moves": 0}).status_code == 403
    assert admin_client.post(f"{page}/delete/", {"post": "yes"}).status_code == 403


def test_voiding_a_game_rebuilds_the_ratings(moderator):
    ada, bob = guests("Ada", "Bob")
    record(finish(ada, bob))
    record(finish(bob, ada))
    act(moderator, "games/record", "void", Record.objects.earliest("pk"))
    assert ratings_of() == {"Ada": 1468, "Bob": 1532}
    tally = browser_of(ada).get("/api/my-stats").json()["games"]["railway"]
    assert (tally["played"], tally["practice"]["played"]) == (1, 0)


def test_undoing_a_void_puts_back_the_stats_and_the_ratings(moderator):
    ada, bob = guests("Ada", "Bob")
    record(finish(ada, bob))
    record(finish(bob, ada))
    first, browser = Record.objects.earliest("pk"), browser_of(ada)
    routes = ("/api/my-stats", "/api/games", "/api/leaderboard")
    before = [browser.get(route).json() for route in routes]
    act(moderator, "games/record", "void", first)
    assert browser.get("/api/games").json() != before[1]
    act(moderator, "games/record", "restore", *Record.objects.all())
    assert [browser.get(route).json() for route in routes] == before


def test_a_ban_and_a_void_wait_for_confirmation(moderator):
    _, bob, report = reported()
    record(finish(*Player.objects.all()))
    for model, action, row in [
        ("accounts/player", "ban", bob),
        ("games/report", "ban_authors", report),
        ("games/record", "void", Record.objects.get()),
    ]:
        question = act(moderator, model, action, row, post="").text
        assert "Bob" in question
        assert f'name="action" value="{action}"' in question
    assert not Player.objects.filter(banned=True).exists()
    assert Record.objects.get().counts


def test_a_banned_player_stops_waiting_at_every_door_and_has_no_rank(moderator):
    ada, bob, cyd = guests("Ada", "Bob", "Cyd")
    record(finish(bob, ada))
    room = room_of(ada, visibility="approval")
    append(room, Asked(bob.pk), Asked(cyd.pk))
    profile = f"/players/{bob.pk}/"
    assert "Rank 1" in moderator.get(profile).text

    act(moderator, "accounts/player", "ban", bob)
    assert table_of(room).requests == (cyd.pk,)
    assert "Rank" not in moderator.get(profile).text
    tally = browser_of(bob).get("/api/my-stats").json()["games"]["railway"]
    assert (tally["rating"]["rank"], tally["rating"]["rating"]) == (None, 1532)


def test_a_closed_room_and_its_reports_are_found_by_its_code(moderator):
    room, _, _ = reported()
    act(moderator, "games/room", "close", room)
    for model in ("room", "report"):
        found = moderator.get(f"/admin/games/{model}/?q={room.code.lower()}").text
        assert f"{room.code} (closed)" in found


def test_every_time_in_the_admin_names_its_zone(moderator):
    room, _, report = reported()
    record(finish(*Player.objects.all()))
    pages = [f"{model}/" for model in ("accounts/player", "games/record", "games/report")]
    for page in [*pages, f"games/room/{room.pk}/change/", f"games/report/{report.pk}/change/"]:
        zones = re.findall(r", \d\d?:\d\d(.{4})", moderator.get(f"/admin/{page}").text)
        assert set(zones) == {" UTC"}, page


def test_a_name_is_changed_as_a_players_own_would_be(moderator):
    [ada] = guests("Ada")
    page = f"/admin/accounts/player/{ada.pk}/change/"
    assert "at least one letter" in moderator.post(page, {"name": "<>"}).text
    moderator.post(page, {"name": "<Kind>  one", "banned": "on"})
    assert Player.objects.values_list("name", "banned").get() == ("Kind one", False)


def test_banning_from_a_report_removes_the_author_and_the_message(moderator):
    room, bob, report = reported()
    assert "Rude" in moderator.get("/admin/games/report/").text
    act(moderator, "games/report", "ban_authors", report)

    assert (chat_of(room), table_of(room).kicked) == ([], {bob.pk})
    assert post(browser_of(bob), "/api/rooms", game="railway").status_code == 403
    assert "Rude" not in moderator.get("/admin/games/report/").text
    assert "Rude" in moderator.get("/admin/games/report/?state=resolved").text

    act(moderator, "accounts/player", "unban", bob)
    assert post(browser_of(bob), "/api/rooms", game="railway").status_code == 201


def test_resolving_a_report_leaves_its_message_and_deleting_leaves_its_author(moderator):
    room, bob, report = reported()
    act(moderator, "games/report", "resolve", report)
    assert (chat_of(room), Report.objects.get().resolved) == (["Rude"], True)

    chosen = {"action": "delete_messages", "_selected_action": report.pk}
    moderator.post("/admin/games/report/?state=all", chosen)
    assert (chat_of(room), bob.pk in table_of(room).people) == ([], True)


def test_players_can_be_removed_and_rooms_closed_from_their_lists(moderator):
    room, bob, _ = reported()
    act(moderator, "accounts/player", "remove", bob)
    assert table_of(room).kicked == {bob.pk}
    act(moderator, "games/room", "close", room)
    assert Room.objects.values_list("status", "code").get() == ("closed", None)


@pytest.mark.parametrize("form", [{}, {"remove": "999"}, {"unsay": "1"}, {"remove": "x"}])
def test_a_rooms_buttons_refuse_what_is_not_in_it(moderator, form):
    room, _, _ = reported()
    before = LogEntry.objects.count()
    assert moderator.post(f"/admin/games/room/{room.pk}/moderate/", form).status_code == 400
    assert LogEntry.objects.count() == before


def test_the_overview_counts_people_games_completion_and_the_watchdog(moderator):
    ada, bob = guests("Ada", "Bob")
    attended, abandoned, done = (room_of(ada, bob) for _ in range(3))
    start(attended)
    start(abandoned, by="watchdog")
    start(done)
    game = finish(ada, bob, movers=[(0, "watchdog")] * 2)
    LogEntry.objects.filter(room=done, kind="started").update(data=f'{{"game_id":"{game.pk}"}}')
    record(game)
    for name, lease, room in (("alive", 60, attended), ("dead", -60, abandoned)):
        process = Process.objects.create(id=name, expires_at=time.time() + lease)
        Presence.objects.create(process=process, room_id=room.pk, visitor=ada.pk)

    site = overview()
    assert (site["people_now"], site["rooms_now"], site["open_rooms"]) == (1, 1, {"playing": 3})
    assert (site["completion"], site["watchdog"]) == (50, 3)
    assert [sum(day[column] for day in site["days"]) for column in (1, 2)] == [3, 1]
    assert "50%" in moderator.get("/admin/").text
