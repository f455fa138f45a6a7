import subprocess

import pytest
from django.core.checks import run_checks

from railway_rivals.config.checks import TAG
from tests.harness.environment import DEADLINE
from tests.harness.server import Server

PUBLIC = {"PUBLIC_URL": "https://games.example.org"}


@pytest.mark.parametrize(
    ("chosen", "found"),
    [
        ({}, []),
        (PUBLIC, []),
        ({"DEBUG": True, "RATE_LIMITS": False}, []),
        ({"ROOM_BOTS": "bots.pool.Nobody"}, ["E001"]),
        ({"ROOM_CLOCK": "sundial"}, ["E001"]),
        (PUBLIC | {"DEBUG": True}, ["W002"]),
        (PUBLIC | {"RATE_LIMITS": False}, ["W003"]),
    ],
)
def test_a_setting_that_wont_do_is_reported_with_a_hint(settings, chosen, found):
    for name, value in chosen.items():
        setattr(settings, name, value)
    messages = run_checks(tags=[TAG])
    assert [message.id.removeprefix("railway_rivals.") for message in messages] == found
    assert all(message.hint for message in messages)


def test_half_of_discords_settings_is_reported_without_its_value(monkeypatch):
    monkeypatch.setenv("DISCORD_CLIENT_SECRET", "hunter2")
    [message] = run_checks(tags=[TAG])
    assert ("DISCORD_CLIENT_ID" in message.msg, "hunter2" in str(message)) == (True, False)


@pytest.mark.slow
def test_serve_prints_the_warnings_and_stops_at_an_error(tmp_path):
    server = Server(tmp_path, TEST_BOTS="bots.pool.Nobody", DISCORD_CLIENT_ID="7")
    done = subprocess.run(
        server.command,
        cwd=server.cwd,
        env=server.environment,
        capture_output=True,
        text=True,
        timeout=DEADLINE,
    )
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "ROOM_BOTS can't be imported" in done.stderr
    assert "DISCORD_CLIENT_SECRET is not set" in done.stderr
