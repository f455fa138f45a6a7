from games.rooms.store import log
from tests.harness.play import play, seated
from tests.harness.spying import spy


def test_finishing_a_game_reads_nothing_of_the_rooms_earlier_games(site, connect, monkeypatch):
    [ada] = seated(site, connect, ["Ada"], start=False)
    bob = connect(ada.code, site.guest("Bob"))
    reads = spy(monkeypatch, log, "read")
    for _ in range(3):
        bob.do("join")
        ada.do("start")
        play([ada, bob], 4)
        bob.do("resign")
        reads.clear()
        ada.do("claim_win")
        rows = sum(len(found) for _, found in reads)
        moves = site.http.get(f"/api/games/{ada.room['game_id']}").json()["moves"]
        # Its start, the resignation, and every move but the last.
        assert (rows, len(moves)) == (ada.seq + 1, ada.seq)
        ada.do("to_lobby")
