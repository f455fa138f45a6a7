"""Web Push: delivery by RFC 8030, encryption by RFC 8291, and the site's identity by RFC 8292."""

import math
import time
from base64 import urlsafe_b64encode
from functools import lru_cache
from urllib.parse import urlsplit

import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.crypto import salted_hmac
from py_vapid import Vapid

from accounts.languages import translated
from accounts.words import Message
from games.models import Recipient
from games.notices.delivery.calls import Answer, Call, Outcome, seconds_in, usual_outcome
from games.notices.news import Push

# Every service takes 4,096 bytes, of which encryption uses 103. A character needs 6 at most.
LONGEST_TITLE, LONGEST_BODY = 100, 400
LONGEST_TTL = 28 * 24 * 60 * 60
# A signature may last a day at most, and Apple asks for a new one no more than hourly.
SIGN_EVERY_SECONDS = 6 * 60 * 60
THROTTLED_BY_MICROSOFT = 406


def public_key() -> str:
    """What a browser subscribes with."""
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return _base64(point)


def call(device: Recipient, push: Push, seconds_left: float) -> Call:
    # It brings in aiohttp, which a site with no subscribers never needs.
    from pywebpush import WebPusher

    message = {
        "title": _worded(push.title, device)[:LONGEST_TITLE],
        "body": _worded(push.body, device)[:LONGEST_BODY],
        "lang": device.language,
        "path": push.path,
        "waiting": push.waiting,
    }
    pusher = WebPusher({"endpoint": device.address, "keys": device.keys})
    service = urlsplit(device.address)
    headers = {
        "Authorization": _authorization(
            f"{service.scheme}://{service.netloc}",
            f"https://{urlsplit(device.site).hostname}",
            int(time.time() // SIGN_EVERY_SECONDS),
        ),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(min(math.ceil(seconds_left), LONGEST_TTL)),
        "Urgency": "high" if push.urgent else "normal",
    }
    # A phone that was off gets only the latest about each page. Apple refuses some valid topics.
    if device.service != "apple":
        # Keyed, since the service can read it, and the path holds a room's code.
        headers["Topic"] = _base64(_keyed(f"topic {device.pk} {push.path}")[:24])
    return Call(pusher.encode(msgspec.json.encode(message))["body"], headers)


def outcome(answer: Answer) -> Outcome:
    if answer.status == THROTTLED_BY_MICROSOFT:
        return Outcome("failed", seconds_in(answer, "Retry-After"))
    return usual_outcome(answer)


def _worded(words: Message | str, device: Recipient) -> str:
    return translated(words, device.language) if isinstance(words, Message) else words


def _private_key() -> ec.EllipticCurvePrivateKey:
    """It follows from SECRET_KEY, which is generated, kept, backed up and shared already."""
    # Halved, to be below the order of the curve.
    return ec.derive_private_key(int.from_bytes(_keyed("key")) // 2 + 1, ec.SECP256R1())


def _keyed(text: str) -> bytes:
    return salted_hmac("games.notices.push", text, algorithm="sha256").digest()


@lru_cache(maxsize=256)
def _authorization(audience: str, contact: str, period: int) -> str:
    claims = {"aud": audience, "sub": contact, "exp": (period + 2) * SIGN_EVERY_SECONDS}
    # Its strict check refuses a site whose name has no dot.
    return str(Vapid(_private_key(), {"no-strict": True}).sign(claims)["Authorization"])


def _base64(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")
