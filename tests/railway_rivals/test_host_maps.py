"""What a host does with maps of their own: check them and serve them."""

import io
import json
from xml.etree import ElementTree

import pytest
from django.core.management import CommandError, call_command

from games.engines.railway.map import DEFAULT_MAP, MAPS, load_map
from railway_rivals.config import checks, folders
from tests.harness.maps import ring
from tests.harness.play import play, seated
from tests.harness.server import Server

MARKUP = "<b>[/x]{a}%s&:cat:"


def save(path, data):
    path.write_text(json.dumps(data).replace("Ash", MARKUP))
    return path


def check_map(*arguments):
    call_command("check_map", *map(str, arguments), stdout=(printed := io.StringIO()))
    return printed.getvalue()


@pytest.mark.parametrize("file", sorted(MAPS.glob("*.json")), ids=lambda file: file.stem)
def test_a_shipped_map_is_sound_and_is_drawn_car_for_car(file, tmp_path):
    printed = check_map(file, "--draw", tmp_path / "map.svg")
    assert "is sound" in printed
    assert "Note" not in printed
    cars = ElementTree.parse(tmp_path / "map.svg").findall(".//{*}g[@transform]")
    assert len(cars) == sum(route.length for route in load_map(file.stem).routes)


def test_faults_are_listed_and_counted(tmp_path, capsys):
    file = save(tmp_path / "ring.json", ring() | {"minutes": 0, "rules": {"wilds": 99}})
    with pytest.raises(CommandError, match="Faults: 2"):
        call_command("check_map", file)
    assert len(capsys.readouterr().out.splitlines()) == 2
    for unreadable in (tmp_path, tmp_path / "missing.json"):
        with pytest.raises(CommandError, match="Faults: 1"):
            call_command("check_map", unreadable)


def test_names_stay_text_in_the_picture_and_the_balance_report(tmp_path):
    file = save(tmp_path / "ring.json", ring())
    printed = check_map(file, "--draw", tmp_path / "map.svg", "--balance", "--games", 1)
    assert all(part in printed for part in (MARKUP, "2 players", "5 players", "Games that stalled"))
    assert MARKUP in ElementTree.parse(tmp_path / "map.svg").getroot().itertext()


def test_a_sound_map_gets_notes_and_is_never_drawn_over(tmp_path):
    data = ring() | {"scenery": "none.json"}
    data["routes"][1]["length"] = 6
    file = save(tmp_path / f"{DEFAULT_MAP}.json", data)
    printed = check_map(file)
    assert all(part in printed for part in ("would skip", "plain parchment", "too short"))
    for picture, why in ((file, "end .* in .svg"), (tmp_path / "no/map.svg", "Can't write")):
        with pytest.raises(CommandError, match=why):
            check_map(file, "--draw", picture)


def test_the_folder_is_in_the_data_unless_it_is_named(monkeypatch, settings, tmp_path):
    assert folders.maps().resolve() == settings.DATA_DIR / "maps"
    monkeypatch.setenv("MAPS_DIR", str(tmp_path / "missing"))
    settings.MAPS_DIR = folders.maps()
    assert tmp_path / "missing" == settings.MAPS_DIR
    assert [found.id for found in checks.maps_folder()] == ["railway_rivals.W004"]


@pytest.mark.slow
def test_a_site_follows_its_folder_and_its_rooms_outlive_the_files(tmp_path, connect):
    def offered():
        games = {game["key"]: game for game in server.http.get("/api/catalog").json()["games"]}
        [field] = [each for each in games["railway"]["options"] if each["name"] == "map"]
        return {choice["value"]: choice["label"] for choice in field["choices"]}

    (folder := tmp_path / "live/maps").mkdir(parents=True)
    (folder / "bad-1.json").write_text("{")
    ours = json.loads((MAPS / f"{DEFAULT_MAP}.json").read_text()) | {"title": MARKUP}
    save(folder / "ours-1.json", ours)
    with Server(tmp_path / "live") as server:
        assert offered()["ours-1"] == MARKUP
        file = save(folder / "ours-2.json", ours)
        assert offered().keys() & {"ours-1", "ours-2", "bad-1"} == {"ours-2"}
        assert MARKUP not in server.http.get("/").text

        options = {"game": "railway", "options": {"map": "ours-2"}}
        [ada] = seated(server, connect, ["Ada"], bots=["expert"], **options)
        bob, _ = seated(server, connect, ["Bob", "Cy"], start=False, **options)

        file.unlink()
        assert "ours-1" in offered()
        play([ada], moves=12)
        for socket in (ada, bob):
            for page in ("/", "/api/me", f"/r/{socket.code}", f"/api/rooms/{socket.code}"):
                assert server.http.get(page, headers=socket.guest.headers).status_code == 200
        assert bob.ask("start")["key"] == "railway.no_such_map"
        bob.do("configure", options={"map": "ours-1"})
        bob.do("start")
        assert server.log.count("bad-1.json") == 1
        assert "Traceback" not in server.log
