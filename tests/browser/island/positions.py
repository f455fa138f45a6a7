"""Moments of a game to start a test from, as arguments for `Visitors.table`. Seat 0 is to move."""

import random

from bots.catalog import decide
from games.engines.chance import RandomChance
from games.engines.island import actions
from games.engines.island.components.dev_cards import DEV_CARDS, VICTORY_POINT
from games.engines.island.components.resources import GRAIN, ORE, RESOURCES, WOOD, WOOL, Cards
from games.engines.island.events import CardStolen
from games.engines.island.rules.robber import targets
from games.engines.island.state import Phase


class Dealt(RandomChance):
    """These development cards are on top of the deck."""

    def __init__(self, kinds):
        super().__init__(random.Random(1))
        self.kinds = list(kinds)

    def draw(self, name, bag):
        return self.kinds.pop() if name == "dev_card" and self.kinds else super().draw(name, bag)


class NoSevens(RandomChance):
    def __init__(self):
        super().__init__(random.Random(1))

    def choose(self, name, among):
        if name == "dice":
            among = [throw for throw in among if sum(divmod(throw, 10)) != 7]
        return super().choose(name, among)


def listed(game, seat, kind):
    return [action for action in game.legal(seat) if isinstance(action, kind)]


def bank_trade(game):
    """One that seat 0 can make: what it gives, how many of those, and what it gets."""
    swap = listed(game, 0, actions.TradeBank)[0]
    give, get = (RESOURCES[it.counts.index(max(it.counts))] for it in (swap.give, swap.get))
    return give, sum(swap.give.counts), get


def first(game, phase):
    return game.state.turn == 0 and game.state.phase is phase


def hoard(game, seat):
    """Settle beside every resource and spend nothing, so that hands grow."""
    if game.state.phase is Phase.SET_UP_SETTLEMENT:
        return max(game.legal(seat), key=lambda it: _variety(game, seat, it.vertex))
    return next(iter(listed(game, seat, actions.EndTurn | actions.Roll)), None)


def collect_cards(game, seat):
    """Seat 0 buys one development card of each kind, and plays none."""
    player = game.state.players[seat]
    if seat != 0 or all(player.dev_cards):
        return hoard(game, seat)
    lacking = [kind for kind in (WOOL, GRAIN, ORE) if not player.hand[kind]]
    swaps = [
        swap
        for swap in listed(game, seat, actions.TradeBank)
        if any(swap.get.counts[kind] for kind in lacking)
    ]
    return next(iter(listed(game, seat, actions.BuyCard) or swaps), None) or hoard(game, seat)


def opening():
    return {"until": lambda game: True}


def empty_handed():
    """The first roll is made, and nothing can be bought."""

    def until(game):
        just_rolled = game.state.round == 1 and first(game, Phase.MAIN)
        return just_rolled and list(game.legal(0)) == [actions.EndTurn()]

    return {"until": until, "choose": hoard}


def rich():
    """The first two seats hold some of everything, and seat 0 can build or trade with the bank."""

    def until(game):
        mine, theirs = (player.hand for player in game.state.players[:2])
        wanted = (actions.TradeBank, actions.BuildCity, actions.BuildRoad)
        plenty = min(mine + theirs) >= 2
        return first(game, Phase.MAIN) and plenty and all(listed(game, 0, it) for it in wanted)

    return {"until": until, "choose": _restless(20, hoard), "chance": NoSevens()}


def at_a_port():
    """Seat 0 can trade with the bank, and only at a port's rate."""

    def until(game):
        swaps = listed(game, 0, actions.TradeBank)
        return swaps and all(sum(swap.give.counts) < 4 for swap in swaps)

    return {"until": until}


def two_ore_short():
    """Seat 0 lacks 2 ore for a city, and can spare enough wood to buy both from the bank."""

    def until(game):
        hand = game.state.players[0].hand
        short = hand[ORE] == 1 and hand[GRAIN] >= 2 and game.state.bank[ORE] >= 2
        return first(game, Phase.MAIN) and short and hand[WOOD] >= 8

    return {"until": until, "choose": _restless(20, hoard), "chance": NoSevens()}


def seven():
    """The first two seats owe a discard and nobody else does. One hex has both rivals of seat 0."""

    def until(game):
        state = game.state
        owing = [seat for seat, player in enumerate(state.players) if player.discard]
        if not (first(game, Phase.DISCARD) and owing == [0, 1]):
            return False
        hexes = [move.hex for move in targets(state, 0)]
        return len(set(hexes)) < len(hexes)

    return {"until": until, "choose": _restless(15, hoard)}


