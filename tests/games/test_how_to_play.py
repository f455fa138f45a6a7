"""Opened from a room, the how-to-play page tells that room's rules."""

import pytest

from games.engines.railway import options as railway_options
from tests.games.engines.railway.small_game import CITIES, board_of
from tests.harness.play import seated

TICKETS = ["AB 20 long", "AC 20 long", *(f"B{city} 5" for city in CITIES[2:9])]
FERRIES = board_of("AB 3 grey ferry 1", ",".join(TICKETS), trains=21, stations=1, target=48)


@pytest.fixture
def rules_at(client, site):
    def read(code="", game="railway"):
        page = client.get(f"/how-to-play/{game}/", {"room": code})
        assert page.status_code == 200
        return page.text.partition("<main")[2].partition("</main>")[0]

    return read


def told(page, *phrases):
    return [phrase for phrase in phrases if phrase in page]


def test_with_no_room_every_rule_is_told_with_the_default_numbers(rules_at):
    phrases = ["45 trains", "3 stations", "score of 100", "Ferries", "Tunnels", "Classic"]
    assert told(rules_at(), *phrases, "can't be found") == phrases


def test_a_lobbys_page_leaves_out_what_is_not_in_its_game(site, connect, rules_at):
    options = {"tunnels": False, "stations": False, "mode": "classic"}
    [ada] = seated(site, connect, ["Ada"], start=False, game="railway", options=options)
    page = rules_at(ada.room["code"])
    assert told(page, "Classic", "Race", "unnel", "station", "Ferries") == ["Classic"]


def test_a_game_is_told_by_its_own_board_after_the_map_has_changed(
    site, connect, rules_at, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(railway_options, "load_map", lambda name: FERRIES)
        ada, _ = seated(site, connect, game="railway")
    phrases = ["21 trains", "1 station,", "score of 48", "Ferries", "also offered one"]
    assert told(rules_at(ada.room["code"]), *phrases, "Tunnels") == phrases


def test_an_unknown_room_or_one_of_another_game_gives_the_usual_rules_and_says_so(
    site, connect, rules_at
):
    [ada] = seated(site, connect, ["Ada"], start=False, game="island")
    for code in ("0000", "<b>", ada.room["code"]):
        assert told(rules_at(code), "can't be found", "45 trains", "<b>") == [
            "can't be found",
            "45 trains",
        ]


def test_an_islands_page_has_its_rooms_figures_and_no_other_island(site, connect, rules_at):
    options = {"layout": "large", "hand_limit": 9, "target": 12, "fair_deal": True}
    [ada] = seated(site, connect, ["Ada"], start=False, game="island", options=options)
    own = ["5 to 6 players", "Reach 12", "more than 9 cards", "(20 in the deck)", "dealt apart"]
    usual = ["Reach 10", "more than 7 cards", "(14 in the deck)", "the lagoon", "The host may"]

    page = rules_at(ada.room["code"], "island")
    assert told(page, *own, *usual, "short turn") == [*own, "short turn"]
    assert told(rules_at(game="island"), *own, *usual, "short turn") == [*usual, "short turn"]
