"""Headless Firefox, over WebDriver BiDi, which it speaks with no driver between."""

import itertools
import json
import re

from websockets.sync.client import connect

from tests.harness.browsers.remote import RemoteBrowser
from tests.harness.environment import DEADLINE, program

# With no names to look up and no proxy, it can't call home. The site is at a bare address.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Spare processes only slow its start.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}


class Firefox(RemoteBrowser):
    def _open(self):
        firefox = program("firefox-esr", "firefox", install="sudo apt install firefox-esr")
        lines = (f'user_pref("{name}", {json.dumps(to)});' for name, to in PREFERENCES.items())
        (self.folder / "user.js").write_text("\n".join(lines))
        flags = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", self.folder]
        # Without the variable, a release build ignores `services.settings.server`.
        process = self._launch(firefox, *flags, "about:blank", MOZ_REMOTE_SETTINGS_DEVTOOLS="1")
        address = self._once(process, lambda: re.search(r"BiDi listening on (\S+)\n", self.output))
        self._socket = self._cleanup.enter_context(
            connect(
                f"{address[1]}/session",
                open_timeout=DEADLINE,
                ping_interval=None,
                max_size=None,
                proxy=None,
            )
        )
        self._ids = itertools.count()
        self._errors = []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        asked = next(self._ids)
        self._socket.send(json.dumps({"id": asked, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(DEADLINE))).get("id") != asked:
            if message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
        assert "result" in message, message
        return message["result"]

    def _run(self, expression):
        target = {"context": self._tab}
        ran = self._ask("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert ran["type"] == "success", ran
        return ran["result"]["value"]

    def _perform(self, actions):
        self._ask("input.performActions", context=self._tab, actions=actions)

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def errors(self):
        # Events are only read on the way to an answer.
        self._ask("session.status")
        return self._errors
