"""Requests that no browser would make, written straight to a socket of the test's own server."""

import json
import random
import re
import socket
from contextlib import closing
from urllib.parse import quote

from django.urls import get_resolver

from tests.harness.environment import DEADLINE

ODD = [
    *("", " ", "\0", "a\0b", "-1", "0", "1", "1.5", "9" * 30, "9" * 5000, "٣", "²", "%", "%ff"),
    *("\ud800", "../..", "'\"<>", "\r\nX: y", "*", "railway", "2026-13-45", "é" * 300, "//[", "[]"),
]
FIELDS = [
    *("page", "game", "player", "next", "state", "code", "error", "language", "name", "text"),
    *("room", "n", "q", "o", "p", "id", "id__exact", "banned__exact", "created_at__gte", "action"),
    *(
        "_selected_action",
        "index",
        "username",
        "password",
        "bots",
        "options",
        "_changelist_filters",
    ),
]
HEADERS = {
    "Content-Type": [
        *("a/b; x*=bogus'x'%ff", "a/b; x*=utf-8''%ff", "multipart/form-data", ";;;=", "a/b; x*=''"),
        *(f"text/plain; charset={name}" for name in ("hex", "utf-16", "undefined", "idna", "\xff")),
        "multipart/form-data; boundary=x",
        "application/x-www-form-urlencoded; charset=latin1",
    ],
    "Cookie": [
        f'{name}="{value}"'
        for name in ("rivals_session", "rivals_admin", "csrftoken", "django_language", "messages")
        for value in (r"\000aaaaaaaaaa", r"\377\377aaaaaaaa", "a" * 3000, "../..", "")
    ],
    "Daphne-Root-Path": ["%ff", "\xff", "%00", "%0a", "//x", "/api"],
    "Host": ["", "[", "a:b", "\xff", "localhost:99999"],
    "Origin": ["null", "http://[", "\xff"],
    "Referer": ["http://[", "\xff", "javascript:x"],
    "Authorization": ["Bearer", "Bearer \xff", "Basic ="],
    "Accept-Language": ["*", "en;q=x", "\xff", "a" * 2000, "../x"],
    "Accept-Encoding": ["gzip;q=x", "\xff", "br, gzip"],
    "Accept": ["\xff", "a/b; x*=bogus'x'%ff", ";q=x"],
    "Range": ["bytes=5-1", "bytes=-", "x", "bytes=" + "9" * 5000 + "-"],
    "If-Modified-Since": ["x", "Thu, 01 Jan 99999 00:00:00 GMT"],
    "If-None-Match": ['"', "*"],
    "X-Forwarded-For": [",", "\xff", "[::"],
    "X-Player": ["x", "²", "9" * 5000],
    "X-CSRFToken": ["\xff", ""],
    "Upgrade": ["websocket", "h2c"],
}
WEBSOCKET = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def routes(patterns=None, prefix="/"):
    """Every route of the site, the admin's included, with `<>` for each of its parts that vary."""
    for each in patterns or get_resolver().url_patterns:
        route = prefix + re.sub(r"\(\?P<\w+>.*?\)|<.*?>", "<>", str(each.pattern)).strip("^$")
        yield from routes(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


def status_of(server, method, target, headers, body=b""):
    """None if the server only hangs up."""
    lines = {"Host": f"127.0.0.1:{server.port}", "Content-Length": len(body), **headers}
    head = "".join(f"{name}: {value}\r\n" for name, value in lines.items())
    with closing(socket.create_connection(("127.0.0.1", server.port), DEADLINE)) as wire:
        wire.sendall(f"{method} {target} HTTP/1.1\r\n{head}\r\n".encode("latin1") + body)
        line = wire.makefile("rb").readline()
    return int(line.split()[1]) if line else None


def odd_requests(seed, count, identities, known, more_routes=()):
    """`identities` are sets of headers, and `known` are real codes and ids to put in routes."""
    rng = random.Random(seed)
    # These would end an identity, and with it most of what the rest can reach.
    wanted = [each for each in routes() if not re.search("logout|sign-out|me/delete", each)]
    wanted += more_routes

    def escaped(text):
        return text if text.startswith("%") else quote(text, safe="", errors="surrogatepass")

    for turn in range(count):
        route = wanted[turn % len(wanted)]
        path = re.sub("<>", lambda _: escaped(rng.choice(rng.choice([ODD, known]))), route)
        fields = {rng.choice(FIELDS): rng.choice(ODD) for _ in range(rng.randrange(3))}
        form = "&".join(f"{name}={escaped(value)}" for name, value in fields.items())
        headers = dict(identities["admin" if "/admin/" in route else rng.choice([*identities])])
        headers |= WEBSOCKET if route.startswith("/ws/") else {}
        method, body = rng.choice(["GET", "GET", "POST", "POST", "HEAD", "PUT"]), ""
        if method == "POST" and route.startswith("/api/"):
            body, form = json.dumps(fields), ""
        elif method == "POST":
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            body, form = form, ""
        if rng.random() < 0.5:
            name = rng.choice([*HEADERS])
            headers[name] = rng.choice(HEADERS[name])
        yield method, f"{path}?{form}", headers, body.encode()


def assert_no_request_breaks(server, admin, count, seed=0):
    """`admin` is a client that is signed in to the admin."""
    guest, browser = server.guest(), server.browser("Bob")
    code = server.open_room(guest, visibility="public")
    jar = "; ".join(f"{name}={value}" for name, value in admin.cookies.items())
    identities = {
        "nobody": {},
        "program": guest.headers,
        "browser": browser.headers,
        "admin": {"Cookie": jar, "X-CSRFToken": admin.headers["X-CSRFToken"]},
    }
    static = re.search(r'"(/static/[^"]+\.css)"', server.http.get("/").text)[1]
    more = ["/ws/rooms/<>/", "/ws/<>", "/health", static, static.rpartition("/")[0] + "/<>"]
    known = [code, str(guest.player), "island", "en"]
    requests = [
        ("GET", "/games/?" + "&".join(["a=1"] * 1500), {}, b""),
        *(
            (method, target, {**base, name: value}, b"a=1")
            for name, values in HEADERS.items()
            for value in values
            for method, target, base in [
                ("POST", "/admin/login/?a=%41", identities["admin"]),
                ("GET", "/?a=%41", {}),
                ("GET", static, {}),
            ]
        ),
        *odd_requests(seed, count, identities, known, more),
    ]
    seen, faults = len(server.log), []
    for request in requests:
        status = status_of(server, *request)
        logged, seen = server.log[seen:], len(server.log)
        if "Traceback" in logged or (status or 0) >= 500:
            faults.append((ascii(request)[:400], status, logged[-700:]))
    assert not faults, "\n\n".join("\n".join(map(str, fault)) for fault in faults)
