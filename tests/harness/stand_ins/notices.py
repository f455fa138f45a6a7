"""Stand-ins on loopback for the push services and Discord's webhooks, which can refuse and hang."""

import json
import secrets
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.harness.environment import DEADLINE

HANG, HANG_UP = "hang", "hang up"


def public_key(encoded):
    return ec.EllipticCurvePublicKey.from_encoded_point(
        ec.SECP256R1(), urlsafe_b64decode(encoded + "==")
    )


class Address:
    """`answers` are given in turn, and then success. Each is a status, a status with its headers,
    `HANG` or `HANG_UP`."""

    def __init__(self, services, service):
        self.secret = secrets.token_hex()
        self.url = f"{services.url}/{service}/{self.secret}"
        self.answers, self.requests = [], []
        self.hanging = threading.Event()
        services.addresses[urlsplit(self.url).path] = self


class Channel(Address):
    @property
    def posts(self):
        return [json.loads(request.body) for request in self.requests]


class Device(Address):
    def __init__(self, services, service):
        super().__init__(services, service)
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": self._point, "auth": self._auth}
        self.subscription = {
            "endpoint": self.url,
            "keys": {
                name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()
            },
        }

    @property
    def pushes(self):
        return [json.loads(self._decrypt(request.body)) for request in self.requests]

    @property
    def titles(self):
        return [push["title"] for push in self.pushes]

    def _decrypt(self, body):
        """By RFC 8291, with none of the code that encrypted it."""
        salt, sender, record = body[:16], body[21:86], body[86:]
        assert body[20] == len(sender)
        shared = self._key.exchange(ec.ECDH(), public_key(urlsafe_b64encode(sender).decode()))
        info = b"WebPush: info\0" + self._point + sender
        material = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


class Services(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.addresses, self.released = {}, threading.Event()

    def device(self, service="google"):
        return Device(self, service)

    def channel(self):
        return Channel(self, "discord")

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.005], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.released.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        url = urlsplit(self.path)
        address, body = (
            self.server.addresses[url.path],
            self.rfile.read(int(self.headers["Content-Length"])),
        )
        address.requests.append(SimpleNamespace(headers=self.headers, query=url.query, body=body))
        answer = address.answers.pop(0) if address.answers else 201
        if answer == HANG:
            address.hanging.set()
            self.server.released.wait(DEADLINE)
        if answer in (HANG, HANG_UP):
            return
        status, headers = answer if isinstance(answer, tuple) else (answer, {})
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *line):
        pass
