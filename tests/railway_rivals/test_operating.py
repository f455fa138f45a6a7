"""What whoever runs the site relies on: its key, links, logs, metrics and backups."""

import io
import stat
from ipaddress import IPv4Address
from pathlib import Path

import psutil
import pytest
from django.core.management import call_command
from django.db import connection
from prometheus_client.parser import text_string_to_metric_families

from railway_rivals.config.environment import SECRET_KEY_FILE, secret_key
from railway_rivals.startup.network import best_address
from railway_rivals.web import assets
from tests.harness.environment import eventually
from tests.harness.play import play, seated
from tests.harness.server import Guest, Server


def test_the_generated_key_is_private_and_kept(tmp_path):
    assert len(secret_key(tmp_path)) >= 50
    assert secret_key(tmp_path) == secret_key(tmp_path)
    assert stat.S_IMODE((tmp_path / "secret-key").stat().st_mode) == 0o600


def test_the_address_for_phones_is_the_real_adapters():
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "virbr0": "192.168.122.1"}

    def best(**more):
        return best_address((name, IPv4Address(ip)) for name, ip in (adapters | more).items())

    assert best(wlan0="10.0.0.7", eth0="169.254.1.1") == "10.0.0.7"
    assert best(eth0="10.0.0.7", wlan0="192.168.1.20") == "192.168.1.20"


@pytest.mark.parametrize(
    ("other", "routed"),
    [("VirtualBox Host-Only Ethernet Adapter", "10.0.0.7"), ("tun0", "192.168.56.1")],
)
def test_the_default_route_picks_the_adapter_unless_it_is_a_tunnel(other, routed):
    adapters = [("Wi-Fi", IPv4Address("10.0.0.7")), (other, IPv4Address("192.168.56.1"))]
    assert best_address(adapters, IPv4Address(routed)) == "10.0.0.7"


@pytest.mark.parametrize(
    ("opened_at", "shared"),
    [
        ("localhost:8000", "http://192.168.1.20:8000"),
        ("0.0.0.0:8000", "http://192.168.1.20:8000"),
        ("laptop.local:8000", "http://laptop.local:8000"),
    ],
)
def test_on_a_home_network_a_shared_link_never_names_this_machine_alone(
    db, client, settings, opened_at, shared
):
    settings.LAN_URL, settings.ALLOWED_HOSTS = "http://192.168.1.20:8000", ["*"]
    request = {"content_type": "application/json", "headers": {"host": opened_at}}
    client.post("/api/me", {"name": "Ada"}, **request)
    room = client.post("/api/rooms", {"game": "railway"}, **request).json()
    assert room["url"] == f"{shared}/r/{room['code']}"


def test_the_static_prefix_changes_with_any_files_content_or_name(tmp_path):
    hashes = []
    for change in (
        lambda: (tmp_path / "a.js").write_text("1"),
        lambda: (tmp_path / "a.js").write_text("2"),
        lambda: (tmp_path / "a.js").rename(tmp_path / "b.js"),
    ):
        change()
        hashes.append(assets.tree_hash(tmp_path))
    assert len(set(hashes)) == 3


def test_health_answers_any_host_but_pages_do_not(server):
    probe = {"Host": "healthcheck.example.org"}
    assert server.http.get("/health", headers=probe).json() == {"database": "ok", "redis": "off"}
    assert server.http.get("/", headers=probe).status_code == 400


def test_a_low_limit_on_open_files_is_raised_and_logged(tmp_path):
    server = Server(tmp_path)
    server.command = ["sh", "-c", 'ulimit -Sn 256; ulimit -Hn 900; exec "$@"', "-", *server.command]
    with server:
        assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE) == (900, 900)
        assert "connections, is 900." in server.log


def test_health_fails_while_the_disk_takes_no_writes(tmp_path):
    with Server(tmp_path) as server:
        process = psutil.Process(server.process.pid)
        limits = process.rlimit(psutil.RLIMIT_FSIZE)

        def reports(status, database):
            answer = server.http.get("/health")
            return (answer.status_code, answer.json()["database"]) == (status, database)

        process.rlimit(psutil.RLIMIT_FSIZE, (2000, limits[1]))
        eventually(lambda: reports(503, "down"), "a failing check")
        process.rlimit(psutil.RLIMIT_FSIZE, limits)
        eventually(lambda: reports(200, "ok"), "a passing check")


def test_metrics_are_off_by_default(server):
    assert server.http.get("/metrics").status_code == 404


def test_pages_allow_no_inline_script_and_static_files_are_compressed_for_good(server):
    policy = server.http.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    server.assert_serves_its_files()