def asked_for_what_is_lacking():
    """Seat 1 has made the game's first offer, for ore, and seat 0 has none."""

    def choose(game, seat):
        mine, theirs = (player.hand for player in game.state.players[:2])
        if seat == 1 and listed(game, 1, actions.EndTurn) and theirs[WOOD] and not mine[ORE]:
            return actions.OfferTrade(Cards(wood=1), Cards(ore=1))
        return hoard(game, seat)

    return {"until": lambda game: game.state.offers, "choose": _restless(5, choose)}


def robbed():
    """Seat 0 has just stolen from seat 1, who has plenty left and is blocked by the robber."""

    def until(game):
        stole = game.seq and isinstance(game.events[-1][-1], CardStolen)
        fertile = game.state.board.hexes[game.state.robber].resource
        hand = game.state.players[1].hand
        return stole and fertile and first(game, Phase.MAIN) and sorted(hand)[-3] >= 2

    return {"until": until, "choose": _restless(15, hoard)}


def hinted_to_trade():
    """The expert would now trade with the bank in seat 0's place."""

    def until(game):
        if not (first(game, Phase.MAIN) and listed(game, 0, actions.TradeBank)):
            return False
        return isinstance(
            decide("expert", game.sight(0), random.Random(0)).action, actions.TradeBank
        )

    return {"until": until}


def about_to_roll(*held):
    """Seat 0 holds just these development cards, and has yet to roll."""

    def until(game):
        cards = game.state.players[0].dev_cards
        return first(game, Phase.ROLL) and sum(cards) == len(held)

    return {"until": until, "choose": collect_cards, "chance": Dealt(held)}


def every_card():
    """Seat 0 has rolled, and holds one playable development card of each kind."""

    def until(game):
        state = game.state
        ready = all(state.players[0].dev_cards) and not any(state.new_dev_cards)
        return first(game, Phase.MAIN) and ready

    return {"until": until, "choose": collect_cards, "chance": Dealt(range(len(DEV_CARDS)))}


def late():
    """A crowded board, with both awards held, where seat 0 can build."""

    def until(game):
        state = game.state
        awarded = state.longest_road is not None and state.largest_army is not None
        crowded = state.roads.bit_count() >= 8 * len(state.players)
        return (
            first(game, Phase.MAIN) and awarded and crowded and listed(game, 0, actions.BuildRoad)
        )

    return {"until": until}


def short_turn():
    """Seat 0 has a short turn, in which it can build a road or trade with the bank."""

    def until(game):
        wanted = (actions.TradeBank, actions.BuildRoad)
        return game.view().short_turn and all(listed(game, 0, it) for it in wanted)

    return {"until": until, "choose": _restless(15, hoard), "chance": NoSevens()}


def answered_by_all():
    """Seat 0 has offered wood for any card, and all who can have countered."""

    def choose(game, seat):
        state, hand = game.state, game.state.players[seat].hand
        if state.offers:
            held = [RESOURCES[kind] for kind in (WOOL, GRAIN, ORE) if hand[kind]]
            if held:
                return actions.CounterTrade(1, Cards(**{held[0]: 1}), Cards(wood=1))
            return actions.AnswerTrade(1, accept=False)
        if seat == 0 and game.private_view(0).can_offer and hand[WOOD]:
            return actions.OfferTrade(Cards(wood=1), Cards(), any_card=True)
        return hoard(game, seat)

    def until(game):
        return any(not offer.waiting for offer in game.view().offers)

    return {"until": until, "choose": _restless(15, choose), "chance": NoSevens()}


def one_city_from_winning():
    def until(game):
        state = game.state
        close = state.points(0) == state.board.target - 1
        hidden = state.points(0) > state.public_points(0)
        return close and hidden and listed(game, 0, actions.BuildCity)

    return {"until": until, "chance": Dealt([VICTORY_POINT] * 4)}


def _variety(game, seat, vertex):
    board, buildings = game.board(), game.view().buildings
    corners = [vertex, *(at for at, it in enumerate(buildings) if it and it.seat == seat)]
    kinds = {board.hexes[at].resource for corner in corners for at in board.vertices[corner].hexes}
    return len(kinds - {None}), board.vertices[vertex].pips


def _restless(rounds, choose):
    """After this many rounds the beginner takes over, and so ends a game that led nowhere."""
    return lambda game, seat: choose(game, seat) if game.state.round <= rounds else None
