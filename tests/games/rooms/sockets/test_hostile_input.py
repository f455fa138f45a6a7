import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.harness.play import play, seated
from tests.harness.server import Guest

NESTED = "[" * 4000 + "]" * 4000
UNREADABLE = {
    "not JSON": "{",
    "empty": "",
    "a list": "[]",
    "no id": '{"type": "ping"}',
    "a number for an id": '{"type": "ping", "id": 7}',
    "half a character": '{"type": "chat", "id": "\\ud800", "text": "x"}',
    "nesting": NESTED,
}
MALFORMED = {
    "unknown type": {"type": "cheat"},
    "unknown field": {"type": "ping", "admin": True},
    "wrong type": {"type": "chat", "text": ["hi"]},
    "negative": {"type": "kick", "seat": -1},
    "huge": {"type": "act", "seq": 10**400, "action": {"type": "pass"}},
    "true for a number": {"type": "act", "seq": True, "action": {"type": "pass"}},
    "unknown field in an action": {"type": "act", "seq": 0, "action": {"type": "pass", "x": 1}},
    "deep action": {"type": "act", "seq": 0, "action": {"a": json.loads("[" * 200 + "]" * 200)}},
    "unknown bot": {"type": "add_bot", "level": "oracle"},
    "unknown option": {"type": "configure", "options": {"cheat": True}},
    "a path for a map": {"type": "configure", "options": {"map": "../../settings"}},
}


@pytest.fixture
def ada(site, connect):
    return seated(site, connect)[0]


def assert_plain(error):
    """A sentence for a player, with nothing of a decoder's in it."""
    assert re.fullmatch(r"[A-Z“][^`$]*[.?]", error["message"]), error
    assert not re.search("Expected|Invalid|JSON|Object", error["message"]), error


def reply_to(socket, text):
    since = len(socket.messages)
    socket.write(text)
    replies = socket.until(
        lambda: [m for m in socket.messages[since:] if m["type"] in ("ok", "error")]
    )
    return replies[0]


