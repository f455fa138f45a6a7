"""A program's end of a room's socket."""

import json
import secrets
import threading
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.harness.environment import DEADLINE


class Client:
    """Keeps every message and the latest state. A subclass has `write`, `until` and `close`."""

    def __init__(self, code, guest):
        self.guest = guest
        self.code = code
        self.messages = []
        self.state = {}
        self.closed = False

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def hear(self, message):
        self.messages.append(message)
        if message["type"] == "state":
            self.state = self.state | message

    def of_type(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    @property
    def room(self):
        return self.state["room"]

    @property
    def seat(self):
        return self.state["seat"]

    @property
    def seq(self):
        return self.state["seq"]

    @property
    def legal(self):
        return self.state["legal"]

    @property
    def moves(self):
        """Those that it has seen made."""
        return [state["move"] for state in self.of_type("state") if state["move"]]

    def send(self, kind, **fields):
        """Gives the command's id, without waiting for its answer."""
        command = {"type": kind, "id": secrets.token_hex(8), **fields}
        self.write(json.dumps(command))
        return command["id"]

    def answer_to(self, command_id, since=0):
        """None if the socket closes first."""

        def answers():
            later = self.messages[since:]
            return [m for m in later if m["type"] in ("ok", "error") and m["id"] == command_id]

        self.until(lambda: answers() or self.closed)
        return next(iter(answers()), None)

    def ask(self, kind, **fields):
        since = len(self.messages)
        return self.answer_to(self.send(kind, **fields), since)

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer, "The socket closed."
        assert answer["type"] == "ok", answer
        return answer

    def refusal(self, kind, **fields):
        """The error's code."""
        answer = self.ask(kind, **fields)
        assert answer["type"] == "error", answer
        assert answer["message"]
        return answer["code"]

    def act(self, action=None):
        state = self.state
        return self.do("act", seq=state["seq"], action=action or state["legal"][0])


class Socket(Client):
    """A real one, which reads in the background."""

    def __init__(self, server, code, guest=None, query="", **options):
        super().__init__(code, guest)
        self._news = threading.Condition()
        self.connection = connect(
            f"{server.url.replace('http', 'ws', 1)}/ws/rooms/{code}/{query}",
            additional_headers=guest.headers if guest else None,
            open_timeout=DEADLINE,
            ping_interval=None,
            max_size=None,
            proxy=None,
            ssl=server.trust,
            **options,
        ).__enter__()
        threading.Thread(target=self._read, daemon=True).start()
        self.until(lambda: self.of_type("history") or self.closed)

    def _read(self):
        with suppress(ConnectionClosed):
            for text in self.connection:
                message = json.loads(text)
                with self._news:
                    self.hear(message)
                    self._news.notify_all()
        with self._news:
            self.closed = True
            self._news.notify_all()

    def close(self):
        self.connection.close()

    def until(self, condition):
        with self._news:
            result = self._news.wait_for(condition, DEADLINE)
        assert result, f"Gave up waiting. The last messages were: {str(self.messages[-2:])[:3000]}"
        return result

    def close_code(self):
        self.until(lambda: self.closed)
        return self.connection.close_code

    def write(self, data):
        self.connection.send(data)
