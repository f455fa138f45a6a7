"""What people of one name are called in a room."""

import asyncio
from collections import Counter

from accounts import names
from accounts.identity import Person
from games.rooms.bots import site_bots
from games.rooms.clock import Clock
from games.rooms.live.description import Description
from games.rooms.live.presence import Attendance
from games.rooms.live.viewers import Audience, Viewer
from games.rooms.state import entries
from games.rooms.state.entries import Logged
from games.rooms.state.replica import Replica
from games.rooms.state.setup.options import new_setup
from tests.harness.play import seated


def rename(site, socket, name):
    site.skip(1)
    assert site.http.post("/api/me", json={"name": name}, headers=socket.guest.headers).is_success


def labels(socket):
    return [seat["name"] for seat in socket.room["seats"]]


def test_whoever_had_a_name_first_keeps_it_and_old_messages_follow(site, connect):
    ada, bob = seated(site, connect, start=False)
    ada.do("chat", text="Hello")
    rename(site, ada, "Bob")
    bob.until(lambda: labels(bob) == ["Bob (2)", "Bob"])
    bob.until(lambda: [line["name"] for line in bob.of_type("history")[-1]["chat"]] == ["Bob (2)"])

    rename(site, bob, "BOB")
    bob.until(lambda: labels(bob) == ["Bob (2)", "BOB"])
    newcomer = connect(ada.code, site.guest("B\u043eb"))
    assert [each["name"] for each in newcomer.room["watchers"]] == ["B\u043eb (3)"]
    assert labels(newcomer) == labels(bob)


class Listener:
    async def deliver(self, text):
        self.last = text

    async def deliver_pieces(self, pieces):
        self.last = b"".join(pieces).decode()


def test_a_message_costs_the_same_however_many_of_one_name_have_spoken(monkeypatch):
    looked_at, looks = Counter(), names.looks
    replica = Replica([Logged(1, 1, entries.Opened(1, new_setup("railway", "public", {})))])
    attendance, listener = Attendance(), Listener()
    audience = Audience(
        replica, Clock(), lambda: Description("KQZT", replica, attendance, site_bots())
    )
    audience.viewers.append(Viewer(listener, 1))

    def counted(text):
        looked_at[replica.n] += 1
        return looks(text)

    async def chat():
        attendance.meet({1: Person(1, "Host", None, False)})
        await audience.publish()
        for player in [*range(2, 302), 301]:
            attendance.meet({player: Person(player, "Ada", None, False)})
            logged = Logged(replica.n + 1, replica.n + 1, entries.Said(player, "Hello"))
            replica.apply(logged)
            await audience.announce(logged)

    monkeypatch.setattr(names, "looks", counted)
    asyncio.run(chat())
    assert '"name":"Ada (300)"' in listener.last
    assert (looked_at[3], looked_at[301], looked_at[302]) == (4, 4, 0)
