"""A replay's answer: encoded once, compressed, and still true to its record."""

import gzip
import json
import random
import zlib
from contextlib import ExitStack

import msgspec
import pytest

from accounts.web import heavy
from games.models import Game, Record
from games.rooms.state.finished.frames import Replay, raw
from games.rooms.state.finished.replay_reader import PIECE_BYTES, ReplayReader
from tests.games.records.played import browser_of, finish, guests


@pytest.fixture
def game(db):
    return finish(*guests("Ada", "Bob"), movers=[(0, "player"), (1, "player")] * 50)


def test_a_replay_reads_the_same_a_frame_at_a_time(game):
    rng, replay = random.Random(1), Replay.unpack(game.replay)
    words = ["語", "é", '"]},{"view":', "\\", "😀"]
    for at, frame in enumerate(replay.moves):
        view = raw({"said": "".join(rng.choices(words, k=rng.choice([0, 900, PIECE_BYTES])))})
        replay.moves[at] = msgspec.structs.replace(frame, view=view)
    packed = zlib.compress(msgspec.json.encode(replay))

    reader = ReplayReader(packed)
    assert Replay(1, reader.board, reader.start, list(reader.moves()), reader.result()) == replay
    with pytest.raises(ValueError, match="stops short"):
        list(ReplayReader(packed[: len(packed) // 2]).moves())


def test_a_replay_is_the_same_compressed_or_not(game, client):
    plain = client.get(f"/api/games/{game.pk}")
    packed = client.get(f"/api/games/{game.pk}", headers={"Accept-Encoding": "gzip, br"})
    assert (packed["Content-Encoding"], "Content-Encoding" in plain) == ("gzip", False)
    assert gzip.decompress(packed.content) == plain.content
    for answer in (plain, packed):
        assert int(answer["Content-Length"]) == len(answer.content)
    shown = json.loads(plain.content)
    assert [move["seq"] for move in shown["moves"]] == list(range(1, 101))
    assert shown.items() > client.get(f"/api/games/{game.pk}/record").json().items()


def test_frames_are_encoded_once_and_the_record_is_always_todays(game, client):
    route = f"/api/games/{game.pk}"
    first = client.get(route)
    Game.objects.update(replay=b"")

    def since(answer):
        return client.get(route, headers={"If-None-Match": answer["ETag"]})

    assert (since(first).status_code, first["Cache-Control"]) == (304, "private, no-cache")
    ada = game.record.seats.get(seat=0).player
    ada.rename("Ava")
    renamed = since(first)
    assert renamed.json()["seats"][0]["name"] == "Ava"
    Record.objects.update(exclusion=Record.Exclusion.VOIDED)
    voided = since(renamed)
    assert voided.json()["exclusion"] == "voided"
    browser_of(ada).post("/api/me/delete")
    deleted = since(voided).json()
    assert deleted["seats"][0]["name"] == "Former player"
    assert deleted["moves"] == first.json()["moves"]


def test_heavy_answers_are_refused_while_too_many_are_being_built(game, monkeypatch):
    monkeypatch.setattr(heavy, "PATIENCE_SECONDS", 0)
    [cyd, dee], kept = guests("Cyd", "Dee"), f"/api/games/{game.pk}"
    browser, routes = browser_of(cyd), ["/api/me/data", f"/api/games/{finish(cyd, dee).pk}"]
    browser.get(kept)
    with ExitStack() as builders:
        for _ in range(heavy.MOST_AT_ONCE):
            builders.enter_context(heavy.turn())
        for answer in map(browser.get, routes):
            assert (answer.status_code, answer.json()["key"]) == (503, "request.busy")
        assert browser.get(kept).status_code == 200
    assert [browser.get(route).status_code for route in routes] == [200, 200]
