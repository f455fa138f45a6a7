"""The outbox and its courier, against services that refuse, fail and hang."""

import logging
import re

import jwt
import pytest
from prometheus_client import generate_latest

from accounts.words import say
from games.models import Notice, Recipient
from games.notices import outbox
from games.notices.delivery import calls, courier
from games.notices.delivery.courier import Courier
from games.notices.news import News, Post, Push
from games.rooms.clock import site_clock
from tests.harness.stand_ins.notices import HANG, HANG_UP, public_key

HOUR = 3600


class Sample(News, frozen=True):
    text: str

    def for_device(self, player, now):
        return Push(self.text, self.text, "/somewhere")

    def for_channel(self, now):
        return Post([say("sample", "{text}", text=line) for line in self.text.split("|")], "/")


class Faulty(News, frozen=True):
    def for_device(self, player, now):
        raise LookupError


def tell(mail, address, text="Hello"):
    recipients = list(Recipient.objects.filter(address=address.url).values_list("pk", flat=True))
    now = mail.site.now()
    outbox.add(recipients[:1], Sample(text), text[:20], "", now, now + HOUR)


@pytest.fixture
def ada(site):
    return site.guest("Ada")


def test_a_push_is_signed_encrypted_and_within_every_services_size(mail, ada):
    device, iphone = mail.device(ada), mail.device(ada, "apple")
    for each in (device, iphone):
        tell(mail, each, "\1" * 5000)
    mail.deliver(after=600)

    [request], [to_apple] = device.requests, iphone.requests
    assert device.pushes == iphone.pushes
    assert device.pushes[0]["path"] == "/somewhere"
    assert len(request.body) <= 4096
    assert (request.headers["Content-Encoding"], request.headers["TTL"]) == ("aes128gcm", "3000")
    assert re.fullmatch(r"[\w-]{32}", request.headers["Topic"])
    assert "Topic" not in to_apple.headers
    token, key = re.fullmatch("vapid t=(.*),k=(.*)", request.headers["Authorization"]).groups()
    assert key == mail.site.http.get("/api/me/push").json()["key"]
    claims = jwt.decode(token, public_key(key), ["ES256"], audience=mail.services.url)
    assert HOUR < claims["exp"] - mail.site.now() + 600 < 24 * HOUR
    assert claims["sub"] == "https://127.0.0.1"


def test_the_key_is_the_same_wherever_the_secret_key_is(client, settings):
    first = client.get("/api/me/push").json()
    assert client.get("/api/me/push").json() == first
    settings.SECRET_KEY = "another site's"
    assert client.get("/api/me/push").json() != first


def test_a_failure_is_tried_again_later_and_later_in_order_until_it_expires(mail, ada, monkeypatch):
    device = mail.device(ada)
    device.answers = [500, HANG_UP, 406]
    tell(mail, device, "First")
    mail.deliver()
    tell(mail, device, "Second")
    for pause, tries in ((4, 1), (1, 2), (29, 2), (1, 3), (120, 5), (HOUR, 5)):
        mail.deliver(after=pause)
        assert len(device.requests) == tries
    assert device.titles == ["First"] * 4 + ["Second"]

    monkeypatch.setattr(calls, "TIMEOUT_SECONDS", 0.01)
    device.answers = [HANG]
    tell(mail, device, "Third")
    mail.deliver()
    assert Notice.objects.get(slot="Third").tries == 1
    mail.deliver(after=HOUR)
    assert (
        Notice.objects.get(slot="Third").tries,
        Notice.objects.exclude(due_at=None).count(),
    ) == (1, 0)
    outbox.tidy(mail.site.now() + 1)
    assert not Notice.objects.exists()


def test_a_notice_that_cant_be_written_holds_up_no_other_and_expires(mail, ada, caplog):
    device, now = mail.device(ada), mail.site.now()
    outbox.add([Recipient.objects.get().pk], Faulty(), "faulty", "", now, now + HOUR)
    tell(mail, device)
    mail.deliver()
    assert device.titles == ["Hello"]
    for pause in (5, HOUR):
        assert Notice.objects.get(slot="faulty").due_at
        mail.deliver(after=pause)
    assert Notice.objects.get(slot="faulty").due_at is None
    assert caplog.text.count("can't be written") == 1
    caplog.clear()


def test_what_someone_typed_is_pushed_as_it_is_even_if_a_catalog_has_it(mail, ada):
    device = mail.device(ada, **{"Accept-Language": "de"})
    tell(mail, device, "Your games")
    mail.deliver()
    [push] = device.pushes
    assert (push["lang"], push["title"], push["body"]) == ("de", "Your games", "Your games")


