"""The soak's checker passes a real game, and finds each kind of loss in it."""

import json
from copy import deepcopy

import pytest
from django.db import connection

from benchmarks.soak.audit import Row, Stored, audit
from benchmarks.soak.ledger import Command, Ledger, ShownMove
from games.models import Rating
from games.records.keeping.recording import record_pending
from tests.harness.local import LocalSocket
from tests.harness.play import next_to_move, play, seated
from tests.harness.spying import spy


def query(sql):
    with connection.cursor() as cursor:
        return cursor.execute(sql).fetchall()


@pytest.fixture
def ledger(site, connect, monkeypatch):
    """Of a short rated game, in which every command was acknowledged before the next was sent."""
    sent = spy(monkeypatch, LocalSocket, "write")
    ada, bob = seated(site, connect)
    while next_to_move([ada, bob]) and not ada.room["binding"]:
        play([ada, bob], 1)
    bob.do("resign")
    ada.do("claim_win")
    record_pending()

    ledger, game_id = Ledger(), ada.room["game_id"]
    for message in (json.loads(text) for (_, text), _ in sent):
        if message["type"] != "ping":
            action, times = message.get("action"), (ledger.now(), 1, ledger.now())
            ledger.commands.append(Command(ada.code, message["id"], action, *times))
    ledger.shown = {ShownMove(game_id, m["seq"], m["seat"], m["by"], m["at"]) for m in ada.moves}
    ledger.results = [(game_id, ada.state["result"])]
    return ledger


def swap_receipts(log):
    log[8].entry["receipt"], log[9].entry["receipt"] = (log[n].entry["receipt"] for n in (9, 8))


DAMAGE = {
    "was acknowledged, but is not in the log": lambda stored, log: log.pop(8),
    "has a gap in its log": lambda stored, log: log.pop(1),
    "is in the log 2 times": lambda stored, log: log.append(Row(len(log) + 1, 0, log[8].entry)),
    "is out of order": lambda stored, log: swap_receipts(log),
    "is in the log as another move": lambda stored, log: log[8].entry.update(action={}),
    "was never sent": lambda stored, log: log[0].entry.update(receipt=[1, "made up", ""]),
    "was shown, but is not in the log": lambda stored, log: log[8].entry.update(seat=5),
    "finished 0 times": lambda stored, log: log.pop(),
    "finished 2 times": lambda stored, log: log.append(log[-1]),
    "has 0 records": lambda stored, log: stored.records.clear(),
    "has 2 records": lambda stored, log: stored.records.extend(stored.records[:]),
    "disagrees with its log": lambda stored, log: log.pop(8),
    "another result": lambda stored, log: stored.results.clear(),
}


def test_a_sound_game_passes_and_each_kind_of_damage_is_found(ledger):
    sound = Stored.read(query)
    assert list(audit(ledger, sound)) == []

    for finding, damage in DAMAGE.items():
        stored = deepcopy(sound)
        damage(stored, *stored.logs.values())
        assert finding in " ".join(audit(ledger, stored))

    assert Rating.objects.update(games=2) == 2
    assert " ".join(audit(ledger, Stored.read(query))).count("not rated once") == 2
    ledger.commands[5].acknowledged, ledger.commands[5].refused = None, True
    assert "was refused, but is in the log" in " ".join(audit(ledger, sound))
