"""From sign-up to the podium."""

import csv
import io
import json
import re

import pytest

from games.engines.catalog import engines
from games.events.running import entrants, upkeep
from games.events.running.results import PAUSE_SECONDS
from games.models import LogEntry, Room
from games.rooms.state.setup.options import DAY
from games.rooms.store import progress
from games.rooms.store.arranged import DESERTED_SECONDS, STALLED_SECONDS
from tests.games.events.evening import Evening


def test_eleven_people_sit_at_three_tables_whose_games_have_started(site):
    evening = Evening(site, 11, rounds=1)
    assert (evening.get()["status"], evening.get()["round"]) == ("signing_up", 0)

    event = evening.do("next")

    assert (event["status"], event["round"]) == ("playing", 1)
    assert [len(table["players"]) for table in event["tables"]] == [4, 4, 3]
    seated = [player for table in event["tables"] for player in table["players"]]
    assert sorted(seated) == [guest.player for guest in evening.people]
    table = event["tables"][2]
    first = evening.sockets(table)[0]
    assert [seat["player"] for seat in first.room["seats"]] == table["players"]
    assert first.legal
    assert first.room["arrangement"] == {"kind": "event", "url": f"/e/{evening.code}"}
    assert evening.get(first.guest)["you"]["table"] == table["code"]

    first.act()
    assert evening.get(path="/pulse")["progress"][table["code"]]["moves"] == 1


def test_its_page_opens_at_every_stage(site):
    evening = Evening(site, 2, rounds=2)

    def stage():
        page = site.http.get(f"/e/{evening.code}", headers=evening.people[0].headers).text
        return json.loads(re.search('id="event-data"[^>]*>(.*?)</script>', page)[1])["status"]

    stages = [stage()]
    for _ in range(2):
        [table] = evening.do("next")["tables"]
        stages.append(stage())
        evening.win(table)
        stages.append(stage())
    assert stages == ["signing_up", "playing", "between_rounds", "playing", "finished"]


def test_rounds_lead_to_a_final_whose_winner_comes_first(site):
    evening = Evening(site, 4, rounds=2, table_size=2, final=True, by_standing=True)
    winners = {table["players"][0] for table in evening.play_round()}
    assert evening.get()["status"] == "between_rounds"
    assert {player for player, points in evening.points().items() if points == 100} == winners

    assert set(evening.play_round()[0]["players"]) == winners
    leader, second, *_ = (row["player"] for row in evening.get()["standings"])
    [final] = evening.do("next")["tables"]
    assert final["players"] == [leader, second]
    evening.win(final, seat=1)

    event = evening.get()
    assert (event["status"], len(event["earlier"])) == ("finished", 2)
    assert [row["player"] for row in event["standings"]][:2] == [second, leader]
    assert site.http.get(f"/api/games/{event['tables'][0]['game_id']}").status_code == 200
    assert evening.refusal("next") == evening.refusal("join") == "event.finished"


def test_a_second_press_seats_no_second_round(site):
    evening = Evening(site, 2)
    [table] = evening.do("next", round=1)["tables"]
    assert evening.refusal("next") == "event.round_in_play"
    evening.win(table)
    assert evening.refusal("next", round=1) == "event.other_round"


def test_bots_fill_seats_only_if_asked_and_otherwise_someone_sits_out(site):
    evening = Evening(site, 3, table_size=2)
    event = evening.do("next")
    [table], [bye] = event["tables"], event["byes"]
    evening.win(table)
    assert evening.points()[bye] == 50

    evening.do("plan", bots="beginner")
    _, filled = evening.do("next")["tables"]
    assert [seat["bot"] for seat in evening.sockets(filled)[0].room["seats"]] == [None, "beginner"]


def test_a_round_that_cannot_be_seated_changes_nothing(site):
    evening = Evening(site, 4, options={"layout": "large"})
    assert evening.refusal("next") == "event.too_few"
    assert (evening.get()["status"], evening.get()["round"]) == ("signing_up", 0)


def test_nobody_at_a_table_is_its_host_or_gets_help(site):
    evening = Evening(site, 2)
    ada, bob = evening.sockets(evening.do("next")["tables"][0])
    site.skip(61)
    assert ada.room["host"] is None
    for socket in (ada, bob):
        assert (
            socket.refusal("kick", seat=1 - socket.seat) == socket.refusal("pause") == "forbidden"
        )
        assert socket.refusal("configure", options={"turn_timer": 0}) == "forbidden"
    bob.do("resign")
    assert ada.refusal("hint") == ada.refusal("take_back") == "forbidden"
    ada.do("claim_win")
    assert ada.refusal("rematch") == "forbidden"


