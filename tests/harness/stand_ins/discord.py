"""A stand-in for Discord on loopback, which speaks its side of OAuth and can be made to fail."""

import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.harness.environment import DEADLINE

APP = {"client_id": "rivals", "secret": "stand-in secret"}
ADA = {"id": "80351110224678912", "username": "ada_l", "global_name": "Ada L", "avatar": "abc123"}
BOB = {"id": "90351110224678913", "username": "bob", "global_name": None, "avatar": None}


def adapter_urls(url):
    """For the attributes of allauth's adapter, which no setting reaches."""
    paths = {
        "authorize_url": "api/oauth2/authorize",
        "access_token_url": "api/oauth2/token",
        "profile_url": "api/users/@me",
    }
    return {attribute: f"{url}/{path}" for attribute, path in paths.items()}


class Discord(ThreadingHTTPServer):
    """`user` is whoever authorises next. `trouble` is None, "refusal", "error" or "hang"."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.reset()

    def reset(self):
        self.user, self.trouble, self.profile_status = ADA, None, 200
        self.scopes, self.calls, self.codes, self.tokens = [], [], {}, {}
        self.hanging, self.released = threading.Event(), threading.Event()

    @property
    def settings(self):
        """For a `Server` whose sign-in comes here."""
        return {
            "DJANGO_SETTINGS_MODULE": "tests.harness.stand_ins.discord_settings",
            "DISCORD_CLIENT_ID": APP["client_id"],
            "DISCORD_CLIENT_SECRET": APP["secret"],
            "TEST_DISCORD": self.url,
            "no_proxy": "127.0.0.1",
        }

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.released.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        discord, address = self.server, urlsplit(self.path)
        if address.path.endswith("/users/@me"):
            discord.calls.append((address.path, self.headers["User-Agent"]))
            user = discord.tokens.get(self.headers["Authorization"].removeprefix("Bearer "))
            self._answer(discord.profile_status if user else 401, user)
            return
        query = dict(parse_qsl(address.query))
        discord.scopes.append(query["scope"])
        discord.codes[code := secrets.token_hex()] = (discord.user, query["redirect_uri"])
        outcome = {"error": "access_denied"} if discord.trouble == "refusal" else {"code": code}
        back = urlencode({**outcome, "state": query["state"]})
        self._answer(302, {}, Location=f"{query['redirect_uri']}?{back}")

    def do_POST(self):
        discord = self.server
        discord.calls.append((self.path, self.headers["User-Agent"]))
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        user, redirect_uri = discord.codes.pop(form["code"], (None, None))
        credentials = {"client_id": form["client_id"], "secret": form["client_secret"]}
        if discord.trouble == "hang":
            discord.hanging.set()
            discord.released.wait(DEADLINE)
        elif discord.trouble == "error":
            self._answer(500, {"message": "Internal error"})
        elif credentials != APP or redirect_uri != form["redirect_uri"]:
            self._answer(400, {"error": "invalid_grant"})
        else:
            discord.tokens[token := secrets.token_hex()] = user
            self._answer(200, {"access_token": token, "token_type": "Bearer"})

    def _answer(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *line):
        pass