def test_a_refusal_is_final_no_redirect_is_followed_and_a_gone_device_is_forgotten(mail, ada):
    elsewhere = mail.services.device()
    answers = [400, 403, 413, (307, {"Location": elsewhere.url}), 404, 410]
    devices = [mail.device(ada) for _ in answers]
    for device, answer in zip(devices, answers, strict=True):
        device.answers = [answer]
        tell(mail, device)
    mail.deliver()
    mail.deliver(after=600)

    assert [len(each.requests) for each in (*devices, elsewhere)] == [1, 1, 1, 1, 1, 1, 0]
    assert {each.address for each in Recipient.objects.all()} == {each.url for each in devices[:4]}


def test_an_address_is_checked_again_before_it_is_used(mail, ada, settings):
    device = mail.device(ada)
    tell(mail, device)
    settings.NOTICE_SERVICES = {}
    mail.deliver()
    assert (device.requests, Recipient.objects.count()) == ([], 0)


@pytest.mark.parametrize(
    ("answer", "tries", "holds_others"),
    [
        ((429, {"Retry-After": "65"}), 2, False),
        ((429, {"Retry-After": "65", "X-RateLimit-Global": "true"}), 2, True),
        ((200, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "64.5"}), 1, False),
    ],
)
def test_discord_is_left_alone_for_as_long_as_it_asks(mail, site, ada, answer, tries, holds_others):
    channel, other = (mail.channel(ada, site.open_room(ada)) for _ in range(2))
    channel.answers = [answer]
    tell(mail, channel, "First")
    mail.deliver()
    mail.webhook("POST", ada, site.open_room(ada), url=channel.url)
    tell(mail, other)
    mail.deliver(after=64)
    assert (len(channel.requests), len(other.requests)) == (1, 0 if holds_others else 1)
    mail.deliver(after=1)
    assert (len(channel.requests), len(other.requests)) == (tries + 1, 1)


def test_a_long_post_loses_whole_lines(mail, site, ada):
    channel = mail.channel(ada, site.open_room(ada))
    tell(mail, channel, "|".join(["*" * 400] * 3))
    mail.deliver()
    assert channel.posts[0]["content"].split("\n") == [r"\*" * 400] * 2 + ["<http://127.0.0.1/>"]
    assert channel.requests[0].query == "wait=true"


def test_a_service_that_hangs_holds_up_no_other(mail, ada, monkeypatch):
    monkeypatch.setattr(courier, "MOST_AT_ONCE_FOR_A_SERVICE", 2)
    stuck, other = [mail.device(ada) for _ in range(3)], mail.device(ada, "mozilla")
    for device in stuck:
        device.answers = [HANG]
        tell(mail, device)
    mail.courier()
    hanging = set(mail.courier.sending)
    tell(mail, other)
    mail.courier()
    [thread] = set(mail.courier.sending) - hanging
    thread.join()

    assert other.titles == ["Hello"]
    assert [each.is_alive() for each in hanging] == [True, True]
    mail.services.released.set()
    for thread in hanging:
        thread.join()


def test_one_process_sends_a_notice_and_another_takes_over_if_it_dies(mail, ada):
    device, another = mail.device(ada), Courier(site_clock())
    device.answers = [HANG]
    tell(mail, device)
    another()
    device.hanging.wait()
    mail.deliver(after=outbox.CLAIM_SECONDS - 1)
    assert len(device.requests) == 1
    mail.deliver(after=1)
    assert len(device.requests) == 2
    mail.services.released.set()
    for thread in another.sending:
        thread.join()


def test_failures_are_logged_and_counted_without_the_address(mail, site, ada, caplog):
    caplog.set_level(logging.DEBUG)
    code = site.open_room(ada)
    channel = mail.channel(ada, code)
    channel.answers = [HANG_UP, 400, 404]
    tell(mail, channel, "First")
    mail.deliver()
    mail.deliver(after=5)
    assert mail.webhook("GET", ada, code) == "refused"
    tell(mail, channel, "Second")
    tell(mail, channel, "Third")
    mail.deliver()

    assert (mail.webhook("GET", ada, code), len(channel.requests)) == ("gone", 3)
    assert mail.webhook("POST", ada, code, url=channel.url) == "webhook.gone"
    assert re.findall(r": (\w+) \((.*)\)", caplog.text)[-3:] == [
        ("failed", "ConnectionError"),
        ("refused", "HTTP 400"),
        ("gone", "HTTP 404"),
    ]
    metrics = generate_latest().decode()
    assert 'rivals_notices_total{result="gone",service="discord"}' in metrics
    assert channel.secret not in caplog.text + metrics
