import json

from accounts.refusals import unavailable
from games.rooms.protocol import messages


class FlakyLink:
    """Stands between a page and the server, and loses the messages that it is told to."""

    def __init__(self, page):
        self.loses = lambda message: False
        self.unavailable = 0
        """How many more moves to answer as a server with no database would."""
        self.sent = []
        self.routes = []
        self.is_cut = False
        page.clock.install()
        page.route_web_socket("**/ws/**", self._open)
        page.route("/health", self._probe)

    def cut(self):
        """Until `is_cut` is set back, the server's address answers with errors."""
        self.is_cut = True
        self.routes[-1].close(code=1012)

    def _probe(self, route):
        if self.is_cut:
            route.fulfill(status=502)
        else:
            route.continue_()

    def _open(self, route):
        self.routes.append(route)
        server = route.connect_to_server()

        def to_server(text):
            self.sent.append(command := json.loads(text))
            if command["type"] == "act" and self.unavailable:
                self.unavailable -= 1
                route.send(messages.error(command["id"], unavailable()))
            else:
                server.send(text)

        route.on_message(to_server)
        server.on_message(lambda text: self.loses(json.loads(text)) or route.send(text))

    def commands(self, kind):
        return [command for command in self.sent if command["type"] == kind]
