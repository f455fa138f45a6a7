"""Adding, finding and removing the devices and channels that notices go to."""

import hashlib
from base64 import urlsafe_b64decode
from collections.abc import Collection
from typing import Annotated, Any

import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import receiver

from accounts import limits
from accounts.membership import guest_merged
from accounts.models import Player
from accounts.refusals import Refusal
from accounts.words import say
from games.models import Recipient
from games.notices.services import DISCORD, service_at

MOST_DEVICES = 10


class Keys(msgspec.Struct):
    p256dh: Annotated[str, msgspec.Meta(pattern=r"(?a)^[\w-]{87}=?\Z")]
    auth: Annotated[str, msgspec.Meta(pattern=r"(?a)^[\w-]{22}(==)?\Z")]


class Subscription(msgspec.Struct):
    """As a browser's `PushSubscription.toJSON()` gives it."""

    endpoint: str
    keys: Keys


class Giver(msgspec.Struct):
    """Who gave an address, and how they read the site."""

    player: Player
    language: str
    site: str


class Audience:
    """The ids of the recipients that hear of one subject: its channel, and its people's devices."""

    def __init__(self, subject: str, people: Collection[int]) -> None:
        # A guest who has signed in may still be known by their old id.
        players = Player.objects.filter(pk__in=people).values_list("pk", "merged_into")
        self._current = {player: account or player for player, account in players}
        wanted = Q(player__in=self._current.values(), keys__isnull=False) | Q(subject=subject)
        found = Recipient.objects.filter(wanted).exclude(fault="gone")
        self._found = list(found.values_list("pk", "player", "subject"))
        self.channels = [recipient for recipient, _, subject in self._found if subject]

    def devices(self, people: Collection[int | None]) -> list[int]:
        theirs = {self._current.get(player) for player in people if player}
        return [each for each, player, subject in self._found if player in theirs and not subject]


def devices() -> QuerySet[Recipient]:
    return Recipient.objects.exclude(service=DISCORD)


def device_at(endpoint: str) -> QuerySet[Recipient]:
    return devices().filter(digest=_digest(endpoint))


def add_device(subscription: Subscription, giver: Giver, login: dict[str, str]) -> Recipient | None:
    """A page says this each time that it opens. Gives the device if it is new to the player."""
    service = service_at(subscription.endpoint, settings.NOTICE_SERVICES)
    if service in (None, DISCORD):
        why = say("push.unknown_service", "This site can't send to this browser's push service.")
        raise Refusal("malformed", why)
    _check(subscription.keys)
    details = {
        "keys": msgspec.structs.asdict(subscription.keys),
        "language": giver.language,
        "site": giver.site,
    }
    theirs = device_at(subscription.endpoint).filter(player=giver.player, **login)
    if (stored := theirs.values(*details).first()) == details:
        return None
    limits.CHANGES.spend(giver.player.pk)
    if stored:
        theirs.update(**details)
        return None
    device = _recipient(str(service), subscription.endpoint, giver, keys=details["keys"], **login)
    with transaction.atomic():
        # A browser has one subscription, and is one player at a time.
        browser = Q(**login) if "session_id" in login else Q()
        devices().filter(Q(digest=device.digest) | browser).delete()
        # Two of its tabs may ask at once.
        Recipient.objects.bulk_create([device], ignore_conflicts=True)
        latest = devices().filter(player=giver.player).order_by("-pk").values_list("pk", flat=True)
        Recipient.objects.filter(pk__in=list(latest[MOST_DEVICES:])).delete()
    return theirs.first()


def channel_for(subject: str) -> QuerySet[Recipient]:
    return Recipient.objects.filter(subject=subject)


def set_channel(subject: str, address: str, giver: Giver) -> Recipient | None:
    """Gives the channel, unless the subject had it already."""
    if service_at(address, settings.NOTICE_SERVICES) != DISCORD:
        why = say(
            "webhook.not_discord",
            "That is not a Discord webhook's address. Use Copy Webhook URL in the channel's "
            "settings.",
        )
        raise Refusal("malformed", why)
    channel = _recipient(DISCORD, address, giver, subject=subject)
    alike = Recipient.objects.filter(digest=channel.digest)
    # Discord bans a site that goes on trying an address which it has said is gone.
    if alike.filter(fault="gone").exists():
        why = say(
            "webhook.gone", "Discord says that this webhook no longer exists. Make a new one."
        )
        raise Refusal("malformed", why)
    if alike.filter(subject=subject).exists():
        return None
    channel.ready_at = max(alike.values_list("ready_at", flat=True), default=0)
    with transaction.atomic():
        channel_for(subject).delete()
        Recipient.objects.bulk_create([channel], ignore_conflicts=True)
    return alike.filter(subject=subject).first()


def retire_channel(subject: str) -> None:
    """It is deleted once it has been sent all that it is owed."""
    channel_for(subject).update(subject=None)


def given_by(players: Collection[int]) -> QuerySet[Recipient]:
    return Recipient.objects.filter(player__in=players)


@receiver(guest_merged)
def _forget_devices(guest: Player, **_: Any) -> None:
    """The guest's other browsers may be a stranger's. The one that signed in subscribes again."""
    devices().filter(player=guest).delete()


def _recipient(service: str, address: str, giver: Giver, **more: object) -> Recipient:
    fields = msgspec.structs.asdict(giver) | more
    return Recipient(service=service, address=address, digest=_digest(address), **fields)


def _check(keys: Keys) -> None:
    try:
        point = urlsafe_b64decode(keys.p256dh + "=")
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError as error:
        why = say("push.bad_key", "This browser's key for notifications is not valid.")
        raise Refusal("malformed", why) from error


def _digest(address: str) -> str:
    return hashlib.sha256(address.encode()).hexdigest()
