"""Which addresses the site would send to. Nothing here makes a connection."""

import pytest

from games.notices.delivery.calls import Answer, seconds_in
from games.notices.delivery.discord import as_text
from games.notices.services import KNOWN, service_at

WEBHOOK = "https://discord.com/api/webhooks/123456789012345678/aB_c-9"


@pytest.mark.parametrize(
    ("address", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/dX-1_a:APA91b", "google"),
        ("https://jmt17.google.com/fcm/send/dX", "google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA-b_==", "mozilla"),
        ("https://web.push.apple.com/QOs-1_x", "apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2bx%3d", "microsoft"),
        (WEBHOOK, "discord"),
        (f"{WEBHOOK}?thread_id=42", "discord"),
        ("https://ptb.discordapp.com/api/v10/webhooks/1/a", "discord"),
    ],
)
def test_each_services_own_addresses_are_known(address, service):
    assert service_at(address, KNOWN) == service


def test_no_other_address_is():
    others = [
        "",
        "https://example.test/fcm/send/x",
        "http://fcm.googleapis.com/fcm/send/x",
        "https://fcm.googleapis.com:8443/fcm/send/x",
        "https://fcm.googleapis.com.example.test/x",
        "https://fcm.googleapis.com@example.test/x",
        "https://fcm.googleapis.com\\@example.test/x",
        "https://fcm.googleapis.com/x\n",
        "https://fcm.googleapis.com/x y",
        "https://fcm.googleapis.com/é",
        "https://fcm.googleapis.com/" + "x" * 2000,
        "https://fcmxgoogleapis.com/x",
        "https://storage.googleapis.com/x",
        "https://example.test/.push.apple.com/x",
        "https://example.test#.push.apple.com/x",
        "https://example.test?.notify.windows.com/x",
        "https://notpush.apple.com/x",
        "https://localhost/x",
        "https://127.0.0.1/x",
        "https://discord.com/api/users/1/a",
        f"{WEBHOOK}/../../../channels/1",
        f"{WEBHOOK}/slack",
        f"{WEBHOOK}?wait=false",
        WEBHOOK.replace("discord.com", "discord.com.example.test"),
    ]
    assert [address for address in others if service_at(address, KNOWN)] == []


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë 李", "Zoë 李"),
        ("@everyone", "\\@\u200beveryone"),
        ("**a** ||b||", r"\*\*a\*\* \|\|b\|\|"),
        ("[a](http://b.c)", r"\[a\]\(http\:\/\/b\.c\)"),
        ("discord.gg/a", r"discord\.gg\/a"),
        ("\\`a\n# b", r"\\\`a \# b"),
    ],
)
def test_a_name_stays_text_on_discord(name, shown):
    assert as_text(name) == shown


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("65", 65),
        ("0.25", 0.25),
        ("Fri, 01 Jan 2100 00:00:00 GMT", 86_400),
        ("Thu, 01 Jan 1970 00:00:00 GMT", None),
        ("inf", 86_400),
        ("nan", None),
        ("-1", None),
        ("soon", None),
    ],
)
def test_a_wait_is_seconds_or_a_date_and_at_most_a_day(header, seconds):
    assert seconds_in(Answer(429, {"Retry-After": header}), "Retry-After") == seconds
