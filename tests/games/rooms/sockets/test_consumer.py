"""A consumer's life, from Channels' side."""

import inspect

from channels.consumer import AsyncConsumer
from channels.layers import InMemoryChannelLayer, get_channel_layer

from games.rooms import metrics
from games.rooms.sockets.consumer import RoomConsumer
from tests.harness.play import seated


def open_sockets():
    return metrics.SOCKETS.collect()[0].samples[0].value


def test_a_socket_that_closes_leaves_its_room_through_disconnect(site, connect, monkeypatch):
    left, disconnect = [], RoomConsumer.disconnect

    async def noted(consumer, code):
        await disconnect(consumer, code)
        left.extend(room.attendance.here for room in site.hub.rooms.values())

    monkeypatch.setattr(RoomConsumer, "disconnect", noted)
    ada, bob = seated(site, connect)
    before = open_sockets()
    bob.close()
    assert (left, open_sockets()) == ([{ada.guest.player}], before - 1)
    assert bob.communicator.future.done()


def test_a_consumer_that_the_server_cancels_leaves_its_room_too(site, connect):
    ada, bob = seated(site, connect)
    before = open_sockets()
    site.sockets.remove(bob)
    bob.communicator.stop()
    site.settle()
    assert (ada.room["seats"][bob.seat]["connected"], open_sockets()) == (False, before - 1)


def test_a_path_that_is_no_rooms_is_refused(site, connect):
    socket = connect(None, path="/ws/elsewhere/")
    assert (socket.accepted, socket.closed) == (False, True)


def test_no_socket_takes_a_channel_from_the_layer(site, connect, settings, monkeypatch):
    """Channels doesn't document that an alias of None means no layer."""
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    assert isinstance(get_channel_layer(), InMemoryChannelLayer)
    taken = []

    async def new_channel(layer):
        taken.append(layer)
        return "taken"

    monkeypatch.setattr(InMemoryChannelLayer, "new_channel", new_channel)
    seated(site, connect)[0].act()
    connect(None, path="/ws/elsewhere/")
    assert taken == []


def test_channels_dispatch_does_nothing_that_ours_leaves_out_but_tidy_connections():
    """If this fails, read the new `dispatch` and bring `RoomConsumer`'s into line with it."""
    assert list(inspect.signature(AsyncConsumer.dispatch).parameters) == ["self", "message"]
    assert set(AsyncConsumer.dispatch.__code__.co_names) == {
        "getattr",
        "get_handler_name",
        "aclose_old_connections",
        "ValueError",
    }
