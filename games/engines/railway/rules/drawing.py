"""Drawing train cards: two a turn, of which a face-up wild is both."""

from accounts.words import say
from games.engines.chance import Chance
from games.engines.contract import Event, IllegalAction
from games.engines.railway.actions import DrawDeck, DrawFaceUp, RailwayAction
from games.engines.railway.components.cards import CARDS, WILD
from games.engines.railway.events import DeckDrawn, FaceUpDrawn
from games.engines.railway.rules import supply, turns
from games.engines.railway.state import State


def legal(state: State) -> list[RailwayAction]:
    barred = (None, WILD) if state.phase == "second_draw" else (None,)
    draws: list[RailwayAction] = [
        DrawFaceUp(slot) for slot, card in enumerate(state.row) if card not in barred
    ]
    if supply.can_deal(state):
        draws.append(DrawDeck())
    return draws


def check_face_up(state: State, slot: int) -> None:
    if not 0 <= slot < supply.ROW_SIZE or state.row[slot] is None:
        raise IllegalAction(say("railway.no_card_there", "There is no card there."))
    if state.row[slot] == WILD and state.phase == "second_draw":
        raise IllegalAction(
            say(
                "railway.wild_as_second",
                "A face-up wild counts as both draws, so it can't be your second.",
            )
        )


def check_deck(state: State) -> None:
    if not supply.can_deal(state):
        raise IllegalAction(say("railway.deck_empty", "The deck and the discards are empty."))


def draw_face_up(state: State, slot: int, chance: Chance, events: list[Event]) -> None:
    card = state.row[slot]
    assert card is not None
    state.row[slot] = None
    state.players[state.turn].hand[card] += 1
    events.append(FaceUpDrawn(state.turn, slot, CARDS[card]))
    supply.refill_row(state, chance, events)
    if card == WILD:
        turns.end_turn(state, events)
    else:
        _count_draw(state, events)


def draw_deck(state: State, chance: Chance, events: list[Event]) -> None:
    card = supply.deal(state, chance, events)
    state.players[state.turn].hand[card] += 1
    events.append(DeckDrawn(state.turn, CARDS[card]))
    _count_draw(state, events)


def _count_draw(state: State, events: list[Event]) -> None:
    was_first = state.phase == "turn"
    state.phase = "second_draw"
    if not (was_first and (supply.can_deal(state) or legal(state))):
        turns.end_turn(state, events)
