from hypothesis import strategies as st

from games.conformance import Kit, action, number, shuffle_together
from games.engines.masks import members
from games.engines.railway.actions import DrawDeck, DrawTickets
from games.engines.railway.components.cards import COLORS, empty_pile
from games.engines.railway.engine import ENGINE
from games.engines.railway.rules import journeys, scoring


def assert_conserved(state):
    rules, loose = state.track.board.rules, empty_pile()
    for card in [*state.row, *(state.tunnel.revealed if state.tunnel else ())]:
        if card is not None:
            loose[card] += 1
    if state.tunnel:
        state.tunnel.payment.add_to(loose)
    piles = [loose, state.deck, state.discards, *(player.hand for player in state.players)]
    assert tuple(map(sum, zip(*piles, strict=True))) == (rules.cards,) * 8 + (rules.wilds,)
    assert min(map(min, piles)) >= 0

    assert_tickets_conserved(state)

    for seat, player in enumerate(state.players):
        assert 0 <= player.trains == rules.trains - state.track.length_of(player.routes)
        assert list(members(player.routes)) == owned_by(seat, state.route_owners)
        assert sorted(player.stations) == owned_by(seat, state.station_owners)
        assert len(player.stations) <= rules.stations


def held_tickets(state):
    return [ticket for player in state.players for ticket in player.tickets + player.offered]


def assert_tickets_conserved(state):
    """With long tickets, those not dealt and up to two put back by each seat are out of play."""
    deck, long = state.ticket_bag + state.ticket_queue, set(state.track.long_tickets)
    in_play = held_tickets(state) + deck
    gone = set(range(len(state.track.board.tickets))) - set(in_play)
    assert len(in_play) + len(gone) == len(state.track.board.tickets)
    assert len(gone - long) <= (2 * len(state.players) if long else 0)
    assert not long & set(deck)


def owned_by(seat, owners):
    return [index for index, owner in enumerate(owners) if owner == seat]


def redeal(state, viewer, rng):
    rivals = [seat for seat in range(len(state.players)) if seat != viewer]
    shuffle_together([state.deck, *(state.players[seat].hand for seat in rivals)], rng)
    for seat in rivals:
        redeal_tickets(state, seat, rng)
    rng.shuffle(state.ticket_queue)


def redeal_tickets(state, seat, rng):
    """Swaps each with an unheld one of its kind, unless that would change a Race score."""
    player, long = state.players[seat], state.track.long_tickets
    spare_long = sorted(set(long) - set(held_tickets(state)))
    score = scoring.raw_score(state, player)

    def swap(pile, place, deck, depth):
        tickets = list(getattr(player, pile))
        tickets[place], deck[depth] = deck[depth], tickets[place]
        setattr(player, pile, tuple(tickets))
        journeys.review(state, seat, [])

    for pile in ("tickets", "offered"):
        for place, ticket in enumerate(getattr(player, pile)):
            if deck := spare_long if ticket in long else state.ticket_bag or state.ticket_queue:
                depth = rng.randrange(len(deck))
                swap(pile, place, deck, depth)
                if state.mode == "race" and scoring.raw_score(state, player) != score:
                    swap(pile, place, deck, depth)


def disclosed(before, after, viewer):
    """The viewer's own offer. A Race also shows what each ticket won or lost is worth, and who has
    reached the target."""
    offered = None if viewer is None else after.players[viewer].offered
    if after.mode == "classic":
        return offered
    printed = after.track.board.tickets
    changes = [
        [
            (ticket in now.complete, printed[ticket].points)
            for ticket in now.tickets
            if (ticket in now.complete) != (ticket in was.complete)
        ]
        for was, now in zip(before.players, after.players, strict=True)
    ]
    return offered, changes, after.final_round


def secret_chance(state, seat, action, viewer):
    return isinstance(action, DrawDeck | DrawTickets) and viewer != seat


color = st.sampled_from([None, *COLORS])

KIT = Kit(
    engine=ENGINE,
    options=[{"mode": "race"}, {"mode": "classic"}],
    assert_conserved=assert_conserved,
    redeal=redeal,
    actions=st.one_of(
        action("keep_tickets", tickets=st.lists(number(45), max_size=4)),
        action("draw_face_up", slot=number(4)),
        action("claim_route", route=number(92), color=color, wilds=number(2)),
        action("place_station", city=number(35), color=color, wilds=number(2)),
        action("pay_tunnel", wilds=number(3)),
        *map(action, ["draw_deck", "draw_tickets", "forfeit_tunnel", "pass"]),
    ),
    secret_chance=secret_chance,
    disclosed=disclosed,
)