@pytest.mark.parametrize("bot_delay", [1000])
def test_a_bot_stands_in_for_someone_who_never_comes(site):
    evening = Evening(site, 2)
    [table] = evening.do("next")["tables"]
    second = site.connect(table["code"], evening.guests[table["players"][1]])
    site.skip(61)
    assert second.room["seats"][0]["stand_in"] == "dropped"


def test_a_table_is_ended_by_its_present_scores_and_is_in_nobodys_stats(site):
    evening = Evening(site, 2, rounds=1)
    [table] = evening.do("next")["tables"]
    ada, _ = evening.sockets(table)
    ada.act()
    assert evening.refusal("end-table", ada.guest, table=table["code"]) == "event.runners_only"

    event = evening.do("end-table", table=table["code"])

    assert [(s["place"], s["score"]) for s in event["tables"][0]["seats"]] == [(1, 1), (2, 0)]
    ada.until(lambda: ada.state["result"])
    record = site.http.get(f"/api/games/{ada.room['game_id']}/record").json()
    assert (record["counts"], record["rated"]) == (False, False)
    assert evening.refusal("end-table", table=table["code"]) == "event.no_such_table"


def test_an_organiser_ends_their_own_table_only_once_someone_else_has_stalled_it(site):
    evening = Evening(site, 1, options={"turn_timer": 0})
    evening.do("join")
    [table] = evening.do("next")["tables"]
    code, (awaited, waiting) = table["code"], (evening.guests[p] for p in table["players"])
    evening.do("deputy", player=evening.people[0].player)
    assert evening.refusal("end-table", waiting, table=code) == "event.own_table"
    site.skip(STALLED_SECONDS + 1)
    assert evening.refusal("end-table", awaited, table=code) == "event.own_table"
    assert evening.do("end-table", waiting, table=code)["status"] == "between_rounds"


def test_a_table_that_everyone_has_left_or_forgotten_ends_by_itself(site):
    evening = Evening(site, 4, table_size=2)
    left, _ = evening.do("next")["tables"]
    for player in left["players"]:
        evening.do("leave", evening.guests[player])
    upkeep.end_deserted_tables()
    assert [table["over"] for table in evening.get()["tables"]] == [True, False]
    site.skip(DESERTED_SECONDS + 1)
    upkeep.end_deserted_tables()
    assert evening.get()["status"] == "between_rounds"


def test_a_damaged_table_holds_up_neither_the_page_nor_the_round(site, caplog):
    evening = Evening(site, 2)
    code = evening.do("next")["tables"][0]["code"]
    LogEntry.objects.create(room=Room.objects.get(code=code), n=5, at=0, kind="moved", data="{")

    assert evening.get()["progress"] == {code: None}
    event = evening.do("end-table", table=code)

    assert (event["status"], event["tables"][0]["game_id"]) == ("between_rounds", None)
    assert "can't be read" in caplog.text
    caplog.clear()


def test_an_event_whose_game_has_been_taken_away_still_opens_and_can_be_ended(site, monkeypatch):
    evening = Evening(site, 2)
    code = evening.do("next")["tables"][0]["code"]
    monkeypatch.delitem(engines(), "island")
    # As after the restart that this takes.
    monkeypatch.setattr(progress, "_replicas", {})

    assert site.http.get(f"/e/{evening.code}").status_code == 200
    assert evening.get()["progress"] == {code: None}
    assert evening.do("end-table", table=code)["status"] == "between_rounds"
    assert evening.do("finish")["status"] == "finished"


def test_a_table_that_cannot_be_ended_holds_up_no_other_event(site, caplog):
    evenings = [Evening(site, 2) for _ in range(3)]
    codes = [evening.do("next")["tables"][0]["code"] for evening in evenings]
    started = LogEntry.objects.get(room__code=codes[1], kind="started")
    started.data = json.dumps(json.loads(started.data) | {"version": 999})
    started.save()
    site.skip(DESERTED_SECONDS + 1)

    upkeep.end_deserted_tables()

    assert [each.get()["status"] for each in evenings[::2]] == ["between_rounds"] * 2
    assert "UnknownVersion" in caplog.text
    caplog.clear()


