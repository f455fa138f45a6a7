import pytest

from games.notices.delivery.courier import Courier
from games.rooms.clock import site_clock
from tests.harness.stand_ins.notices import Services


class Mail:
    """A site's courier, which goes round only when a test says."""

    def __init__(self, site, services):
        self.site, self.services, self.courier = site, services, Courier(site_clock())

    def deliver(self, after=0):
        """Until nothing is due."""
        self.site.skip(after)
        while True:
            self.courier()
            if not self.courier.sending:
                return
            for thread in self.courier.sending:
                thread.join()

    def device(self, guest, service="google", **headers):
        device = self.services.device(service)
        answer = self.ask("POST", "/api/me/push", guest, device.subscription, **headers)
        assert answer.json() == {"on": True}
        return device

    def channel(self, host, code):
        """One that has had its greeting."""
        channel = self.services.channel()
        assert self.webhook("POST", host, code, url=channel.url) == "on"
        self.deliver()
        assert code in channel.posts[0]["content"]
        channel.requests.clear()
        return channel

    def webhook(self, method, guest, code, **body):
        """How it stands, or the refusal's key."""
        answer = self.ask(method, f"/api/rooms/{code}/webhook", guest, body).json()
        return answer.get("webhook") or answer["key"]

    def ask(self, method, path, guest, body, **headers):
        answer = self.site.http.request(method, path, json=body, headers=guest.headers | headers)
        self.site.http.cookies.clear()
        return answer


@pytest.fixture
def mail(site, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Services() as services:
        yield Mail(site, services)
