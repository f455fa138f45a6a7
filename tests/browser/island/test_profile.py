"""What choosing a player shows: their production, and the cards that the table has seen."""

import random
from collections import Counter

import msgspec
from playwright.sync_api import expect

from bots.catalog import decide
from games.engines.catalog import engine_for
from games.engines.chance import RandomChance
from games.engines.island import actions
from games.engines.island.components.resources import RESOURCES, cards_of
from games.engines.sight import Sight
from tests.browser.access import assert_fit_for_everyone
from tests.browser.island import positions
from tests.browser.island.player import module, seat

SEATS = 3
_COUNT = """({ seenCards }, json) => {
  const { moves, seats } = JSON.parse(json);
  const last = moves.at(-1).seq;
  const seqs = Array.from({ length: last }, (_, index) => index + 1);
  return JSON.stringify(seqs.map((seq) => seats.map((seat) => seenCards(seat, moves, seq))));
}"""


def whole_game(seed):
    """Each move's events, and the true hands after it. The players often trade at random."""
    engine, rng = engine_for("island"), random.Random(seed)
    chance, options = RandomChance(rng), engine.read_options({})
    state, played = engine.set_up(options, SEATS, chance), []
    while awaited := engine.awaited(state):
        mover = awaited[0]
        legal = engine.legal(state, mover)
        held = [kind for kind, count in enumerate(state.players[mover].hand) if count]
        deals = [it for it in legal if isinstance(it, actions.ConfirmTrade | actions.AnswerTrade)]
        if deals:
            action = deals[-1]
        elif actions.EndTurn() in legal and held and rng.random() < 0.15:
            give = rng.choice(held)
            action = actions.OfferTrade(cards_of(give, 1), cards_of((give + 1) % 5, 1))
        else:
            action = decide("beginner", Sight.of(engine, options, state, mover, []), rng).action
        events = engine.apply(state, mover, action, chance)
        hands = [Counter(dict(zip(RESOURCES, it.hand, strict=True))) for it in state.players]
        played.append((events, hands))
    return engine, played


def test_the_tally_never_claims_a_card_that_is_not_held_and_is_the_same_for_everyone(visitors):
    page = visitors.page()
    page.goto("/how-to-play/island/")
    tally = module(page, "counting/tally.js")
    kinds, counted, held = set(), 0, 0

    def count(moves):
        given = msgspec.json.encode({"moves": moves, "seats": list(range(SEATS))}).decode()
        tallies = msgspec.json.decode(tally.evaluate(_COUNT, given))
        return [list(map(Counter, each)) for each in tallies]

    for seed in range(4):
        engine, played = whole_game(seed)
        public, private = (
            [
                {"seq": seq, "events": engine.events_for(events, viewer)}
                for seq, (events, _) in enumerate(played, 1)
            ]
            for viewer in (None, 0)
        )
        tallies = count(public)
        assert count(private) == tallies
        # As after a reconnection, until the history has come.
        with_gaps = count([move for move in public if move["seq"] % 50])

        this_game = set()
        for (events, hands), seen, patchy in zip(played, tallies, with_gaps, strict=True):
            this_game |= {type(event).__name__ for event in events}
            assert "CardStolen" in this_game or seen == hands
            for hand, known, less_known in zip(hands, seen, patchy, strict=True):
                assert less_known <= known <= hand
                counted, held = counted + known.total(), held + hand.total()
        kinds |= this_game

    assert kinds >= {"TradeMade", "BankTraded", "MonopolyTaken", "PlentyTaken", "Discarded"}
    # Claiming nothing after a steal would be safe too, and useless.
    assert counted > 2 * held / 3


def test_a_chosen_rival_shows_what_they_make_and_are_known_to_hold(visitors):
    [ada] = seat(visitors, positions.robbed())
    board, view = visitors.game.board(), visitors.game.view()
    makes, stopped = Counter(), Counter()
    for at, tile in enumerate(board.hexes):
        built = [view.buildings[corner] for corner in tile.vertices]
        shares = sum(1 + it.city for it in built if it and it.seat == 1)
        (stopped if at == view.robber else makes)[tile.resource] += shares * tile.pips

    ada.hands.press(ada.plate(1))

    profile = ada.page.locator(".island-profile")
    figures = [f"{makes[it]}{'*' if stopped[it] else ''}" for it in RESOURCES]
    expect(profile.locator("[data-row=makes] td")).to_have_text(figures)
    expect(profile).to_contain_text(f"The robber stops {stopped.total()} more")
    known = sum(map(int, profile.locator("[data-row=holds] td").all_text_contents()))
    assert 0 < known < view.players[1].cards
    expect(profile).to_contain_text(f"{view.players[1].cards - known} more, unknown")
    assert_fit_for_everyone(ada.page)
