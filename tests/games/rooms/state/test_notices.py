from games.rooms.rules.seating import with_heir
from games.rooms.state import entries
from games.rooms.state.entries import Logged
from games.rooms.state.replica import NOTICES_KEPT, Replica
from games.rooms.state.setup.options import new_setup


def replica_after(*made, visibility="private"):
    opened = entries.Opened(1, new_setup("railway", visibility, {}))
    log = [opened, entries.Joined(1), *made]
    return Replica([Logged(n, 0, entry) for n, entry in enumerate(log, 1)])


def test_a_withdrawn_request_to_join_is_no_news():
    assert not replica_after(entries.Asked(2), entries.Left(2), visibility="approval").notices


def test_an_heir_is_named_even_if_nobody_is_connected_and_so_is_the_next_to_an_empty_room():
    table = replica_after(entries.Joined(2)).table
    assert with_heir(table, [entries.Kicked(1)]) == [entries.Kicked(1), entries.MadeHost(2)]
    notices = replica_after(entries.Left(1), entries.Joined(2)).notices.values()
    assert [(notice.player, notice.kind) for notice in notices] == [(1, "left"), (2, "made_host")]


def test_only_the_latest_notices_are_kept():
    replica = replica_after(*[entries.Joined(2), entries.Left(2)] * (NOTICES_KEPT + 5))
    assert (len(replica.notices), max(replica.notices)) == (NOTICES_KEPT, replica.n)