@pytest.mark.parametrize("text", UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_message_gets_an_error_with_no_id(ada, text):
    reply = reply_to(ada, text)
    assert reply.items() >= {"id": None, "code": "malformed"}.items()
    assert_plain(reply)
    ada.act()


@pytest.mark.parametrize("command", MALFORMED.values(), ids=MALFORMED)
def test_a_malformed_command_gets_an_error_with_its_id(ada, command):
    reply = reply_to(ada, json.dumps(command | {"id": "x"}))
    assert (reply["id"], reply["code"]) == ("x", "malformed")
    assert len(reply["message"]) <= 300
    assert_plain(reply)
    ada.act()


def test_too_many_cards_are_refused_plainly_with_the_place_in_the_detail(site, connect):
    ada, _ = seated(site, connect, game="island")
    action = {"type": "offer_trade", "give": {"wood": 1}, "get": {"ore": 25}}
    reply = ada.ask("act", seq=0, action=action)
    assert (reply["code"], reply["message"]) == ("malformed", "A number of cards is from 0 to 24.")
    assert "$.action.get" in reply["detail"]


@pytest.mark.parametrize(
    ("body", "words", "place"),
    [
        ({"game": 7}, "can't be read", "$.game"),
        ({"game": "island", "options": {"target": 3}}, "“Points to win”", "$.target"),
        ({"game": "island", "options": {"pace": 3}}, "Slow, Normal, Fast", "$.pace"),
        ({"game": "island", "options": {"cheat": 1}}, "not options of Island Rivals", "cheat"),
        ({"game": "railway", "options": {"map": "atlantis"}}, "no such map", "atlantis"),
    ],
)
def test_a_bad_request_gets_a_plain_message_and_a_precise_detail(site, body, words, place):
    error = site.http.post("/api/rooms", json=body, headers=site.guest().headers).json()
    assert_plain(error)
    assert (error["code"], words in error["message"]) == ("malformed", True)
    assert place in error["detail"]


@pytest.mark.parametrize("frame", [b"\x00", " " * 16_385], ids=["binary", "long"])
def test_a_frame_that_is_no_command_closes_the_socket_whatever_the_server(ada, frame):
    ada.write(frame)
    assert ada.close_code() == 4400


def test_an_unknown_room_or_token_is_refused_with_a_reason(site, connect, ada):
    nowhere = connect("AAAA", ada.guest)
    forged = connect(ada.code, Guest(1, {"Authorization": "Bearer guess"}))
    assert (nowhere.close_code(), forged.close_code()) == (4404, 4401)
    assert [m["code"] for m in nowhere.messages + forged.messages] == ["not_found", "unauthorized"]


@pytest.fixture
def cookie(site):
    return {"Cookie": site.browser("Coco").headers["Cookie"]}


@pytest.mark.parametrize("origin", [None, "null", "http://127.0.0.1:1", "http://elsewhere.test"])
def test_a_cookie_socket_from_another_origin_is_refused(connect, ada, cookie, origin):
    socket = connect(ada.code, Guest(None, cookie), origin=origin)
    assert (socket.accepted, socket.closed, socket.messages) == (False, True, [])


def test_a_cookie_socket_from_our_origin_and_a_token_from_any_are_let_in(
    site, connect, ada, cookie
):
    assert connect(ada.code, Guest(None, cookie), origin=site.url).state["you"]["player"]
    assert connect(ada.code, ada.guest, origin="http://elsewhere.test").seat == ada.seat


NUMBERS = st.integers(-3, 100) | st.sampled_from([2**31, 2**63, -(2**63), 10**30]) | st.floats()
WORDS = st.sampled_from(["red", "wild", "grey", "wood", "ore", "beginner"]) | st.text(max_size=8)
JUNK = st.recursive(
    st.none() | st.booleans() | NUMBERS | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
COMMANDS = {
    "add_bot": ["level"],
    "admit": ["player"],
    "chat": ["text"],
    "configure": ["options"],
    "join": [],
    "rematch": [],
    "stand_in": ["seat"],
    "start": [],
}
ACTIONS = {
    "railway": {
        "keep_tickets": ["tickets"],
        "draw_face_up": ["slot"],
        "claim_route": ["route", "color", "wilds"],
        "pay_tunnel": ["wilds"],
        "place_station": ["city", "color", "wilds"],
    },
    "island": {
        "build_road": ["edge"],
        "build_city": ["vertex"],
        "discard": ["cards"],
        "move_robber": ["hex", "victim"],
        "trade_bank": ["give", "get"],
        "offer_trade": ["give", "get"],
        "retract_answer": ["offer"],
        "confirm_trade": ["offer", "partner"],
    },
}


def shaped(shapes):
    """Mostly the right fields with the wrong values, which gets furthest into the server."""
    return st.one_of(
        st.fixed_dictionaries({"type": st.just(kind)} | dict.fromkeys(fields, NUMBERS | JUNK))
        for kind, fields in shapes.items()
    )


@pytest.mark.slow
@pytest.mark.parametrize(("game", "opening"), [("railway", 2), ("island", 9)])
def test_a_room_plays_on_whatever_is_thrown_at_it(site, connect, game, opening):
    sockets = seated(site, connect, game=game)
    play(sockets, moves=opening)
    target = next(socket for socket in sockets if socket.legal)
    action = shaped(ACTIONS[game]) | JUNK
    commands = st.one_of(
        shaped(COMMANDS),
        st.fixed_dictionaries({"type": st.just("check"), "action": action}),
        st.fixed_dictionaries({"type": st.just("act"), "seq": NUMBERS, "action": action}),
        st.fixed_dictionaries({"type": st.just("act"), "seq": st.just(opening), "action": action}),
    )
    with_id = st.builds(lambda command, id_: command | {"id": str(id_)}, commands, st.uuids())

    @settings(max_examples=400, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
    @given(st.builds(json.dumps, with_id | JUNK) | st.text(max_size=30))
    def throw(text):
        reply = reply_to(target, text)
        assert reply.get("code") not in ("server_error", "unavailable")
        if reply["type"] == "error":
            assert_plain(reply)

    throw()
    seq = target.do("ping")["seq"]
    play(sockets, moves=4)
    assert target.seq == seq + 4
