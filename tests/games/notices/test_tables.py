"""What is told of a game, to whom, and when."""

import pytest

from accounts import membership
from accounts.discord_profile import DiscordProfile
from accounts.models import Player
from accounts.refusals import Refusal
from games import moderation
from games.models import Notice, Recipient, Room
from games.notices import outbox
from games.notices.tables.telling import ARRIVAL_SECONDS
from games.rooms.clock import site_clock
from games.rooms.store.happenings import happened
from railway_rivals.config import catalogs
from tests.harness.play import seated
from tests.harness.positions import prepare
from tests.harness.stand_ins.notices import HANG

HOUR, DAY = 3600, 86_400


@pytest.fixture
def table(site, connect):
    """Ada and Bob at a slow game of the island, in which she moves first."""

    def open_table(names=("Ada", "Bob"), timer=DAY):
        sockets = seated(
            site, connect, names, start=False, game="island", options={"turn_timer": timer}
        )
        prepare(site, sockets[0].code, lambda game: True)
        site.settle()
        return sockets

    return open_table


def take_turn(socket):
    socket.act()
    socket.act()


def show(mail, socket, *, hidden):
    path = f"/api/rooms/{socket.code}/sight"
    assert mail.ask("POST", path, socket.guest, {"hidden": hidden}).is_success


def test_a_turn_is_told_once_on_each_device_and_says_nothing_else(mail, table):
    ada, bob = table()
    adas, phone, laptop = map(mail.device, (ada.guest, bob.guest, bob.guest))
    bob.close()
    take_turn(ada)
    mail.deliver()
    ada.do("pause")
    ada.do("resume")
    mail.deliver()

    told = {
        "title": "Your turn",
        "body": f"Island Rivals with Ada, room {ada.code}",
        "lang": "en",
        "path": f"/r/{ada.code}",
        "waiting": 1,
    }
    assert (phone.pushes, laptop.pushes, adas.pushes) == ([told], [told], [])
    assert (phone.requests[0].headers["TTL"], phone.requests[0].headers["Urgency"]) == (
        str(DAY),
        "high",
    )


@pytest.mark.parametrize(
    ("looks", "titles"), [([], []), ([True], ["Your turn"]), ([True, False], [])]
)
def test_it_is_silent_at_the_table_unless_that_is_out_of_sight(mail, table, looks, titles):
    ada, bob = table()
    device = mail.device(bob.guest)
    for hidden in looks:
        show(mail, bob, hidden=hidden)
    take_turn(ada)
    mail.deliver()
    bob.close()
    mail.deliver(after=HOUR)
    assert device.titles == titles


def test_a_table_that_was_out_of_sight_is_silent_once_its_game_is_not_slow(mail, table):
    ada, bob = table()
    device = mail.device(bob.guest)
    show(mail, bob, hidden=True)
    ada.do("configure", options={"turn_timer": 0})
    ada.do("resign")
    bob.do("claim_win")
    mail.deliver()
    assert device.titles == []


def test_someone_who_leaves_in_mid_turn_is_told_when_it_can_go_on(mail, table):
    ada, bob = table()
    device = mail.device(bob.guest)
    take_turn(ada)
    mail.deliver()
    bob.act()
    ada.do("pause")
    show(mail, bob, hidden=True)
    ada.do("resume")
    mail.deliver()
    assert device.titles == ["Your turn can go on"]


@pytest.mark.parametrize(("looks", "posts"), [([True], 2), ([True, False], 1)])
def test_a_turn_is_posted_again_only_for_someone_who_is_still_away(mail, table, looks, posts):
    ada, bob = table()
    channel = mail.channel(ada.guest, ada.code)
    take_turn(ada)
    mail.deliver()
    bob.act()
    ada.do("pause")
    for hidden in looks:
        show(mail, bob, hidden=hidden)
    ada.do("resume")
    mail.deliver()
    assert len(channel.posts) == posts


