"""A host's own maps, as their files come, change and go."""

import json
import os

import pytest

from games.engines.railway import map as maps
from games.engines.railway.map import DEFAULT_MAP, MapError, load_map, map_names, offered_maps
from games.engines.railway.map.folder import MOST_FILES
from tests.harness.maps import ring


def save(path, **changes):
    path.write_text(json.dumps(ring() | changes))


def test_a_file_is_noticed_as_soon_as_it_is_added_edited_or_removed(host_maps):
    shipped, file = map_names(), host_maps / "Our ring.JSON"
    save(file, title="Ring")
    assert offered_maps()["Our ring"].title == "Ring"
    assert load_map("Our ring") is load_map("Our ring")
    save(file, title="Circle")
    assert load_map("Our ring").title == "Circle"
    file.unlink()
    assert map_names() == shipped
    with pytest.raises(MapError, match="no map called"):
        load_map("Our ring")


def test_old_versions_are_playable_but_only_the_newest_sound_one_is_offered(host_maps):
    shipped = list(offered_maps())
    for name in ("ring-1", "ring-9", "ring-10", "north-america-2"):
        save(host_maps / f"{name}.json", title=name)
    save(host_maps / "ring-11.json", routes=[])
    assert list(offered_maps()) == [*shipped, "north-america-2", "ring-10"]
    assert shipped[0] == DEFAULT_MAP
    assert {"ring-1", "ring-9"} < set(map_names())
    assert load_map("ring-1").title == "ring-1"


def test_each_bad_file_is_skipped_with_one_line_until_it_changes(host_maps, caplog):
    shipped, default = map_names(), load_map(DEFAULT_MAP)
    save(host_maps / "faulty.json", width=1, minutes="a\nwhile")
    save(host_maps / f"{DEFAULT_MAP.upper()}.json")
    save(host_maps / "two\nlines.json")
    (host_maps / "folder.json").mkdir()
    (host_maps / "link.json").symlink_to("nowhere")
    os.mkfifo(host_maps / "pipe.json")
    (host_maps / "._hidden.json").write_text("?")
    (host_maps / "notes.txt").write_text("?")
    assert map_names() == map_names() == shipped
    assert load_map(DEFAULT_MAP) is default
    assert len(caplog.text.splitlines()) == 6
    assert "another map has that name" in caplog.text

    save(host_maps / "faulty.json")
    assert "faulty" in map_names()


def test_a_bad_file_among_the_shipped_maps_is_skipped_too(tmp_path, monkeypatch, caplog):
    save(tmp_path / f"{DEFAULT_MAP}.json")
    (tmp_path / "bad-1.json").write_text("{")
    monkeypatch.setattr(maps, "MAPS", tmp_path)
    assert list(offered_maps()) == [DEFAULT_MAP]
    assert "bad-1.json" in caplog.text


def test_a_folder_that_cannot_be_read_is_logged_once(host_maps, caplog):
    host_maps.rmdir()
    shipped = map_names()
    assert not caplog.text
    host_maps.touch()
    assert map_names() == map_names() == shipped
    assert len(caplog.records) == 1


def test_files_past_the_limit_are_skipped(host_maps, caplog):
    shipped = map_names()
    for n in range(MOST_FILES + 1):
        save(host_maps / f"ring{n}.json")
    assert len(map_names()) == len(shipped) + MOST_FILES
    assert f"at most {MOST_FILES} maps" in caplog.text