def test_a_leagues_rounds_follow_each_other_with_nobody_looking(site):
    evening = Evening(site, 2, rounds=2, options={"turn_timer": DAY})
    [table] = evening.play_round()
    # Whoever resigned has no seat in the first room any more.
    winner = evening.guests[table["players"][0]]
    upkeep.keep_up()
    site.skip(PAUSE_SECONDS)
    upkeep.keep_up()
    upkeep.keep_up()

    rooms = site.http.get("/api/me", headers=winner.headers).json()["rooms"]
    assert sorted(room["status"] for room in rooms) == ["finished", "playing"]
    assert evening.get()["round"] == 2


def test_a_league_that_runs_short_of_people_waits_for_its_organiser(site):
    evening = Evening(site, 2, automatic=True)
    evening.play_round()
    evening.do("leave", evening.people[0])
    site.skip(PAUSE_SECONDS)
    event = evening.get()
    assert (event["status"], event["round"], event["next_at"]) == ("between_rounds", 1, None)
    assert evening.do("finish")["status"] == "finished"


def test_the_plan_can_change_but_not_what_has_been_played(site):
    evening = Evening(site, 2, rounds=3)
    evening.play_round()
    assert evening.refusal("plan", game="railway", options={}) == "event.plan_fixed"
    assert evening.refusal("plan", rounds=1) == "event.rounds_played"
    assert evening.refusal("plan", evening.people[0], rounds=2) == "event.runners_only"
    event = evening.do("plan", rounds=1, final=True, title="  Friday \n club ")
    assert (event["rounds"], event["final"], event["title"]) == (1, True, "Friday club")


@pytest.mark.parametrize(
    ("plan", "key"),
    [
        ({"game": "chess"}, "no_such_game"),
        ({"rounds": 0}, "event.bad_rounds"),
        ({"rounds": 21}, "event.bad_rounds"),
        ({"rounds": "3"}, "request.unreadable"),
        ({"table_size": 5}, "event.bad_table_size"),
        ({"bots": "genius"}, "room.no_such_bot"),
        ({"title": "x" * 61}, "event.title_too_long"),
        ({"options": {"turn_timer": 7}}, "bad_option"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(site, plan, key):
    headers = site.guest().headers
    answer = site.http.post("/api/events", json={"game": "island", **plan}, headers=headers)
    assert (answer.status_code, answer.json()["key"]) == (400, key)


def test_the_results_download_with_every_name_as_text(site):
    evening = Evening(site, 0, rounds=1)
    for name in ("=1+1", "007", 'Zoë "Z", Jr', "A;=B1"):
        evening.arrive(name)
    evening.play_round()

    answer = site.http.get(f"/e/{evening.code}/results.csv")

    rows = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert {row["name"] for row in rows} == {"'=1+1", "'007", 'Zoë "Z", Jr', "A;'=B1"}
    assert [rows[0][column] for column in ("rank", "points", "round_1")] == ["1", "100.0", "100.0"]


def test_running_it_again_invites_the_same_people_once(site):
    evening = Evening(site, 2, rounds=1, title="Club")
    assert evening.refusal("again") == "event.not_finished"
    evening.play_round()
    ada, bob = evening.people

    code = evening.do("again")["code"]

    assert evening.do("again")["code"] == evening.get()["again"] == code
    [invited] = site.http.get("/api/events", headers=ada.headers).json()["events"]
    assert (invited["code"], invited["title"], invited["state"]) == (code, "Club", "invited")
    evening.code = code
    evening.do("leave", bob)
    assert [row["player"] for row in evening.do("join", ada)["standings"]] == [ada.player]
    assert site.http.get("/api/events", headers=bob.headers).json()["events"] == []


def test_any_player_may_step_in_when_nobody_is_running_it(site):
    evening = Evening(site, 2)
    ada = evening.people[0]
    evening.play_round()
    evening.get()
    site.skip(entrants.UNATTENDED_SECONDS - 1)
    evening.get(evening.organiser)
    site.skip(entrants.UNATTENDED_SECONDS - 1)
    assert evening.refusal("deputy", ada, player=ada.player) == "event.organiser_only"

    site.skip(1)

    assert evening.do("deputy", ada, player=ada.player)["you"]["role"] == "deputy"
    assert evening.do("next", ada)["round"] == 2