def test_a_script_error_reaches_the_log_on_one_line(server):
    guest = server.guest()
    report = {"message": "x is undefined\nERROR forged", "source": "room.js:7"}
    assert server.http.post("/api/client-errors", json=report, headers=guest.headers).is_success
    assert "'x is undefined\\nERROR forged' at 'room.js:7'" in server.log


@pytest.mark.slow
def test_metrics_count_play_and_logs_name_the_room_but_hold_no_secret(tmp_path, connect):
    faulty = "tests.harness.stand_ins.faulty_bots.FaultyPool"
    with Server(tmp_path, METRICS_TOKEN="open-sesame", TEST_BOTS=faulty) as server:
        ada, bob = seated(server, connect, bots=["cheats"])
        play([ada, bob], moves=1)
        eventually(lambda: "has no move" in server.log)
        server.skip(15)
        eventually(lambda: "watchdog" in server.log)
        forged = Guest(None, {"Authorization": "Bearer not-a-real-token"})
        connect(ada.code, forged, on=server).close_code()

        def samples():
            answer = server.http.get("/metrics", headers={"Authorization": "Bearer open-sesame"})
            families = text_string_to_metric_families(answer.text)
            return {sample.name: sample.value for each in families for sample in each.samples}

        eventually(lambda: samples()["rivals_sockets"] == 2)
        counts = ["rivals_rooms", "rivals_move_seconds_count", "rivals_watchdog_moves_total"]
        assert [samples()[name] for name in counts] == [1, 1, 1]
        assert samples()["rivals_bot_seconds_count"] >= 1
        assert server.http.get("/metrics", headers=ada.guest.headers).status_code == 401

        assert f"Room {ada.code}: closed a socket: That token is not known here." in server.log
        token = ada.guest.headers["Authorization"].split()[1]
        assert not any(each in server.log for each in (token, "not-a-real-token", "wild", "hand"))


@pytest.mark.slow
def test_a_backup_made_while_serving_restores_the_game_the_key_and_maps(tmp_path, connect):
    with Server(tmp_path / "live") as server:
        sockets = seated(server, connect)
        play(sockets, moves=20)
        (tmp_path / "live/maps").mkdir()
        (tmp_path / "live/maps/draft-1.json").write_text("{}")
        server.manage("backup", str(tmp_path / "backup"))
        saved = [socket.state for socket in sockets]
        play(sockets, moves=4)

    with Server(tmp_path / "backup") as restored:
        back = [connect(socket.code, socket.guest, on=restored) for socket in sockets]
        assert [(s.seq, s.state["me"]) for s in back] == [(20, state["me"]) for state in saved]
        play(back, moves=4)
    assert secret_key(tmp_path / "backup") == secret_key(tmp_path / "live")
    assert (tmp_path / "backup/maps/draft-1.json").read_text() == "{}"


@pytest.fixture
def backed_up(tmp_path, settings, monkeypatch):
    """Backs up a DATA_DIR that holds these files. Gives those kept, and what the command said."""
    live, backup = tmp_path / "live", tmp_path / "backup"
    settings.DATA_DIR, settings.MAPS_DIR = live, live / "maps"
    monkeypatch.setitem(connection.settings_dict, "NAME", live / "site.sqlite3")

    def back_up(*names):
        for name in names:
            (live / name).parent.mkdir(parents=True, exist_ok=True)
            (live / name).write_text(name)
        (live / "site.sqlite3").touch()
        call_command("backup", str(backup), skip_checks=True, stdout=(said := io.StringIO()))
        (backup / "site.sqlite3").unlink()
        files = filter(Path.is_file, backup.rglob("*"))
        kept = {file.relative_to(backup).as_posix(): file.read_text() for file in files}
        return kept, said.getvalue()

    return back_up


def test_a_backup_keeps_all_that_the_site_cannot_make_again(backed_up, monkeypatch):
    monkeypatch.delenv("SECRET_KEY", raising=False)
    own = [
        SECRET_KEY_FILE,
        "maps/alps-1.json",
        "locale/nl/LC_MESSAGES/django.po",
        "locale/nl/LC_MESSAGES/djangojs.po",
    ]
    kept, said = backed_up(*own, "compiled-locale/0/nl/LC_MESSAGES/django.mo", "static/0/site.css")
    assert kept == {name: name for name in own}
    assert "SECRET_KEY" not in said


def test_a_backup_says_that_it_lacks_a_key_from_the_environment(backed_up, monkeypatch):
    monkeypatch.setenv("SECRET_KEY", "the host's own")
    kept, said = backed_up("maps/alps-1.json")
    assert list(kept) == ["maps/alps-1.json"]
    assert "It lacks SECRET_KEY" in said