def test_a_turn_that_passes_during_an_outage_is_never_told(mail, table, connect):
    ada, bob = table()
    device = mail.device(bob.guest)
    device.answers = [503]
    bob.close()
    take_turn(ada)
    mail.deliver()
    with connect(bob.code, bob.guest) as bob:
        take_turn(bob)
        take_turn(bob)
    mail.deliver(after=20 * HOUR)
    assert len(device.requests) == 1


def test_a_deadline_is_told_when_it_is_near_even_if_it_has_moved(mail, table):
    ada, bob = table(timer=7 * DAY)
    device = mail.device(ada.guest)
    mail.deliver(after=DAY)
    ada.do("configure", options={"turn_timer": DAY})
    mail.deliver(after=12 * HOUR)
    ada.act()
    for socket in (ada, bob):
        socket.close()
    mail.deliver(after=18 * HOUR - 1)
    assert device.titles == []
    mail.deliver(after=1)
    mail.deliver(after=HOUR)
    assert device.titles == ["About 6 hours left to move"]


@pytest.mark.parametrize(("moves", "reminders"), [(0, 1), (1, 2)])
def test_a_move_after_a_reminder_earns_another_and_a_look_does_not(mail, table, moves, reminders):
    ada, _ = table()
    device = mail.device(ada.guest)
    show(mail, ada, hidden=True)
    mail.deliver(after=18 * HOUR)
    for _ in range(moves):
        ada.act()
    show(mail, ada, hidden=True)
    mail.deliver(after=18 * HOUR * moves)
    assert device.titles == ["About 6 hours left to move"] * reminders


def test_a_game_that_becomes_slow_tells_of_the_turn_that_is_under_way(mail, table):
    ada, bob = table(timer=0)
    device = mail.device(bob.guest)
    channel = mail.channel(ada.guest, ada.code)
    take_turn(ada)
    ada.do("configure", options={"turn_timer": DAY})
    mail.deliver()
    bob.close()
    mail.deliver(after=18 * HOUR)
    assert (device.titles, len(channel.posts)) == (["About 6 hours left to move"], 1)


def test_a_reminder_waits_until_the_sites_downtime_has_been_given_back(mail, site, table):
    ada, bob = table()
    device = mail.device(ada.guest)
    for socket in (ada, bob):
        socket.close()
    site.skip(17 * HOUR)
    site.hub.services.database.interruptions += 2
    site_clock().skip(8 * HOUR)
    mail.courier()
    mail.deliver(after=HOUR)
    assert device.titles == ["About 6 hours left to move"]


def test_the_start_is_told_to_those_who_are_away(mail, site, connect):
    ada, bob, cyd = seated(site, connect, ["Ada", "Bob", "Cyd"], start=False, game="island")
    devices = [mail.device(each.guest) for each in (ada, bob, cyd)]
    for socket in (bob, cyd):
        socket.close()
    ada.do("start")
    mail.deliver(after=ARRIVAL_SECONDS)
    first = ada.room["seats"][ada.state["awaited"][0]]["name"]
    starts = {True: "Your game has started, and it's your turn", False: "Your game has started"}
    assert [each.titles for each in devices] == [
        [],
        *([starts[first == n]] for n in ("Bob", "Cyd")),
    ]


def test_a_result_is_pushed_and_posted_even_as_the_room_closes(mail, table):
    ada, bob = table(["Ada", "**@everyone**"])
    device, channel = mail.device(ada.guest), mail.channel(ada.guest, ada.code)
    game = ada.room["game_id"]
    bob.do("resign")
    ada.do("claim_win")
    moderation.close_room(Room.objects.get().pk)
    outbox.tidy(mail.site.now())
    mail.deliver()

    assert [(each["title"], each["path"]) for each in device.pushes] == [
        ("You won!", f"/games/{game}/")
    ]
    [post] = channel.posts
    assert post["content"].split("\n") == [
        f"The game in room {ada.code} is over.",
        "#1 Ada, 0 points",
        "#2 \\*\\*\\@\u200beveryone\\*\\*, 0 points",
        f"<http://127.0.0.1/games/{game}/>",
    ]
    assert post["allowed_mentions"] == {"parse": [], "users": []}
    outbox.tidy(mail.site.now())
    assert Recipient.objects.get().service == "google"


