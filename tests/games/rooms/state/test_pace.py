from games.rooms.live.deadlines import WATCHDOG_SECONDS
from games.rooms.state.setup import pace


def test_only_a_fast_pace_hurries_and_it_never_hurries_people():
    for reply in (False, True):
        assert pace.delay(1, "slow", reply=reply) > pace.delay(1, "normal", reply=reply) == 1
    assert 0 < pace.delay(1, "fast", reply=True) < pace.delay(1, "fast") < 1
    assert pace.patience(1, "fast") == pace.patience(1, "normal") == 10
    assert 10 < pace.patience(1, "slow") < WATCHDOG_SECONDS
