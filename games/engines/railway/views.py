"""What the table sees, and what each seat sees besides. Only what is named here is shown."""

from msgspec import Struct

from games.engines.masks import members
from games.engines.railway.components.cards import CARDS, Card, Color, by_name
from games.engines.railway.events import Cards, EndReason
from games.engines.railway.options import Mode
from games.engines.railway.rules import journeys, scoring, stations, supply, tickets, turns
from games.engines.railway.rules.longest import longest_length
from games.engines.railway.state import FinalRound, Phase, Player, State, Tunnel


class PlayerView(Struct, frozen=True):
    score: int | None
    cards: int
    tickets: int
    offered: int
    trains: int
    stations: int
    longest: int


class TunnelView(Struct, frozen=True):
    route: int
    color: Color | None
    paid: Cards
    revealed: tuple[Card, ...]
    extra: int


class View(Struct, frozen=True):
    mode: Mode
    target: int | None
    phase: Phase
    turn: int
    routes: tuple[int | None, ...]
    closed: tuple[int, ...]
    stations: tuple[int | None, ...]
    row: tuple[Card | None, ...]
    deck: int
    discards: int
    ticket_deck: int
    tunnel: TunnelView | None
    final_round: FinalRound | None
    idle_turns_left: int
    end_reason: EndReason | None
    players: tuple[PlayerView, ...]


class HeldTicket(Struct, frozen=True):
    ticket: int
    complete: bool
    routes: tuple[int, ...]


class Borrowing(Struct, frozen=True):
    city: int
    route: int | None


class PrivateView(Struct, frozen=True):
    hand: Cards
    tickets: tuple[HeldTicket, ...]
    offered: tuple[int, ...]
    must_keep: int
    borrowed: tuple[Borrowing, ...]
    closed: tuple[int, ...]
    station_cost: int | None
    net_score: int | None
    penalty: int | None


def view(state: State) -> View:
    usable = 0
    for player in state.players:
        usable |= player.routes | player.open_routes
    return View(
        mode=state.mode,
        target=state.track.rules.target if state.mode == "race" else None,
        phase=state.phase,
        turn=state.turn,
        routes=tuple(state.route_owners),
        closed=members(state.track.every_route & ~usable),
        stations=tuple(state.station_owners),
        row=supply.row_by_name(state),
        deck=sum(state.deck),
        discards=sum(state.discards),
        ticket_deck=tickets.left(state),
        tunnel=_tunnel_view(state.tunnel) if state.tunnel else None,
        final_round=state.final_round,
        idle_turns_left=turns.IDLE_ROUNDS * len(state.players) - state.idle_turns,
        end_reason=state.end_reason,
        players=tuple([_player_view(state, player) for player in state.players]),
    )


def private_view(state: State, seat: int) -> PrivateView:
    player, scored = state.players[seat], _scores_show(state)
    claimed = 0
    for anyone in state.players:
        claimed |= anyone.routes
    return PrivateView(
        hand=by_name(player.hand),
        tickets=held_tickets(state, player),
        offered=player.offered,
        must_keep=tickets.must_keep(state, player),
        borrowed=borrowings(player),
        closed=members(state.track.every_route & ~claimed & ~player.open_routes),
        station_cost=stations.cost(player) if stations.left(state, player) else None,
        net_score=scoring.net_score(state, player) if scored else None,
        penalty=scoring.penalty(state, player) if scored else None,
    )


def held_tickets(state: State, player: Player) -> tuple[HeldTicket, ...]:
    usable = journeys.usable_routes(player)
    return tuple(
        HeldTicket(ticket, True, journeys.journey(state.track, usable, ticket))
        if ticket in player.complete
        else HeldTicket(ticket, False, ())
        for ticket in player.tickets
    )


def borrowings(player: Player) -> tuple[Borrowing, ...]:
    return tuple(map(Borrowing, player.stations, player.borrowed))


def _scores_show(state: State) -> bool:
    return state.mode == "race" or state.phase == "over"


def _player_view(state: State, player: Player) -> PlayerView:
    return PlayerView(
        score=scoring.raw_score(state, player) if _scores_show(state) else None,
        cards=sum(player.hand),
        tickets=len(player.tickets),
        offered=len(player.offered),
        trains=player.trains,
        stations=stations.left(state, player),
        longest=longest_length(state.track, player.routes),
    )


def _tunnel_view(tunnel: Tunnel) -> TunnelView:
    return TunnelView(
        route=tunnel.route,
        color=tunnel.payment.color,
        paid=tunnel.payment.cards(),
        revealed=tuple(CARDS[card] for card in tunnel.revealed),
        extra=tunnel.extra,
    )
