"""The last moves of each game, by mouse, in Firefox and in WebKit."""

from games.engines.island.components.resources import GRAIN, ORE
from games.engines.island.state import Phase
from games.engines.railway.rules.turns import RACE_LAST_TRAINS
from tests.browser.railway.positions import ADA, BOARD, adas_turn, plain_claims
from tests.harness.sockets import Socket
from tests.other_browsers.player import (
    RESULTS,
    colours,
    contrast,
    open_room,
    play_to_the_results,
    sit_down,
)

READABLE = 4.5


def closing_routes(game):
    """Those that Ada can pay for in only one way, and that would begin the last round."""
    if not adas_turn(game) or game.state.final_round:
        return []
    needed = game.state.players[ADA].trains - RACE_LAST_TRAINS
    plain = [claim.route for claim, other_ways in plain_claims(game) if not other_ways]
    return [route for route in plain if BOARD.routes[route].length >= needed]


def a_roll_and_a_city_from_winning(game):
    """With too few cards to lose any to a seven."""
    state, ada = game.state, game.state.players[ADA]
    if state.turn != ADA or state.phase is not Phase.ROLL:
        return False
    cities = [each.city for each in game.view().buildings if each and each.seat == ADA]
    can_build = not all(cities) and sum(cities) < 4
    can_pay = ada.hand[ORE] >= 3 and ada.hand[GRAIN] >= 2 and sum(ada.hand) <= 7
    return state.points(ADA) == state.board.target - 1 and can_build and can_pay


def events_by_ada(server, code):
    with Socket(server, code) as watcher:
        moves = watcher.of_type("history")[0]["moves"]
    return [
        event["type"]
        for move in moves
        if (move["seat"], move["by"]) == (ADA, "player")
        for event in move["events"]
    ]


def assert_results_are_readable(tab):
    light, dark = colours(tab, RESULTS, "color", "background-color")
    assert min(contrast(*light), contrast(*dark)) >= READABLE
    assert light != dark
    assert tab.evaluate("() => document.querySelectorAll('.standing').length") == 2


def test_a_railway_game_is_readable_and_is_played_to_its_results(tab, server):
    code = open_room(tab, server, "railway", options={"mode": "race"})
    game = sit_down(tab, server, code, closing_routes)
    before = len(events_by_ada(server, code))
    for ink, halo in colours(tab, ".region-board .city-name", "fill", "stroke"):
        assert contrast(ink, halo) >= READABLE

    routes = (f'[data-target="route-{route}"]' for route in closing_routes(game))
    play_to_the_results(tab, "dialog[open] .primary", *routes, "[data-key=deck]")

    assert {"route_claimed", "deck_drawn"} <= set(events_by_ada(server, code)[before:])
    assert_results_are_readable(tab)


def test_an_island_game_is_readable_and_is_played_to_its_results(tab, server):
    code = open_room(tab, server, "island", options={"target": 8})
    sit_down(tab, server, code, a_roll_and_a_city_from_winning)
    before = len(events_by_ada(server, code))
    numbers, faces = (colours(tab, part, "fill") for part in (".token text", ".token-face"))
    for [ink], [paper] in zip(numbers, faces, strict=True):
        assert contrast(ink, paper) >= 3

    play_to_the_results(tab, "[data-target^=robber-]", "[data-target^=city-]", "[data-key=Roll]")

    assert {"rolled", "city_built"} <= set(events_by_ada(server, code)[before:])
    assert_results_are_readable(tab)
