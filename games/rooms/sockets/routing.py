import logging
from typing import Any

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import re_path

from games.rooms.live.hub import Hub
from games.rooms.sockets.consumer import DirectConsumer, RoomConsumer

logger = logging.getLogger(__name__)


class NoSuchSocket(DirectConsumer):
    async def connect(self) -> None:
        logger.info("Refused a socket to %r: there is no such path", self.scope["path"][:100])
        await self.close()


def socket_application(hub: Hub) -> Any:
    consumers: dict[str, Any] = {
        r"^ws/rooms/(?P<code>\w{1,20})/\Z": RoomConsumer.as_asgi(hub=hub),
        "": NoSuchSocket.as_asgi(),
    }
    routes: list[Any] = [re_path(*each) for each in consumers.items()]
    return CookieMiddleware(URLRouter(routes))
