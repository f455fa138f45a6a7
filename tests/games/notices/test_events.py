"""An event's channel and pushes."""

from accounts import membership
from accounts.languages import translated
from accounts.models import Player
from games.models import Recipient
from games.notices import outbox
from games.notices.tables.telling import ARRIVAL_SECONDS
from tests.games.events.evening import Evening


def with_channel(mail, evening):
    channel = mail.services.channel()
    assert evening.refusal("webhook", evening.people[0], url=channel.url) == "event.runners_only"
    assert evening.do("webhook", url=channel.url) == {"webhook": "on"}
    return channel


def lines(mail, channel, after=0):
    """Of each post since the last time, without its link."""
    mail.deliver(after)
    posts = [post["content"].split("\n")[:-1] for post in channel.posts]
    channel.requests.clear()
    return posts


def test_a_league_tells_of_its_rounds_turns_results_and_next_season(mail, site):
    league = Evening(site, 2, rounds=2, title="Club*", options={"turn_timer": 86_400})
    channel = with_channel(mail, league)
    [table] = league.do("next")["tables"]
    _, start = lines(mail, channel)
    [turn] = lines(mail, channel, ARRIVAL_SECONDS)
    assert start == [r"Club\*: round 1 has started."]
    assert turn[0].endswith(f"it's your move in Island Rivals, room {table['code']}.")

    winner = league.win(table).guest
    name = f"Player {league.people.index(winner)}"
    league.get()
    result, standings = lines(mail, channel)
    assert result[:2] == [f"The game in room {table['code']} is over.", f"#1 {name}, 0 points"]
    assert standings[:2] == [r"Club\*: round 1 is over.", f"#1 {name}, 100 points"]

    device = mail.device(winner)
    league.do("finish")
    assert lines(mail, channel) == [[r"Club\* is over.", *standings[1:]]]
    again = league.do("again")["code"]
    mail.deliver()
    assert [(push["title"], push["path"]) for push in device.pushes] == [
        ("The event is over, and you are #1", f"/e/{league.code}"),
        ("Olga invites you to play again", f"/e/{again}"),
    ]
    outbox.tidy(site.now())
    assert not Recipient.objects.filter(service="discord").exists()


def test_a_deleted_player_is_named_in_the_channels_language(mail, site):
    evening = Evening(site, 2, rounds=2)
    channel = with_channel(mail, evening)
    Recipient.objects.update(language="de")
    [table] = evening.do("next")["tables"]
    winner = evening.win(table).guest
    evening.get()
    membership.erase(Player.objects.get(pk=winner.player))
    *_, result, standings = lines(mail, channel)
    name = translated(membership.ERASED_NAME, "de")
    assert name != membership.ERASED_NAME
    assert [result[1], standings[1]] == [f"Platz 1: {name}, {n} Punkte" for n in (0, 100)]


def test_a_duplicate_evening_posts_no_tables_result_and_calls_nobody_who_has_come(mail, site):
    evening = Evening(site, 4, table_size=2, duplicate=True)
    channel = with_channel(mail, evening)
    first, second = evening.do("next")["tables"]
    evening.sockets(second)
    evening.win(first)
    evening.get()
    _, *posts = lines(mail, channel, ARRIVAL_SECONDS)
    assert posts == [[f"Island Rivals, event {evening.code}: round 1 has started."]]
