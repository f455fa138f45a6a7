"""What the page works out for itself, by calling its pure functions."""

import pytest

CALL = """async ([file, name, given]) => {
  const script = document.querySelector("script[src$='how-to-play.js']").src;
  const answer = (await import(new URL(file, script)))[name](...given);
  if (answer instanceof Node) return answer.textContent;
  return answer instanceof Map ? [...answer] : answer;
}"""
OWN_TAGS = """async ([moves, state]) => {
  const script = document.querySelector("script[src$='how-to-play.js']").src;
  const { ownTags } = await import(new URL("tickets/letters.js", script));
  return [...ownTags({ moves: () => moves, memory: { game: new Map() } }, state)];
}"""


@pytest.fixture(scope="module")
def page(browser, shared_server):
    page = browser.new_page()
    page.goto(f"{shared_server.url}/how-to-play/railway/")
    yield page
    page.close()


@pytest.fixture
def call(page):
    return lambda file, name, *given: page.evaluate(CALL, [file, name, given])


@pytest.mark.parametrize(
    ("routes", "hand", "short", "wilds", "missing"),
    [
        ([], {"wild": 2}, [], 0, 0),
        ([("red", 3), ("red", 2), ("blue", 1)], {"red": 1}, [["red", 4], ["blue", 1]], 0, 5),
        ([("red", 3)], {"red": 1, "wild": 1}, [["red", 2]], 1, 1),
        ([("red", 3)], {"red": 2, "wild": 4}, [["red", 1]], 1, 0),
        # A grey route takes one colour, and never the cards that a coloured route needs.
        ([("grey", 4)], {"red": 2, "blue": 1, "green": 1}, [["red", 2]], 0, 2),
        ([("grey", 2), ("red", 3)], {"red": 3}, [["grey", 2]], 0, 2),
        ([("grey", 2), ("grey", 3), ("grey", 2)], {"red": 4, "blue": 3}, [], 0, 0),
    ],
)
def test_a_plan_is_set_against_the_hand(call, routes, hand, short, wilds, missing):
    printed = [{"color": color, "length": n, "tunnel": color == "blue"} for color, n in routes]

    assert call("plan/needs.js", "needsOf", printed, hand) == {
        "short": short,
        "ferryWilds": 0,
        "wilds": wilds,
        "missing": missing,
        "trains": sum(length for _, length in routes),
        "tunnels": sum(color == "blue" for color, _ in routes),
    }


@pytest.mark.parametrize(
    ("hand", "short", "wilds", "missing"),
    [
        ({"red": 9}, [["wild", 2]], 0, 2),
        ({"wild": 1}, [["red", 3], ["wild", 1]], 0, 4),
        ({"red": 1, "wild": 3}, [["red", 2]], 1, 1),
    ],
)
def test_a_planned_ferry_has_first_call_on_wilds(call, hand, short, wilds, missing):
    needs = call("plan/needs.js", "needsOf", [{"color": "red", "length": 5, "ferry": 2}], hand)
    assert (needs["short"], needs["wilds"], needs["missing"]) == (short, wilds, missing)


@pytest.mark.parametrize(
    ("route", "words"),
    [
        ({"color": "grey", "length": 3, "ferry": 1}, "1 wild and 2 cards of any one colour"),
        ({"color": "red", "length": 2, "ferry": 2}, "2 wilds"),
        # As an old replay has it.
        ({"color": "red", "length": 2}, "2 red cards"),
    ],
)
def test_a_price_names_a_ferrys_wilds(call, route, words):
    assert call("words/names.js", "price", route) == words


def test_an_offer_takes_the_letters_that_no_held_ticket_has(call):
    def tags(offers, tickets):
        return dict(call("tickets/letters.js", "assignTags", offers, tickets))

    assert tags([[7, 8, 9], [1, 2, 3]], [7, 9, 1, 2, 3]) == {7: 0, 9: 2, 1: 1, 2: 3, 3: 4}
    assert tags([[7, 8, 9], [1, 2, 3]], [7, 9, 3]) == {7: 0, 9: 2, 3: 4}
    # Ticket 8 was put back, and is kept when it comes round again.
    assert tags([[7, 8, 9], [1, 8]], [7, 9, 1, 8]) == {7: 0, 9: 2, 1: 1, 8: 3}
    assert [call("tickets/letters.js", "letterOf", tag) for tag in (0, 25, 26)] == ["A", "Z", "A2"]


def test_a_replay_letters_the_opening_tickets_as_offered_or_else_as_kept(page):
    def tags(**event):
        moves = [{"seq": 1, "seat": 0, "events": [{"type": "tickets_kept", **event}]}]
        me = {"tickets": [{"ticket": 7}, {"ticket": 9}], "offered": []}
        return dict(page.evaluate(OWN_TAGS, [moves, {"seq": 1, "seat": 0, "me": me}]))

    assert tags(tickets=[9, 7], offered=[7, 8, 9]) == {7: 0, 9: 2}
    assert tags(tickets=[9, 7]) == {9: 0, 7: 1}


def test_a_rival_is_known_to_hold_only_what_the_table_saw(call):
    def seen(*events):
        return {card: n for card, n in call("table/profile.js", "seenCards", events).items() if n}

    red, blind = {"type": "face_up_drawn", "card": "red"}, {"type": "deck_drawn", "card": "blue"}
    dig = {"type": "tunnel_attempted", "paid": {"red": 2}}
    claim = {"type": "route_claimed", "paid": {"red": 3}}
    assert seen(red, red, blind) == {"red": 2}
    assert seen(red, claim, red) == {"red": 1}
    assert seen(red, red, red, red, dig, claim) == {"red": 1}
    assert seen(red, dig) == {}
    assert seen(red, dig, {"type": "tunnel_forfeited"}) == {"red": 2}


def test_the_results_say_why_equal_scores_have_different_places(call):
    def tie_break(*places):
        result = [{"score": 80, "place": place} for place in places]
        return call("ending/results.js", "tieBreak", {"board": {}, "result": result})

    assert "more completed tickets" in tie_break(1, 2)
    assert tie_break(1, 1) is None
