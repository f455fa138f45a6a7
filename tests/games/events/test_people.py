"""Coming late, leaving, being removed, and talking."""

from accounts import membership
from accounts.discord_profile import DiscordProfile
from accounts.models import Player
from games.events.running import entrants
from games.templatetags.events import results_of
from tests.games.events.evening import Evening


def seated(event):
    return {player for table in event["tables"] for player in table["players"]}


def test_a_latecomer_plays_from_the_next_round_and_a_leaver_keeps_their_points(site):
    evening = Evening(site, 3)
    [table] = evening.do("next")["tables"]
    late = evening.arrive("Late")
    assert late.player not in seated(evening.get())
    winner = evening.win(table).guest
    evening.do("leave", winner)

    event = evening.do("next")

    assert seated(event) == {*table["players"][1:], late.player}
    assert (evening.points()[winner.player], evening.points()[late.player]) == (100, 0)


def test_whoever_leaves_during_a_game_comes_last_in_it_whatever_their_score(site):
    evening = Evening(site, 3)
    [table] = evening.do("next")["tables"]
    first = evening.sockets(table)[0]
    first.act()
    evening.do("leave", first.guest)
    evening.do("end-table", table=table["code"])
    assert evening.points()[first.guest.player] == 0


def test_someone_who_is_removed_loses_their_seat_and_their_words_and_stays_out(site):
    evening = Evening(site, 3)
    pest = evening.sockets(evening.do("next")["tables"][0])[1]
    evening.do("chat", pest.guest, text="Boo")

    event = evening.do("remove", player=pest.guest.player)

    assert (event["chat"], pest.close_code()) == ([], 4403)
    evening.do("leave", pest.guest)
    assert evening.refusal("join", pest.guest) == "event.removed"
    assert evening.refusal("chat", pest.guest, text="Boo") == "event.chat_inside_only"


def test_a_deputy_runs_it_but_cannot_unseat_the_organiser_or_name_another(site):
    evening = Evening(site, 2)
    ada, bob = evening.people
    evening.do("join")
    assert evening.refusal("next", ada) == "event.runners_only"
    assert evening.refusal("deputy", player=site.guest().player) == "event.not_entered"

    assert evening.do("deputy", player=ada.player)["deputy"] == ada.player

    evening.do("next", ada)
    assert evening.refusal("remove", ada, player=evening.organiser.player) == "event.cant_remove"
    assert evening.refusal("deputy", ada, player=bob.player) == "event.organiser_only"
    evening.do("deputy", player=None)
    assert evening.refusal("remove", ada, player=bob.player) == "event.runners_only"


def test_joining_twice_takes_one_place_and_a_full_event_says_so(site, monkeypatch):
    monkeypatch.setattr(entrants, "MOST_PEOPLE", 2)
    evening = Evening(site, 2)
    assert len(evening.do("join", evening.people[0])["standings"]) == 2
    assert evening.refusal("join") == "event.full"


def test_two_of_one_name_are_told_apart(site):
    evening = Evening(site, 0)
    for _ in range(2):
        evening.arrive("Ada")
    assert [person["name"] for person in evening.get()["people"]] == ["Olga", "Ada", "Ada (2)"]


def test_a_message_that_is_sent_again_is_said_once(site):
    evening = Evening(site, 1)
    for _ in range(2):
        evening.do("chat", evening.people[0], text="<b>Hi</b>\0", id="a1")
    assert [said["text"] for said in evening.get(path="/pulse")["chat"]] == ["<b>Hi</b>"]
    assert evening.refusal("chat", text=" ") == "empty_message"
    assert evening.refusal("chat", text="x" * 501) == "room.chat_too_long"
    assert evening.refusal("chat", site.guest(), text="Hi") == "event.chat_inside_only"


def test_an_id_that_is_used_for_other_words_or_at_another_event_loses_no_message(site):
    first, second = Evening(site, 1), Evening(site, 0)
    [ada] = first.people
    second.do("join", ada)
    for evening, text in ((first, "Hi"), (first, "Bye"), (second, "Hi")):
        said = evening.do("chat", ada, text=text, id="1")["chat"]
        assert [each["text"] for each in said[-1:]] == [text]


def test_two_guests_who_sign_in_to_one_account_get_one_seat(site):
    evening = Evening(site, 3)
    profile = DiscordProfile("1", "Ada", "")
    for guest in evening.people[:2]:
        account = membership.sign_in(profile, Player.objects.get(pk=guest.player))
    assert seated(evening.do("next")) == {account.pk, evening.people[2].player}


def test_a_code_is_read_in_any_case_and_a_wrong_one_is_not_found(site):
    evening = Evening(site, 0)
    assert site.http.get(f"/e/{evening.code.lower()}").headers["Location"] == f"/e/{evening.code}"
    assert site.http.get(f"/e/{evening.code}/qr.svg").headers["Content-Type"] == "image/svg+xml"
    for code in ("AAAAAA", "%00", "é" * 300):
        assert site.http.get(f"/api/events/{code}").json()["key"] == "event.no_such_code"


def test_a_players_messages_are_in_their_download_and_go_when_they_are_deleted(site):
    evening = Evening(site, 2, title="Olga's night")
    olga = evening.organiser.headers
    evening.do("chat", text="Welcome")
    data = site.http.get("/api/me/data", headers=olga).json()
    assert ([said["text"] for said in data["chat"]], len(data["organised"])) == (["Welcome"], 1)

    site.http.post("/api/me/delete", headers=olga)

    event = evening.get()
    assert (event["chat"], event["title"], event["people"][0]["name"]) == ([], "", "Former player")


def test_a_result_is_on_a_profile_for_those_who_were_there(site):
    evening = Evening(site, 2, rounds=1, title="<Club>")
    [table] = evening.play_round()
    winner, loser = (evening.guests[player] for player in table["players"])
    evening.get()

    page = site.http.get(f"/players/{winner.player}/", headers=loser.headers).text

    assert ("&lt;Club&gt;" in page, "1 of 2" in page) == (True, True)
    assert results_of(Player.objects.get(pk=winner.player), site.guest().player) == []


def test_someone_who_speaks_and_leaves_before_the_start_is_named_and_can_be_removed(site):
    evening = Evening(site, 2)
    pest, quiet = evening.people
    evening.do("chat", pest, text="Boo")
    for guest in (pest, quiet):
        evening.do("leave", guest)

    event = evening.get()

    assert [(p["id"], p["state"]) for p in event["people"][1:]] == [(pest.player, "left")]
    assert (event["standings"], evening.do("remove", player=pest.player)["chat"]) == ([], [])


def test_a_deputy_who_leaves_before_the_start_stays_in_the_organisers_sight(site):
    evening = Evening(site, 1)
    [ada] = evening.people
    evening.do("deputy", player=ada.player)
    event = evening.do("leave", ada)
    assert [person["id"] for person in event["people"][1:]] == [event["deputy"]] == [ada.player]


def test_the_next_tables_leave_out_someone_who_has_been_deleted(site):
    evening = Evening(site, 5)
    site.http.post("/api/me/delete", headers=evening.people[0].headers)
    assert evening.do("plan", rounds=2)["next_tables"] == [4]
