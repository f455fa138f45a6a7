from hypothesis import strategies as st

from games.conformance import Kit, action, number, shuffle_together
from games.engines.island.actions import (
    AnswerTrade,
    BuyCard,
    CounterTrade,
    MoveRobber,
    OfferTrade,
    RetractAnswer,
)
from games.engines.island.components.dev_cards import MONOPOLY
from games.engines.island.components.resources import FREE, KINDS, RESOURCES, Cards
from games.engines.island.engine import ENGINE
from tests.games.engines.island.invariants import assert_invariants


def redeal(state, viewer, rng):
    rivals = [player for seat, player in enumerate(state.players) if seat != viewer]
    # A monopoly shows who held one resource, so it can be compared only if that one stays put.
    monopolist = viewer == state.turn and state.players[viewer].dev_cards[MONOPOLY]
    kinds = rng.sample(KINDS, 3) if monopolist else KINDS
    hands = [[player.hand[kind] for kind in kinds] for player in rivals]
    shuffle_together(hands, rng)
    for player, hand in zip(rivals, hands, strict=True):
        for kind, count in zip(kinds, hand, strict=True):
            player.hand[kind] = count

    active = state.players[state.turn]
    new = list(state.new_dev_cards) if state.turn != viewer else [0] * 5
    while True:
        active.dev_cards = [held - n for held, n in zip(active.dev_cards, new, strict=True)]
        shuffle_together([state.deck, new, *(player.dev_cards for player in rivals)], rng)
        active.dev_cards = [held + n for held, n in zip(active.dev_cards, new, strict=True)]
        # That the active player has not won is a public fact.
        if state.points(state.turn) < state.options.target or state.winner is not None:
            break
    if state.turn != viewer:
        state.new_dev_cards = tuple(new)


def secret_chance(state, seat, action, viewer):
    if isinstance(action, MoveRobber):
        return viewer not in (seat, action.victim)
    return isinstance(action, BuyCard) and viewer != seat


def disclosed(before, after, viewer):
    """What a monopoly took from whom, that an exchange fell through, and a win on hidden points."""
    seat = before.turn
    monopoly = after.players[seat].dev_cards[MONOPOLY] < before.players[seat].dev_cards[MONOPOLY]
    counts = [sum(player.hand) for player in after.players] if monopoly else None
    failures = [a for offer in after.offers for a in offer.answers if a.reply == "failed"]
    return counts, failures, after.winner


def unlisted(state, seat, rng):
    """Now and then an offer of each sort, a counter to any offer that the seat has yet to answer,
    and the retraction of any answer that it has given."""
    held = [kind for kind, count in enumerate(state.players[seat].hand) if count]
    if not held or rng.random() < 0.7:
        return []
    given = rng.choice(held)
    give = Cards(**{RESOURCES[given]: rng.randint(1, state.players[seat].hand[given])})
    get = Cards(**{rng.choice([name for name in RESOURCES if name != RESOURCES[given]]): 1})
    if seat == state.turn:
        rivals = [other for other in range(len(state.players)) if other != seat]
        to = rng.choice([None, tuple(rng.sample(rivals, rng.randint(1, len(rivals))))])
        offers = [OfferTrade(give, get, to), OfferTrade(give, FREE, to, any_card=True)]
        return offers if ENGINE.private_view(state, seat).can_offer else []
    answers = [a for a in ENGINE.legal(state, seat) if isinstance(a, AnswerTrade)]
    agreed = [offer for offer in state.offers if (own := offer.answer_of(seat)) and own.willing]
    return [
        *(CounterTrade(answer.offer, give, get) for answer in answers),
        *(RetractAnswer(offer.id) for offer in agreed),
    ]


resource = st.sampled_from([*RESOURCES, "gold"])
cards = st.dictionaries(resource, number(4), max_size=2)
offer = number(30)

KIT = Kit(
    engine=ENGINE,
    options=[
        {},
        {
            "target": 8,
            "friendly_robber": True,
            "balanced_dice": True,
            "hand_limit": 9,
            "fair_deal": True,
        },
    ],
    assert_conserved=assert_invariants,
    redeal=redeal,
    actions=st.one_of(
        action("build_road", edge=number(108)),
        action("build_settlement", vertex=number(79)),
        action("build_city", vertex=number(79)),
        action("discard", cards=cards),
        action("move_robber", hex=number(29), victim=st.none() | number(5)),
        action("play_year_of_plenty", cards=cards),
        action("play_monopoly", resource=resource),
        action("trade_bank", give=cards, get=cards),
        action("offer_trade", give=cards, get=cards),
        action(
            "offer_trade",
            give=cards,
            get=cards,
            to=st.lists(number(5), max_size=3),
            any_card=st.booleans(),
        ),
        action("retract_answer", offer=offer),
        action("counter_trade", offer=offer, give=cards, get=cards),
        action("answer_trade", offer=offer, accept=st.booleans()),
        action("confirm_trade", offer=offer, partner=number(5)),
        action("withdraw_trade", offer=offer),
        *map(action, ["roll", "buy_card", "play_knight", "play_road_building", "end_turn"]),
    ),
    secret_chance=secret_chance,
    disclosed=disclosed,
    unlisted=unlisted,
)