def test_a_host_who_starts_from_the_home_page_has_time_to_reach_the_table(mail, site, connect):
    ada = site.guest()
    device = mail.device(ada)
    code = site.open_room(ada, bots=["beginner"], start=True)
    mail.deliver(after=ARRIVAL_SECONDS - 1)
    connect(code, ada)
    mail.deliver(after=1)
    assert (device.titles, Notice.objects.filter(due_at=None).count()) == ([], 1)


def test_a_post_mentions_only_a_signed_in_player_whose_turn_it_is(mail, table):
    ada, bob, cyd = table(["Ada", "@here", "Cyd"])
    channel = mail.channel(ada.guest, ada.code)
    for socket, discord_id in ((ada, "11"), (cyd, "33")):
        Player.objects.filter(pk=socket.guest.player).update(discord_id=discord_id)
    for socket in (ada, bob):
        take_turn(socket)
        mail.deliver()

    assert [post["allowed_mentions"] for post in channel.posts] == [
        {"parse": [], "users": []},
        {"parse": [], "users": ["33"]},
    ]
    rest = (
        f", it's your move in Island Rivals, room {ada.code}.\n"
        f"Deadline: <t:{mail.site.now() + DAY:.0f}:R>\n<http://127.0.0.1/r/{ada.code}>"
    )
    assert [post["content"] for post in channel.posts] == [f"\\@\u200bhere{rest}", f"<@33>{rest}"]


def test_an_account_is_told_of_the_seat_that_it_took_as_a_guest(mail, site, table):
    ada, bob = table()
    bob.close()
    account = site.guest("Robert")
    Player.objects.filter(pk=account.player).update(discord_id="22")
    guests, accounts = mail.device(bob.guest), mail.device(account)
    membership.sign_in(DiscordProfile("22", "bob"), Player.objects.get(pk=bob.guest.player))
    take_turn(ada)
    mail.deliver()
    assert (guests.titles, accounts.titles) == ([], ["Your turn"])


def test_each_device_is_told_in_its_own_language(mail, table, settings, tmp_path):
    (folder := tmp_path / "locale" / "de" / "LC_MESSAGES").mkdir(parents=True)
    (folder / "django.po").write_text('msgctxt "notice.turn"\nmsgid "Your turn"\nmsgstr "Am Zug"\n')
    found = catalogs.find(tmp_path / "locale")
    settings.LANGUAGES = catalogs.languages(found)
    settings.LOCALE_PATHS = catalogs.compiled(found, tmp_path)
    ada, bob = table()
    other, english = (
        mail.device(bob.guest, **{"Accept-Language": "de"}),
        mail.device(bob.guest),
    )
    bob.close()
    take_turn(ada)
    mail.deliver()
    assert (english.titles, other.titles) == (["Your turn"], ["Am Zug"])


def test_moves_go_on_while_a_service_hangs(mail, table):
    ada, bob = table()
    channel = mail.channel(ada.guest, ada.code)
    channel.answers = [HANG]
    take_turn(ada)
    mail.courier()
    channel.hanging.wait()
    take_turn(bob)
    [thread] = mail.courier.sending
    assert (bob.seq, thread.is_alive()) == (4, True)
    mail.services.released.set()
    thread.join()


def test_a_move_that_is_not_committed_is_not_told(mail, site):
    def fail(**_):
        assert Notice.objects.exists()
        raise Refusal("unavailable", "Not now.")

    ada = site.guest()
    mail.device(ada)
    happened.connect(fail)
    answer = mail.ask(
        "POST", "/api/rooms", ada, {"game": "railway", "bots": ["beginner"], "start": True}
    )
    happened.disconnect(fail)
    assert (answer.status_code, Notice.objects.count()) == (503, 0)
