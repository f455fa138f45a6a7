"""People in Chromium: each has a context of their own, and none may see a console error."""

import os
import secrets

from tests.harness.environment import DEADLINE
from tests.harness.positions import prepare
from tests.harness.server import Guest
from tests.harness.sockets import Socket

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PHONE_SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}

# Chromium maps this name to loopback, which gives a page that is not a secure context.
HOME_NETWORK_NAME = "games-laptop.test"

# Holds up each answer from the server, so that a test that forgets to wait fails every time.
_LAG = """(ms) => {
  const lag = () => new Promise((done) => setTimeout(done, ms));
  const { fetch } = window;
  window.fetch = (...request) => fetch(...request).finally(lag);
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      let queue = Promise.resolve();
      const hold = (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        const copy = new event.constructor(event.type, event);
        queue = queue.then(lag).then(() => this.dispatchEvent(copy));
      };
      this.addEventListener("message", hold);
      this.addEventListener("close", hold);
    }
  };
}"""

# The page ignores a press that comes too soon after a change or another press. Most tests are not
# about that, so its clock skips a second at each press, as if a person had stopped to look.
UNHURRIED = """{
  let [skipped, patched] = [0];
  const pause = () => {
    if (window.hasty) return;
    // Playwright's own clock may have replaced the page's since.
    if (performance.now !== patched) {
      const now = performance.now.bind(performance);
      performance.now = patched = () => now() + skipped;
    }
    skipped += 1000;
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, pause, true);
}"""


# The real one would call on the browser's push service. A test may set `window.subscription`.
_PUSH_MANAGER = """if (window.PushManager) {
  const find = () => JSON.parse(localStorage.subscribed ?? "null");
  const subscribed = (found) => found && {
    endpoint: found.endpoint,
    options: {},
    toJSON: () => found,
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  };
  PushManager.prototype.getSubscription = async () => subscribed(find());
  PushManager.prototype.subscribe = async () => {
    if (!window.subscription) throw new DOMException("No push service", "AbortError");
    localStorage.subscribed = JSON.stringify(window.subscription);
    return subscribed(find());
  };
}"""


class Visitors:
    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.errors = []
        self.expected_errors = []
        """Parts of console errors that the test brings about on purpose."""
        self._contexts = []
        self._guests = {}

    def page(self, name=None, **options):
        """A new browser's blank page. With a name it is already a guest of the site."""
        defaults = {**LAPTOP, "reduced_motion": "reduce", "base_url": self.server.url}
        # A worker would answer before `route` could, and costs each context a process.
        defaults["service_workers"] = "block"
        # Or the site would follow the language of the machine.
        defaults["locale"] = "en-US"
        context = self.browser.new_context(**defaults | options)
        context.set_default_timeout(DEADLINE * 1000)
        context.on("page", self._listen)
        self._contexts.append(context)
        context.add_init_script(UNHURRIED)
        context.add_init_script(_PUSH_MANAGER)
        if lag := int(os.environ.get("BROWSER_LAG_MS", "0")):
            context.add_init_script(f"({_LAG})({lag})")
        if name:
            self._become_guest(context, name)
        return context.new_page()

    def guest(self, page):
        """For making requests, and opening sockets, as a page that was given a name."""
        return self._guests[page.context]

    def table(self, pages, game, bots=(), until=None, choose=None, chance=None, **fields):
        """Seat the pages in order, then the bots, and take the pages to the room. Gives its code.

        They are in the lobby, or with `until` at a position made by `positions.prepare`.
        """
        host, *friends = map(self.guest, pages)
        code = self.server.open_room(host, game, **fields)
        for friend in friends:
            with Socket(self.server, code, friend) as socket:
                socket.do("join")
        with Socket(self.server, code, host) as socket:
            for level in bots:
                socket.do("add_bot", level=level)
        if until:
            self.game = prepare(self.server, code, until, choose, chance)
        for page in pages:
            page.goto(f"/r/{code}")
        return code

    def close(self):
        for context in self._contexts:
            context.close()
        unexpected = [e for e in self.errors if not any(part in e for part in self.expected_errors)]
        assert not unexpected, unexpected

    def _listen(self, page):
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def _become_guest(self, context, name):
        url, csrf = self.server.url, secrets.token_hex(16)
        context.add_cookies([{"name": "csrftoken", "value": csrf, "url": url}])
        answer = context.request.post(
            f"{url}/api/me", data={"name": name}, headers={"X-CSRFToken": csrf}
        )
        assert answer.ok, answer.text()
        cookies = "; ".join(f"{each['name']}={each['value']}" for each in context.cookies())
        headers = {"Cookie": cookies, "Origin": url, "X-CSRFToken": csrf}
        self._guests[context] = Guest(answer.json()["player"]["id"], headers)
