import pytest

from bots import catalog
from bots.arena.table import Table
from games.engines.railway.actions import (
    ClaimRoute,
    DrawDeck,
    DrawFaceUp,
    DrawTickets,
    KeepTickets,
    PlaceStation,
)
from games.engines.railway.engine import ENGINE
from games.engines.railway.options import RailwayOptions
from tests.bots.railway.choices import choice, choices, decision
from tests.games.engines.railway.small_game import ROW, SmallGame

planners = pytest.mark.parametrize("level", ["expert", "master"])
TWO_WAYS = "AB 2 red, BC 2 black, AD 3 blue, DC 3 black"


def test_it_takes_the_cheaper_way_and_says_for_which_ticket():
    game = SmallGame(TWO_WAYS, "AC 9").give_tickets(0).give("red*2 blue*3")
    decided = decision("expert", game)
    assert decided.action == ClaimRoute(0, "red", 0)
    assert decided.reason == "Claim A–B: it is on the best way for your A–C ticket."


def test_it_plans_again_when_blocked():
    game = SmallGame(TWO_WAYS, "AC 9").give_tickets(0).give("red*2 blue*3").own(1, seat=1)
    assert choice("expert", game) == ClaimRoute(2, "blue", 0)


def test_it_counts_a_tunnel_as_dearer():
    game = SmallGame("AB 2 red tunnel, BC 2, AD 2 blue, DC 2", "AC 9").give_tickets(0)
    assert choice("expert", game.give("red*5 blue*2")).route in (2, 3)


def test_its_tickets_share_track():
    game = SmallGame("AB 4 red, BC 1 black, AC 4 blue", "AB 9, AC 8").give_tickets(0, 1).own(0)
    assert choice("expert", game.give("blue*4 black")) == ClaimRoute(1, "black", 0)


def test_it_keeps_the_colours_of_its_plan_in_reserve():
    game = SmallGame("AB 2 grey, BC 4 red", "AC 9").give_tickets(0).give("red*3")
    decided = decision("expert", game.lay(row="red*5"))
    assert decided.action == DrawFaceUp(0)
    assert decided.reason == "Collect red cards for the B–C route, which your A–C ticket needs."
    assert choice("expert", game.give("blue*2")) == ClaimRoute(0, "blue", 0)


@pytest.mark.parametrize(("spare", "tries"), [(0, {False}), (1, {False, True}), (2, {True})])
def test_it_tries_a_tunnel_only_with_a_random_buffer_of_spare_cards(spare, tries):
    game = SmallGame("AB 2 red tunnel", "AB 9").give_tickets(0).give(f"red*{2 + spare}")
    assert {isinstance(action, ClaimRoute) for action in choices("expert", game)} == tries


@pytest.mark.parametrize(("row", "slot"), [("blue*4 wild", 4), ("blue*2 red*2 wild", 2)])
def test_it_takes_a_face_up_wild_only_when_that_beats_two_other_draws(row, slot):
    game = SmallGame("AB 4 red", "AB 9").give_tickets(0).lay(row=row)
    assert choice("expert", game) == DrawFaceUp(slot)


@planners
def test_it_draws_blind_when_the_row_is_of_no_use(level):
    game = SmallGame("AB 4 black", "AB 9").own(1, seat=1).give_tickets(0).lay(row=ROW)
    assert choice(level, game) == DrawDeck()


@planners
def test_it_keeps_the_tickets_that_share_track(level):
    routes = "AB 3, BC 3, " + ", ".join(
        f"{a}{b} 2" for a, b in zip("DEFGHIJK", "EFGHIJKL", strict=True)
    )
    game = SmallGame(routes, "AC 6, AB 4, DL 5")
    game.play(DrawTickets(), tickets=[0, 1, 2])
    game.give("red*3 blue*3")
    assert choice(level, game) == KeepTickets((0, 1))


@planners
def test_it_rescues_a_ticket_with_a_station(level):
    game = SmallGame("AB 2, BC 2", "AC 12").give_tickets(0).own(0).own(1, seat=1).give("black")
    action = choice(level, game)
    assert isinstance(action, PlaceStation)
    game.play(action)
    assert game.me().tickets[0].complete


@planners
@pytest.mark.parametrize(("rival_s_trains", "draws"), [(40, True), (3, False)])
def test_it_draws_more_tickets_only_when_there_is_time(level, rival_s_trains, draws):
    game = SmallGame("AB 4, BC 4, CD 3 red, CE 3 blue, CF 3 black", "AD 11, AE 11, AF 11").own(0, 1)
    game.players[1].trains = rival_s_trains
    assert (choice(level, game) == DrawTickets()) == draws


@planners
def test_on_its_last_turn_it_takes_the_most_points(level):
    game = SmallGame("AB 1 red, CD 4 blue", "AB 8").give_tickets(0).give("red blue*4")
    game.players[1].trains = 2
    game.passes(2)
    assert choice(level, game) == ClaimRoute(0, "red", 0)


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "mode"), [(2, "classic"), (5, "race")])
def test_every_move_of_a_whole_game_has_a_reason_of_one_line(seats, mode):
    reasons = []

    def expert(sight, rng):
        decided = catalog.decide("expert", sight, rng)
        reasons.append(decided.reason)
        return decided

    table = Table(ENGINE, RailwayOptions(mode=mode), [expert] * seats, seed=1).play()
    assert ENGINE.result(table.state)
    assert len(set(reasons)) > 20
    assert all(
        reason.endswith(".") and "\n" not in reason and len(reason) < 160 for reason in reasons
    )
