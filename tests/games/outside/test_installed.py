"""A game in a package of its own, on a real server."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.harness import outside
from tests.harness.environment import clean_environment
from tests.harness.outside import BARE
from tests.harness.play import play, seated
from tests.harness.server import Server
from tests.harness.staff import admin_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    return outside.install(tmp_path_factory.mktemp("outside"))


@pytest.fixture(scope="module")
def site(packages, tmp_path_factory):
    with outside.site_with(packages, tmp_path_factory.mktemp("site")) as server:
        yield server
        assert "Traceback" not in server.log


def page(server, path, **options):
    """Its text, once every file that it links has been found."""
    answer = server.http.get(path, **options)
    assert answer.status_code == 200, path
    for file in set(re.findall(r'(/static/[^"]+)"', answer.text)):
        assert server.http.get(file).status_code == 200, file
    return answer.text


def static(server, name):
    return server.http.get(re.search(r'"(/static/[^"]+/)css/base', page(server, "/"))[1] + name)


def test_it_is_listed_after_the_sites_own_games_with_its_own_pages_or_with_stand_ins(site):
    games = site.http.get("/api/catalog").json()["games"]
    assert [game["key"] for game in games] == ["railway", "island", BARE, "high_card"]
    assert [game["levels"] for game in games[2:]] == [["random"], ["random", "expert"]]
    assert site.http.get("/api/leaderboard").json()["game"] == "railway"

    home = page(site, "/")
    for words in ("nobody lays a higher one", "Bare Rules", "2 players", 'value="random" checked'):
        assert words in home
    assert "takes the most tricks" in page(site, "/how-to-play/high_card/")
    assert "More cards make a longer game" in page(site, f"/how-to-play/{BARE}/")
    assert ".trick" in static(site, "css/high_card.css").text
    assert static(site, f"css/{BARE}.css").status_code == 200


@pytest.mark.parametrize(("game", "level"), [("high_card", "expert"), (BARE, "random")])
def test_its_best_bot_plays_and_gives_hints(site, connect, game, level):
    [ada] = seated(site, connect, ["Ada"], game=game, bots=[level], options={"cards": 7})
    ada.until(lambda: ada.legal)
    hint = ada.do("hint")
    assert (hint["action"] in ada.legal, bool(hint["reason"])) == (True, level == "expert")
    play([ada])
    assert sum(standing["score"] for standing in ada.state["result"]) == 7
    assert {move["by"] for move in ada.moves} == {"player", "bot"}


@pytest.mark.parametrize(("game", "title"), [("high_card", "High Card"), (BARE, "Bare Rules")])
def test_a_game_between_people_is_recorded_rated_and_shown_to_the_admin(site, connect, game, title):
    ada, bob = seated(site, connect, game=game, visibility="public", options={"cards": 7})
    assert title in page(site, f"/r/{ada.code}")
    assert ada.code in page(site, "/", headers=ada.guest.headers)
    play([ada, bob])

    record = site.http.get(f"/api/games/{ada.room['game_id']}").json()
    assert (record["rated"], len(record["moves"])) == (True, 14)
    assert "Ada" in page(site, f"/leaderboard/?game={game}")
    assert "Tricks taken" in page(site, "/me/", headers=ada.guest.headers)
    for path in ("/games/", record["url"]):
        assert title in page(site, path)
    with admin_of(site) as admin:
        assert admin.get("/admin/").status_code == 200
        for model in ("room", "record", "rating"):
            listed = admin.get(f"/admin/games/{model}/")
            assert game in listed.text
            for link in re.findall(rf'href="(/admin/games/{model}/\d+/[^"]*)"', listed.text):
                assert admin.get(link).status_code == 200


def test_the_check_command_says_which_game_has_no_page(site):
    checked = subprocess.run(
        [*site.command[:3], "check"], env=site.environment, capture_output=True, text=True
    )
    assert re.findall(r"(\w+): \(games\.(\w+)\)", checked.stderr) == [(BARE, "W001")]


def test_the_arena_plays_it_in_several_processes(site):
    arguments = "--load high_card.settings --game high_card --bots expert,random --games 6 --jobs 2"
    assert json.loads(site.manage("arena", *arguments.split(), "--json"))["games"] == 6


@pytest.mark.parametrize("leaks", [False, True])
def test_it_can_run_the_conformance_suite_which_finds_a_leak(packages, tmp_path, leaks):
    shutil.copytree(packages, tmp_path, dirs_exist_ok=True)
    shutil.copy(outside.EXAMPLE / "test_high_card.py", tmp_path)
    if leaks:
        engine = tmp_path / "high_card" / "engine.py"
        engine.write_text(engine.read_text().replace("[len(hand) for", "[sum(hand) for"))
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=no"],
        cwd=tmp_path,
        env=clean_environment(),
        capture_output=True,
        text=True,
    )
    failed = set(re.findall(r"FAILED \S+::test_(\w+)", done.stdout))
    assert done.returncode == leaks, done.stdout
    assert ("views_actions_and_refusals_do_not_depend_on_hidden_things" in failed) == leaks


def test_the_site_serves_a_games_new_files_and_outlives_its_removal(packages, tmp_path, connect):
    packages, data_dir = shutil.copytree(packages, tmp_path / "packages"), tmp_path / "data"
    with outside.site_with(packages, data_dir) as server:
        before = static(server, "css/high_card.css")
        play(finished := seated(server, connect, game="high_card", visibility="public"))
        ada, _ = seated(server, connect, game="high_card", visibility="public")

    styles = packages / "high_card" / "static" / "css" / "high_card.css"
    styles.unlink()
    styles.write_text(".trick { gap: 0 }")
    with outside.site_with(packages, data_dir) as server:
        after = static(server, "css/high_card.css")
        assert (after.text, after.url.path != before.url.path) == (styles.read_text(), True)

    with Server(data_dir) as server:
        for path in ("/", "/api/me", "/api/rooms", "/games/", "/me/"):
            for guest in (ada.guest, finished[0].guest):
                assert server.http.get(path, headers=guest.headers).status_code == 200
        assert [game["title"] for game in server.http.get("/api/games").json()["games"]] == [
            "high_card"
        ]
        assert server.http.get(f"/r/{ada.code}").status_code == 404
        assert connect(ada.code, ada.guest, on=server).close_code() == 4404
        with admin_of(server) as admin:
            listed = admin.get("/admin/games/room/").text
            links = re.findall(r'href="(/admin/games/room/\d+/[^"]*)"', listed)
            assert {admin.get(link).status_code for link in links} == {200}
        assert "Traceback" not in server.log
