import random

from twisted.internet.abstract import FileDescriptor
from twisted.internet.testing import MemoryReactor

from railway_rivals.transport.outbox import MAX_UNSENT_BYTES, WRITE_BYTES, Outbox


class Wire(FileDescriptor):
    """Twisted's own buffer, before a reader who reads only when told to."""

    connected = True

    def __init__(self):
        super().__init__(MemoryReactor())
        self.bufferSize = WRITE_BYTES
        self.outbox, self.taken, self.got = Outbox(self), 0, bytearray()
        self.registerProducer(self.outbox, True)

    def write(self, data):
        self.taken += len(data)
        super().write(data)

    def writeSomeData(self, data):  # noqa: N802
        self.got += data[:50_000]
        return min(len(data), 50_000)

    def read_all(self):
        while len(self.got) < self.taken:
            self.doWrite()
        return self.got


def test_a_long_message_is_copied_only_as_it_is_read_and_the_next_waits_its_turn():
    wire, rng = Wire(), random.Random(1)
    pieces = [rng.randbytes(size) for size in (10, 2 * MAX_UNSENT_BYTES, 30_000, WRITE_BYTES + 1)]
    assert wire.outbox.send(pieces)
    assert wire.outbox.send([b"next"])
    assert wire.taken <= 2 * WRITE_BYTES
    assert wire.read_all() == b"".join(pieces) + b"next"


def test_a_backlog_is_counted_only_until_it_has_been_read():
    wire, half = Wire(), [bytes(MAX_UNSENT_BYTES // 2)]
    for _ in range(2):
        assert wire.outbox.send([bytes(2 * MAX_UNSENT_BYTES)])
        assert [wire.outbox.send(half) for _ in range(3)] == [True, True, False]
        wire.read_all()


def test_reading_a_little_does_not_clear_a_backlog():
    wire = Wire()
    for _ in range(2):
        assert wire.outbox.send([bytes(MAX_UNSENT_BYTES)])
    for _ in range(5):
        wire.doWrite()
    assert not wire.outbox.send([b"more"])


def test_tiny_messages_count_for_what_they_cost_to_hold():
    wire = Wire()
    wire.outbox.send([bytes(2 * WRITE_BYTES)])
    assert not all(wire.outbox.send([b"po"]) for _ in range(MAX_UNSENT_BYTES // 50))
