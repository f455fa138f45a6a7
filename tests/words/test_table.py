"""Two people at one table, who read different languages."""

import pytest

from tests.harness.play import in_step
from tests.harness.pseudo import LANGUAGE, disguised
from tests.harness.server import Guest
from tests.words.reading import english_in


def reading(guest, **headers):
    return Guest(guest.player, guest.headers | headers)


@pytest.mark.parametrize(
    "asking",
    [
        {"Accept-Language": f"{LANGUAGE}, en;q=0.5"},
        {"Accept-Language": "en", "Cookie": f"django_language={LANGUAGE}"},
    ],
    ids=["by the browser", "by choice"],
)
def test_each_reads_the_room_refusals_and_hints_in_their_own(pseudo_server, connect, asking):
    host = pseudo_server.guest("Ada")
    code = pseudo_server.open_room(host, "island", options={"hints": True})
    ada = connect(code, host, on=pseudo_server)
    bob = connect(code, reading(pseudo_server.guest("Bob"), **asking), on=pseudo_server)
    bob.do("join")
    ada.do("start")
    in_step([ada, bob])

    why = "Hints were allowed for everyone."
    assert (ada.room["why_unrated"], bob.room["why_unrated"]) == (why, disguised(why))
    assert ada.room | {"why_unrated": None} == bob.room | {"why_unrated": None}

    hints, refusals = {}, {}
    for mover in sorted([ada, bob], key=lambda socket: socket.seat):
        refusals[mover] = mover.ask("act", seq=mover.seq, action={"type": "roll"})
        hints[mover] = mover.do("hint")["reason"]
        mover.act()
        mover.act()
        in_step([ada, bob])
    why = "Place a settlement first."
    assert [refusals[each]["message"] for each in (ada, bob)] == [why, disguised(why)]
    assert {each["key"] for each in refusals.values()} == {"island.settlement_first"}
    assert hints[ada].startswith("This is the best mix left for you: ")
    assert hints[bob].startswith(disguised("This is the best mix left for you: ")[:-1])
    assert english_in(hints[bob]) == set()


def test_a_socket_is_told_in_its_language_why_it_is_closed(pseudo_server, connect):
    guest = reading(pseudo_server.guest(), **{"Accept-Language": LANGUAGE})
    socket = connect("0000", guest, on=pseudo_server)
    assert socket.close_code() == 4404
    [error] = socket.of_type("error")
    assert error["key"] == "room.no_such_code"
    assert error["message"] == disguised("There is no room with that code. It may have closed.")
