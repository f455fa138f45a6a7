"""`railway-rivals serve`, as a process of its own."""

import re
import secrets
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from tests.harness import blank_site, clock, compiled_words
from tests.harness.environment import (
    DEADLINE,
    REPOSITORY,
    clean_environment,
    eventually,
    free_port,
    is_listening,
)
from tests.harness.sockets import Socket

SERVE = (sys.executable, "-m", "railway_rivals", "serve")


class Site:
    """An address that the site answers at."""

    def __init__(self, url, trust=None, **options):
        self.url = url
        self.trust = trust
        self.http = httpx.Client(
            base_url=url, timeout=DEADLINE, trust_env=False, verify=trust or False, **options
        )

    def connect(self, code, guest=None, **options):
        return Socket(self, code, guest, **options)

    def guest(self, name="Ada"):
        answer = self.http.post("/api/guests", json={"name": name})
        assert answer.status_code == 201, answer.text
        made = answer.json()
        return Guest(made["player"]["id"], {"Authorization": f"Bearer {made['token']}"})

    def browser(self, name=None):
        browser = Browser(self)
        if name:
            browser.player = browser.post("/api/me", name=name).json()["player"]["id"]
        return browser

    def open_room(self, host, game="railway", **fields):
        answer = self.http.post("/api/rooms", json={"game": game, **fields}, headers=host.headers)
        assert answer.status_code == 201, answer.text
        return answer.json()["code"]

    def assert_serves_its_files(self, page="/"):
        answer = self.http.get(page)
        linked = set(re.findall(r'"(/static/[^"]+\.(?:js|css))"', answer.text))
        assert (answer.status_code, bool(linked)) == (200, True)
        files = [self.http.get(path) for path in linked]
        assert {file.status_code for file in files} == {200}
        assert all("immutable" in file.headers["Cache-Control"] for file in files)
        assert max(files, key=lambda file: len(file.content)).headers["Content-Encoding"] == "gzip"


class Server(Site):
    """Keyword arguments are settings. By default bots never pause and nothing is limited."""

    def __init__(self, data_dir, *, host="127.0.0.1", port=None, **settings):
        self.data_dir = Path(data_dir)
        self.data_dir.mkdir(parents=True, exist_ok=True)
        self.database = self.data_dir / blank_site.DATABASE
        self.port = port or free_port()
        super().__init__(f"http://127.0.0.1:{self.port}")
        self.command = [*SERVE, "--host", host, "--port", str(self.port)]
        self.cwd = REPOSITORY
        self.patience = DEADLINE
        self.environment = clean_environment(
            **{
                "DATA_DIR": data_dir,
                "DJANGO_SETTINGS_MODULE": "tests.harness.settings",
                "BOT_DELAY": 0,
                "RATE_LIMITS": "off",
                **settings,
            }
        )
        # With other settings, a server makes its own first start.
        if "DJANGO_SETTINGS_MODULE" not in settings:
            compiled_words.lend(self.data_dir)
            blank_site.lend(self.data_dir, database="DATABASE_URL" not in settings)
        self.process = None
        self._output = tempfile.NamedTemporaryFile(suffix=".log")  # noqa: SIM115

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *exception):
        self.stop()
        # pytest shows this when a test has failed.
        sys.stdout.write(self.log)
        self.http.close()
        self._output.close()

    @property
    def log(self):
        return Path(self._output.name).read_text()

    def launch(self):
        self._log_start = len(self.log)
        self.process = subprocess.Popen(
            self.command,
            cwd=self.cwd,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=subprocess.STDOUT,
        )
        return self

    def wait_until_ready(self):
        def greeting():
            found = re.search(r"(?:ready|development server) at (\S+)", self.log[self._log_start :])
            assert found or self.process.poll() is None, f"The server stopped:\n{self.log}"
            return found

        self.printed_url = eventually(greeting, "the server to start", patience=self.patience)[1]
        eventually(lambda: is_listening(self.port), "the server to listen")
        return self

    def start(self):
        return self.launch().wait_until_ready()

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.wait(DEADLINE)

    def kill(self):
        self.stop(signal.SIGKILL)

    def now(self):
        return time.time() + clock.skipped(self.data_dir)

    def skip(self, seconds):
        """Move the rooms' clock on, so that no test sleeps through a timeout."""
        clock.skip(self.data_dir, seconds)

    def manage(self, *arguments):
        """Run a management command against this server's data."""
        command = [*SERVE[:-1], *arguments]
        done = subprocess.run(
            command, cwd=self.cwd, env=self.environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout


def without_tracebacks(server):
    """For a fixture that lends a shared server to one test."""
    before = len(server.log)
    yield server
    logged = server.log[before:]
    assert "Traceback" not in logged, logged


class Guest:
    def __init__(self, player, headers):
        self.player = player
        self.headers = headers


class Browser:
    """Like a `Guest`, but known by its cookies."""

    def __init__(self, site):
        self.player = None
        self._site = site
        self._cookies = {"csrftoken": secrets.token_hex(16)}

    @property
    def headers(self):
        return self.at(self._site).headers

    def at(self, site):
        jar = "; ".join(f"{name}={value}" for name, value in self._cookies.items())
        headers = {"Cookie": jar, "Origin": site.url, "X-CSRFToken": self._cookies["csrftoken"]}
        return Guest(self.player, headers)

    def ask(self, method, url, **options):
        answer = self._site.http.request(method, url, headers=self.headers, **options)
        self._site.http.cookies.clear()
        self._cookies |= answer.cookies
        return answer

    def post(self, url, **body):
        return self.ask("POST", url, json=body)
