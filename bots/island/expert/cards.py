"""When the expert plays a development card, and where it sends the robber."""

from accounts.words import say
from bots.island.expert import reasons
from bots.island.expert.goals import Plan
from bots.island.position import Position
from bots.island.shopping import missing, plenty_choices, plus
from games.engines.island.actions import (
    BuildRoad,
    MoveRobber,
    PlayKnight,
    PlayMonopoly,
    PlayRoadBuilding,
    PlayYearOfPlenty,
)
from games.engines.island.components import wording
from games.engines.island.components.resources import KINDS, RESOURCES, Cards
from games.engines.island.rules.awards import SMALLEST_LARGEST_ARMY
from games.engines.sight import Decision

GOOD_HAUL = 2
"""Cards from each rival that make a monopoly worth playing; near the end, from all together."""


def urgent_knight(position: Position) -> Decision | None:
    """A knight that should not wait for the roll."""
    view = position.view
    if "knight" not in position.me.playable:
        return None
    army = view.players[position.seat].knights + 1
    rival = max(view.players[seat].knights for seat in position.rivals)
    if view.largest_army != position.seat and army >= max(SMALLEST_LARGEST_ARMY, rival + 1):
        return Decision.because(
            PlayKnight(), say("island.hint.knight_wins_army", "This knight wins you Largest Army.")
        )
    if (
        position.land.share_of(position.player, view.robber)
        and position.board.hexes[view.robber].pips
    ):
        return Decision.because(
            PlayKnight(), say("island.hint.chase_robber", "Chase the robber off your land.")
        )
    return None


def play(position: Position, plan: Plan) -> Decision | None:
    playable = position.me.playable
    if "monopoly" in playable:
        held = position.held_by_rivals
        kind = max(KINDS, key=held.__getitem__)
        last_chance = any(map(position.about_to_win, [position.seat, *position.rivals]))
        if held[kind] >= (GOOD_HAUL if last_chance else GOOD_HAUL * len(position.rivals)):
            haul = wording.SOME[kind](held[kind])
            reason = say(
                "island.hint.monopoly", "Your rivals hold {cards} between them.", cards=haul
            )
            return Decision.because(PlayMonopoly(RESOURCES[kind]), reason)
    if "year_of_plenty" in playable and plan.goals:
        goal, pairs = plan.goals[0], plenty_choices(position.bank)
        if pairs and 0 < sum(missing(position.hand, goal.cost)) <= 2:
            pair = max(pairs, key=lambda pair: plan.outlook(plus(position.hand, pair)))
            return Decision.because(
                PlayYearOfPlenty(Cards(*pair)),
                say("island.hint.plenty", "These two cards do most for your next build."),
            )
    if "road_building" in playable:
        for goal in plan.goals:
            if isinstance(goal.step, BuildRoad):
                return Decision.because(PlayRoadBuilding(), reasons.free_roads(goal.aim))
    if "knight" in playable:
        reason = say(
            "island.hint.knight", "A knight takes a card now, and counts toward Largest Army."
        )
        return urgent_knight(position) or Decision.because(PlayKnight(), reason)
    return None


def rob(position: Position) -> Decision:
    players, view = position.state.players, position.view
    threat = {seat: position.likely_points(seat) ** 2 for seat in position.rivals}
    most = max(threat.values())

    def harm(move: MoveRobber) -> float:
        blocked = sum(
            threat[seat] / most * position.land.share_of(players[seat], move.hex) for seat in threat
        )
        blocked -= 3 * position.land.share_of(position.player, move.hex)
        theft = 0 if move.victim is None else 4 + 3 * threat[move.victim] / most
        return blocked * position.board.hexes[move.hex].pips + theft

    move = max(position.choices(MoveRobber), key=harm)
    if move.victim is None:
        return Decision.because(
            move, say("island.hint.block", "The robber does your rivals most harm here.")
        )
    cards = view.players[move.victim].cards
    return Decision.because(move, reasons.robbing(cards, strongest=threat[move.victim] == most))
