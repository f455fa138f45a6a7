"""Who may give the site an address, and when it is forgotten."""

from accounts import membership
from accounts.discord_profile import DiscordProfile
from accounts.models import Player
from games.models import LogEntry, Recipient
from games.notices.recipients import MOST_DEVICES
from tests.harness.play import seated


def addresses():
    return set(Recipient.objects.values_list("address", flat=True))


def test_a_subscription_needs_a_player_a_push_service_and_sound_keys(mail, site):
    ada, good = site.guest(), mail.services.device().subscription
    faults = {
        "push.unknown_service": good | {"endpoint": mail.services.channel().url},
        "push.bad_key": good | {"keys": good["keys"] | {"p256dh": "B" + "A" * 86}},
        "request.unreadable": good | {"keys": good["keys"] | {"auth": "short"}},
    }
    for key, subscription in faults.items():
        assert mail.ask("POST", "/api/me/push", ada, subscription).json()["key"] == key
    assert site.browser().post("/api/me/push", **good).status_code == 401
    assert addresses() == set()


def test_each_device_is_turned_off_by_itself_and_only_by_its_player(mail, site):
    ada, bob = site.guest("Ada"), site.guest("Bob")
    _oldest, phone, *others = [mail.device(ada) for _ in range(MOST_DEVICES + 1)]
    mail.ask("DELETE", "/api/me/push", bob, {"endpoint": phone.url})
    assert addresses() == {each.url for each in (phone, *others)}
    mail.ask("DELETE", "/api/me/push", ada, {"endpoint": phone.url})
    assert addresses() == {each.url for each in others}


def test_a_device_goes_when_its_browser_stops_being_that_player(mail, site):
    ada, bob, program = site.browser("Ada"), site.browser("Bob"), site.guest("Cyd")
    adas, bobs, _ = map(mail.device, (ada, bob, program))
    mail.ask("POST", "/api/me/sign-out", program, {})
    assert addresses() == {adas.url, bobs.url}

    bob.ask("POST", ada.post("/api/me/transfer").json()["url"])
    assert addresses() == {adas.url}
    bob.post("/api/me/push", **bobs.subscription)
    ada.post("/api/me/sign-out")
    assert addresses() == {bobs.url}

    membership.sign_in(DiscordProfile("1", "ada"), Player.objects.get(pk=ada.player))
    assert addresses() == set()


def test_a_players_data_lists_their_addresses_without_the_secret_and_goes_with_them(mail, site):
    ada = site.browser("Ada")
    device, channel = mail.device(ada), mail.channel(ada, site.open_room(ada))
    data = ada.ask("GET", "/api/me/data")
    assert [each["service"] for each in data.json()["notices"]] == ["google", "discord"]
    assert device.secret not in data.text
    assert channel.secret not in data.text
    assert ada.post("/api/me/delete").is_success
    assert addresses() == set()


def test_only_the_host_sets_a_webhook_and_nobody_reads_it_back(mail, site, connect):
    ada, bob = sockets = seated(site, connect, start=False)
    code, stranger, channel = ada.code, site.guest("Cyd"), mail.services.channel()
    assert mail.webhook("POST", bob.guest, code, url=channel.url) == "webhook.host_only"
    assert (
        mail.webhook("POST", ada.guest, code, url=mail.services.device().url)
        == "webhook.not_discord"
    )
    for _ in range(2):
        assert mail.webhook("POST", ada.guest, code, url=f" {channel.url}\n") == "on"
        mail.deliver()
    assert len(channel.posts) == 1
    assert mail.webhook("DELETE", bob.guest, code) == "webhook.host_only"
    assert mail.webhook("GET", bob.guest, code) == "on"
    assert mail.webhook("GET", stranger, code) == "notice.not_seated"

    paths = ["/", f"/r/{code}", "/api/me", f"/api/rooms/{code}", f"/api/rooms/{code}/webhook"]
    seen = [site.http.get(path, headers=ada.guest.headers).text for path in paths]
    seen += [each.messages for each in sockets] + list(LogEntry.objects.values_list("data"))
    assert channel.secret not in str(seen)
    assert mail.webhook("DELETE", ada.guest, code) == "off"
    assert addresses() == set()
