"""The production set-up that docs/hosts/ gives."""

import secrets
import ssl
import subprocess
from contextlib import ExitStack

import httpx

from tests.harness.environment import DEADLINE, REPOSITORY, eventually, free_port, program
from tests.harness.fuzzing import assert_no_request_breaks
from tests.harness.play import play, seated
from tests.harness.server import Guest, Server, Site
from tests.harness.services import PgBouncer, Service
from tests.harness.staff import admin_of


class Nginx(Service):
    def __init__(self, upstream_ports):
        super().__init__()
        self._program = program("nginx", install="sudo apt install nginx", folders=["/usr/sbin"])
        self._upstream_ports = upstream_ports
        self.url = f"https://127.0.0.1:{self.port}"

    def prepare(self):
        openssl = program("openssl", install="sudo apt install openssl")
        request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        subject = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        command = [openssl, *request.split(), *subject.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")

        site = (REPOSITORY / "deploy" / "nginx.conf").read_text()
        for theirs, ours in {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            ":8001;": f":{self._upstream_ports[0]};",
            ":8002;": f":{self._upstream_ports[1]};",
            "/etc/ssl/games": str(self.folder),
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; pid nginx.pid; events {}\n"
            f"http {{ access_log off; proxy_max_temp_file_size 0; {paths}\n{site} }}"
        )

    def command(self):
        return [self._program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


def browser_guest(site, name):
    """Signs in as a browser does: cookies, a CSRF token and an Origin."""
    with httpx.Client(base_url=site.url, verify=site.trust, timeout=DEADLINE) as browser:
        browser.get("/")
        headers = {"Origin": site.url, "X-CSRFToken": browser.cookies["csrftoken"]}
        answer = browser.post("/api/me", json={"name": name}, headers=headers)
        assert "; Secure" in answer.headers["Set-Cookie"]
        cookies = "; ".join(f"{key}={value}" for key, value in browser.cookies.items())
    return Guest(answer.json()["player"]["id"], headers | {"Cookie": cookies})


def test_a_game_through_nginx_outlives_one_of_two_servers(cluster, tmp_path, connect):
    ports = [free_port(), free_port()]
    with ExitStack() as stack:
        nginx = stack.enter_context(Nginx(ports))
        settings = {
            "DATABASE_URL": cluster.postgres.new_database("behind_nginx"),
            "REDIS_URL": cluster.redis.url,
            "SECRET_KEY": secrets.token_urlsafe(50),
            "PUBLIC_URL": nginx.url,
            "TRUSTED_PROXIES": 1,
            "RATE_LIMITS": "on",
        }
        servers = [Server(tmp_path / str(port), port=port, **settings).launch() for port in ports]
        for server in servers:
            stack.push(server)
            server.wait_until_ready()
        site = Site(nginx.url, nginx.trust)
        stack.callback(site.http.close)
        site.assert_serves_its_files()

        guests = [browser_guest(site, name) for name in ("Ada", "Bob")]
        room = site.http.post("/api/rooms", json={"game": "railway"}, headers=guests[0].headers)
        code = room.json()["code"]
        assert room.json()["url"] == f"{nginx.url}/r/{code}"
        sockets = [connect(code, guest, on=site) for guest in guests]
        sockets[1].do("join")
        sockets[0].do("start")
        play(sockets, moves=20)

        # Taken in turn, so each server has one of the sockets.
        servers[0].stop()
        eventually(lambda: sum(socket.closed for socket in sockets) == 1, "one socket to close")
        sockets = [connect(code, s.guest, on=site) if s.closed else s for s in sockets]
        play(sockets)
        assert sockets[0].state["result"]
        # Either server may have had to wait while the other migrated.
        warnings = [line for line in servers[1].log.splitlines() if "WARNING" in line]
        assert [line for line in warnings if "to finish migrating" not in line] == []


def test_a_postgres_dump_restores_a_game_in_progress(cluster, tmp_path, connect):
    table = cluster.table()
    table.play(10)
    dump, programs = tmp_path / "rivals.dump", cluster.postgres.programs
    empty = cluster.postgres.new_database("restored")
    subprocess.run([programs / "pg_dump", "-Fc", "-f", dump, cluster.postgres.url], check=True)
    subprocess.run([programs / "pg_restore", "--no-owner", "-d", empty, dump], check=True)

    with Server(tmp_path, DATABASE_URL=empty, SECRET_KEY=secrets.token_urlsafe(50)) as restored:
        back = [connect(table.code, socket.guest, on=restored) for socket in table.sockets]
        table.next_move()
        assert [s.state["me"] for s in back] == [s.state["me"] for s in table.sockets]
        play(back, moves=4)
        assert back[0].seq == 14


def test_servers_start_together_and_play_through_pgbouncer(cluster, tmp_path, connect):
    cluster.postgres.new_database("bounced")
    with ExitStack() as stack:
        bouncer = stack.enter_context(PgBouncer(cluster.postgres, connections=2))
        settings = {"DATABASE_URL": bouncer.url_of("bounced"), "SECRET_KEY": "x" * 50}
        servers = [stack.push(Server(tmp_path, **settings)).launch() for _ in range(2)]
        for server in servers:
            server.wait_until_ready()
        assert not cluster.query("SELECT * FROM pg_locks WHERE locktype = 'advisory'")

        sockets = seated(servers[0], connect)
        play(sockets)

        game = servers[1].http.get(f"/api/games/{sockets[0].room['game_id']}/record")
        assert game.json()["counts"]
        assert not any("Traceback" in server.log for server in servers)


def test_no_request_gives_a_traceback_on_postgres(cluster, tmp_path):
    settings = {"DATABASE_URL": cluster.postgres.new_database("fuzzed"), "SECRET_KEY": "x" * 50}
    with Server(tmp_path, **settings) as server, admin_of(server) as admin:
        assert_no_request_breaks(server, admin, count=300, seed=1)
