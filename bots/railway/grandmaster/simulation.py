"""From a sight to a game that the kernels can play."""

import numpy as np

from bots.railway.grandmaster.charts import chart_of
from bots.railway.grandmaster.hidden import Hidden, tickets_seen
from bots.railway.grandmaster.kernels import records
from bots.railway.grandmaster.kernels.compiling import Floats, Ints, blank, copied
from bots.railway.grandmaster.kernels.mind import Choice, Mind, Network
from bots.railway.grandmaster.kernels.moves import play, take_stock
from bots.railway.grandmaster.kernels.playing import consider, play_out
from bots.railway.grandmaster.kernels.records import NONE, Game
from bots.railway.grandmaster.suspects import completed_points
from bots.railway.master.counting import Count
from bots.railway.position import Position
from games.engines.railway.rules.turns import IDLE_ROUNDS

PHASES = {
    "set_up": records.SET_UP,
    "turn": records.TURN,
    "second_draw": records.SECOND_DRAW,
    "tickets": records.KEEPING,
    "over": records.OVER,
}


class Simulation:
    """Of any position but one that waits for a tunnel's extra cards."""

    def __init__(self, position: Position) -> None:
        self.position, self.chart = position, chart_of(position.track)
        self.mind, self._choice = blank(Mind), blank(Choice)
        self.known = game = blank(Game)
        """The game as far as the seat knows it, which is enough to consider its own move."""
        self._lay_out_table()
        self._lay_out_own()
        take_stock(self.chart, game, self.mind, True)
        for rival in position.rivals:
            player = position.view.players[rival]
            game.won[rival] = (player.score or 0) - game.route_points[rival]
            game.pending[rival] = player.tickets - len(completed_points(position, rival))

    def _lay_out_table(self) -> None:
        game, position, view = self.known, self.position, self.position.view
        game.seats, game.race, game.phase = (
            len(view.players),
            view.mode == "race",
            PHASES[view.phase],
        )
        choosing = [seat for seat, player in enumerate(view.players) if player.offered]
        game.turn = position.seat if position.me.offered else min(choosing, default=view.turn)
        game.idle_turns = IDLE_ROUNDS * game.seats - view.idle_turns_left
        game.last_seat = view.final_round.seat if view.final_round else NONE
        game.row[:] = [NONE if card is None else card for card in position.row]
        # Until a guess says which they are, it matters only that there are some.
        game.deck[0], game.discards[0], game.in_bag = view.deck, view.discards, view.ticket_deck
        game.owner[: len(view.routes)] = [NONE if seat is None else seat for seat in view.routes]
        game.open[:], game.label[:] = 1, np.arange(records.CITIES)
        game.trains[:] = position.board.rules.trains
        for seat, player in enumerate(view.players):
            game.cards[seat], game.holds[seat] = player.cards, player.tickets
            game.offers[seat] = player.offered
        for city, owner in enumerate(view.stations):
            if owner is not None:
                game.station[owner, game.placed[owner]], game.has_station[city] = city, 1
                game.placed[owner] += 1

    def _lay_out_own(self) -> None:
        game, position, seat, me = self.known, self.position, self.position.seat, self.position.me
        count = Count(position)
        game.reshuffled = count.deck is not None
        game.shown[: game.seats], game.unseen[:] = count.held, count.unseen()
        game.hand[seat] = position.hand
        game.held[seat, : len(me.tickets)] = [held.ticket for held in me.tickets]
        game.offered[seat, : len(me.offered)] = me.offered
        game.seen[seat, sorted(tickets_seen(position))] = 1

    def world(self, hidden: Hidden) -> Game:
        """The whole game, if this is what is hidden."""
        game = copied(self.known)
        game.deck[:], game.discards[:] = hidden.deck, hidden.discards
        game.in_bag, game.queued = len(hidden.ticket_bag), len(hidden.ticket_queue)
        game.bag[: game.in_bag], game.queue[: game.queued] = hidden.ticket_bag, hidden.ticket_queue
        for rival in self.position.rivals:
            tickets, offered = hidden.tickets[rival], hidden.offered[rival]
            game.hand[rival] = hidden.hands[rival]
            if not game.reshuffled:
                game.unseen[rival] += game.hand[self.position.seat] - game.shown[self.position.seat]
                game.unseen[rival] -= game.hand[rival] - game.shown[rival]
            game.held[rival, : len(tickets)], game.offered[rival, : len(offered)] = tickets, offered
            game.seen[rival, [*tickets, *offered]] = 1
        take_stock(self.chart, game, self.mind, False)
        return game

    def consider(self, network: Network) -> Choice:
        """The seat's own move."""
        choice = blank(Choice)
        consider(self.chart, self.known, self.mind, network, choice, False)
        return choice

    def play_out(
        self, world: Game, network: Network, dice: int, first: Ints | None = None
    ) -> tuple[Floats, int]:
        """Each seat's final score, with its tie-breaks after the point, and the moves played.
        `dice` seeds the draws, from 1 to `MODULUS - 1`. The world is left as it was."""
        game, merits = copied(world), np.zeros(world.seats)
        game.dice = dice
        if first is not None:
            play(self.chart, game, self.mind, first)
        return merits, play_out(self.chart, game, self.mind, network, self._choice, merits)
