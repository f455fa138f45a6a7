import pytest

from games.engines.contract import Engine
from tests.harness.play import in_step, next_to_move, play, seated


@pytest.fixture
def players(site, connect):
    """The one whose turn it is, and the other."""
    sockets = seated(site, connect)
    play(sockets, moves=2)
    return sorted(sockets, key=lambda socket: not socket.legal)


def test_the_answer_follows_the_state_that_it_caused(players):
    mover, _ = players
    mover.act({"type": "draw_deck"})
    state, answer = mover.messages[-2:]
    assert (state["seq"], answer["type"]) == (3, "ok")
    assert state["events"]
    assert "board" not in state
    assert "room" not in state
    assert mover.do("ping")["seq"] == 3


def test_simultaneous_choices_all_succeed(site, connect):
    sockets = seated(site, connect, ["Ada", "Bob", "Cyd"])
    sent = [socket.send("act", seq=0, action=socket.legal[0]) for socket in sockets]
    answers = [socket.answer_to(each)["type"] for socket, each in zip(sockets, sent, strict=True)]
    assert answers == ["ok"] * 3


def test_a_committed_move_that_is_sent_again_is_made_once(players, connect):
    mover, _ = players
    command = {"id": "once", "seq": 2, "action": {"type": "draw_deck"}}
    mover.do("act", **command)
    assert connect(mover.code, mover.guest).do("act", **command) == {"type": "ok", "id": "once"}
    assert mover.do("ping")["seq"] == 3
    assert mover.refusal("act", **command | {"seq": 3}) == "malformed"


def test_another_players_id_is_no_receipt(players):
    mover, other = players
    command = {"id": "mine", "seq": 2, "action": {"type": "draw_deck"}}
    mover.do("act", **command)
    assert other.refusal("act", **command) == "illegal"


@pytest.mark.parametrize("order", [1, -1], ids=["old tab first", "new tab first"])
def test_of_two_tabs_both_see_the_game_and_one_click_counts(players, connect, order):
    mover, _ = players
    tabs = [mover, connect(mover.code, mover.guest)][::order]
    sent = [tab.send("act", seq=2, action={"type": "draw_deck"}) for tab in tabs]
    answers = [tab.answer_to(each).get("code") for tab, each in zip(tabs, sent, strict=True)]
    assert answers == [None, "stale"]
    in_step(tabs)
    assert tabs[0].state["me"] == tabs[1].state["me"]
    tabs[1].act({"type": "draw_deck"})


def test_bad_moves_get_a_clear_error_and_change_nothing(players, connect):
    mover, other = players
    before = mover.state
    long = next(i for i, route in enumerate(before["board"]["routes"]) if route["length"] == 6)
    unpaid = {"type": "claim_route", "route": long, "color": None, "wilds": 6}

    assert other.refusal("act", seq=2, action={"type": "draw_deck"}) == "illegal"
    assert mover.refusal("act", seq=2, action=unpaid) == "illegal"
    assert mover.refusal("act", seq=2, action={"type": "roll"}) == "malformed"
    assert mover.refusal("act", seq=3, action={"type": "draw_deck"}) == "stale"
    assert mover.refusal("act", seq=0, action={"type": "draw_deck"}) == "stale"
    after = connect(mover.code, mover.guest).state
    assert [after[key] for key in ("seq", "view", "me")] == [2, before["view"], before["me"]]


def test_check_judges_without_moving_and_lists_other_payments(players):
    mover, other = players
    station = next(action for action in mover.legal if action["type"] == "place_station")
    others = mover.do("check", action=station)["alternatives"]
    held = [colour for colour, count in mover.state["me"]["hand"].items() if count]
    assert sorted(each["color"] or "wild" for each in [station, *others]) == sorted(held)
    assert other.refusal("check", action=station) == "illegal"
    assert mover.do("ping")["seq"] == 2


def test_hints_are_for_games_with_no_other_people(site, connect, players):
    assert players[0].refusal("hint") == "forbidden"
    [ada] = seated(site, connect, ["Ada"], bots=["beginner"])
    next_to_move([ada])
    hint = ada.do("hint")
    assert hint["reason"]
    assert ".hint." in hint["key"]
    ada.act(hint["action"])
    assert hint["reason"] not in str(ada.of_type("state"))


def test_the_move_that_reaches_the_greatest_length_comes_with_the_result(
    site, connect, monkeypatch
):
    monkeypatch.setattr(Engine, "most_moves", 7)
    sockets = seated(site, connect, game="island")
    play(sockets)
    assert sockets[0].state["events"][-1]["reason"] == "too_long"
    for socket in (*sockets, connect(sockets[0].code)):
        assert (socket.seq, socket.room["too_long"], len(socket.state["result"])) == (7, True, 2)
