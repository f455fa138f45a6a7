"""The same deal at every table, and who may look at it."""

import random

import pytest

from games.engines.catalog import engines
from games.rooms.state.entries import Moved
from games.rooms.state.setup.options import new_setup
from games.rooms.store import arranged, deals, log
from tests.games.events.evening import Evening
from tests.harness.play import play


def duplicate(site, game="island", people=4):
    evening = Evening(site, people, game, table_size=2, duplicate=True)
    return evening, evening.do("next")["tables"]


@pytest.mark.parametrize("game", sorted(engines()))
def test_every_table_gets_the_same_board_and_hands_and_the_next_round_another(site, game):
    evening, tables = duplicate(site, game)

    def deal(table):
        return [(s.state["board"], s.state["view"], s.state["me"]) for s in evening.sockets(table)]

    first = deal(tables[0])
    assert deal(tables[1]) == first
    for table in tables:
        evening.do("end-table", table=table["code"])
    assert deal(evening.do("next")["tables"][0]) != first


def test_tables_that_play_differently_throw_the_same_dice(site):
    evening, tables = duplicate(site)
    thrown = []
    for table in tables:
        sockets = evening.sockets(table)
        play(sockets, moves=40, seed=random.Random(table["number"]).random())
        events = [event for state in sockets[0].of_type("state") for event in state["events"]]
        thrown.append([event["dice"] for event in events if event["type"] == "rolled"])
    fewest = min(map(len, thrown))
    assert fewest > 4
    assert thrown[0][:fewest] == thrown[1][:fewest]


def test_nothing_of_a_table_is_open_to_anyone_who_may_still_play_its_deal(site):
    evening, (done, playing, _) = duplicate(site, people=6)
    finisher = evening.win(done)
    game, rival = finisher.room["game_id"], evening.guests[playing["players"][0]]

    def answers(viewer):
        headers = viewer.headers if viewer else {}
        paths = [f"/api/games/{game}", f"/api/games/{game}/record", f"/games/{game}/"]
        codes = {site.http.get(path, headers=headers).status_code for path in paths}
        socket = site.connect(done["code"], viewer)
        return codes, bool(socket.state)

    for viewer in (rival, site.guest("Stranger"), None):
        assert answers(viewer) == ({403}, False)
    again = {"from": {"game": game, "seq": 0, "seat": 0}}
    assert site.http.post("/api/rooms", json=again, headers=rival.headers).status_code == 403
    event = evening.get(rival)
    assert (event["tables"][0]["game_id"], event["tables"][0]["seats"][0]["place"]) == (None, None)
    assert (event["you"]["may_watch"], set(evening.points().values())) == (False, {0})

    for viewer in (finisher.guest, evening.organiser):
        assert answers(viewer) == ({200}, True)
        assert site.connect(playing["code"], viewer).state["view"]

    for table in evening.get()["tables"][1:]:
        evening.win(table)
    assert evening.get()["standings"][0]["same_seat"] == 0
    assert answers(None) == ({200}, True)


def test_bots_make_the_same_choices_at_each_table_of_a_deal_and_others_in_the_next(site):
    setup, deal = new_setup("island", "private", {}), deals.new_deal()

    def opening(deal):
        guest = site.guest()
        room = arranged.set_table(setup, ["random"] * 3 + [guest.player], deal=deal)
        socket = site.connect(room.code, guest)
        socket.until(lambda: socket.legal)
        socket.close()
        return [each.entry.action for each in log.read(room.pk) if isinstance(each.entry, Moved)]

    first = opening(deal)
    assert len(first) == 6
    assert opening(deal) == first != opening(deals.new_deal())
