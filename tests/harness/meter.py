"""A second address for a server, which counts the bytes that it sends, as they cross the wire."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Meter(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.behind = ("127.0.0.1", server.port)
        self.sizes = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Relay(BaseRequestHandler):
    def handle(self):
        with socket.create_connection(self.server.behind) as site:
            threading.Thread(target=_pass_on, args=[self.request, site, []], daemon=True).start()
            _pass_on(site, self.request, self.server.sizes)


def _pass_on(source, sink, sizes):
    with suppress(OSError):
        while data := source.recv(65_536):
            sizes.append(len(data))
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)
