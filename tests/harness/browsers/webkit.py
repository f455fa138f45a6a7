"""Safari's engine, as WebKitGTK's small browser, on a virtual screen and over classic WebDriver."""

import re
from pathlib import Path

import httpx

from tests.harness.browsers.remote import RemoteBrowser
from tests.harness.environment import DEADLINE, free_port, is_listening, program

INSTALL = "sudo apt install webkit2gtk-driver xvfb"

# This driver gives no console, so a page keeps its own errors from when it has loaded.
_KEEP_ERRORS = """() => {
  const keep = (...what) => {
    const kept = JSON.parse(sessionStorage.errors ?? "[]");
    sessionStorage.errors = JSON.stringify([...kept, `${what}`]);
  };
  console.error = keep;
  addEventListener("error", ({ message, target }) => {
    if (!message?.startsWith("ResizeObserver loop")) keep(message ?? target.outerHTML);
  }, true);
  addEventListener("unhandledrejection", (event) => event.defaultPrevented || keep(event.reason));
  addEventListener("securitypolicyviolation", (event) => keep(event.violatedDirective));
}"""


class WebKit(RemoteBrowser):
    def _open(self):
        driver, xvfb = (program(name, install=INSTALL) for name in ("WebKitWebDriver", "Xvfb"))
        folders = Path("/usr/lib").glob("*/webkit2gtk-*")
        browser = program("MiniBrowser", install=INSTALL, folders=folders)
        # Xvfb finds a free display, and prints its number.
        screen = self._launch(xvfb, "-displayfd", "1", "-screen", "0", "1600x1200x24")
        display = self._once(screen, lambda: re.search(r"^(\d+)\n", self.output, re.MULTILINE))
        port = free_port()
        process = self._launch(
            driver,
            f"--port={port}",
            DISPLAY=f":{display[1]}",
            LIBGL_ALWAYS_SOFTWARE="1",
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
            NO_AT_BRIDGE="1",
        )
        self._once(process, lambda: is_listening(port))
        self._http = self._cleanup.enter_context(httpx.Client(timeout=DEADLINE, trust_env=False))
        self._session = f"http://127.0.0.1:{port}/session"
        options = {"webkitgtk:browserOptions": {"binary": browser, "args": ["--automation"]}}
        opened = self._ask("", capabilities={"alwaysMatch": options})
        self._session += f"/{opened['sessionId']}"

    def _ask(self, path, **body):
        answer = self._http.post(self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def _run(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._ask("/actions", actions=actions)

    def goto(self, url):
        self._ask("/url", url=url)
        self.evaluate(_KEEP_ERRORS)

    def resize(self, width, height):
        """The window is never narrower than about 450 px."""
        toolbar = self.evaluate("() => outerHeight - innerHeight")
        self._ask("/window/rect", width=width, height=height + toolbar)

    def errors(self):
        return self.evaluate("() => JSON.parse(sessionStorage.errors ?? '[]')")
