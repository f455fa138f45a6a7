"""The site as a stranger gets it: from a clone, a wheel or a git URL."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from railway_rivals import __version__
from tests.harness.environment import REPOSITORY, clean_environment, program
from tests.harness.play import play, seated
from tests.harness.server import Server
from tests.words.shipped import SHIPPED, shipped

pytestmark = pytest.mark.slow

PACKAGES = ("railway_rivals", "accounts", "games", "bots")
# Only Grandmasters' kernels import jit.py.
OPTIONAL_PARTS = {"conformance", "grandmaster", "jit.py"}
REAL_SETTINGS = {"DJANGO_SETTINGS_MODULE": "railway_rivals.settings"}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=clean_environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def clone(tmp_path):
    """A repository of the working tree as it is now, committed or not."""
    git = program("git", install="sudo apt install git")
    folder = tmp_path / "clone"
    shutil.copytree(REPOSITORY, folder, ignore=shutil.ignore_patterns(*LEFT_BEHIND))
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        run(git, *arguments, cwd=folder)
    return folder


LEFT_BEHIND = (".git", ".venv", "venv", ".tools", "node_modules", ".*_cache", "__pycache__", "dist")


def assert_serves_everything(server, connect):
    server.assert_serves_its_files()
    for language in SHIPPED:
        home = server.http.get("/", headers={"Accept-Language": language}).text
        script = server.http.get(re.search(r'"(/words/.*?)"', home)[1]).text
        assert shipped(language, "django").get("Create a room").string in home
        assert shipped(language, "djangojs").get("Zoom in").string in script
    for game in ("railway", "island"):
        assert server.http.get(f"/how-to-play/{game}/").status_code == 200
        [ada] = seated(server, connect, ["Ada"], bots=["master"], game=game)
        play([ada], moves=4)
        assert {move["by"] for move in ada.moves} == {"player", "bot"}
        server.assert_serves_its_files(f"/r/{ada.code}")
    server.assert_serves_its_files("/admin/login/")


def files_in(*folders):
    found = (file for folder in folders for file in folder.rglob("*"))
    return {file for file in found if "__pycache__" not in file.parts}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_serves_from_any_folder_and_writes_only_to_data_dir(
    tmp_path, clone, connect, source
):
    uv, venv, elsewhere = find_uv_bin(), tmp_path / "venv", tmp_path / "elsewhere"
    elsewhere.mkdir()
    package = f"git+{clone.as_uri()}"
    if source == "wheel":
        run(uv, "build", "--out-dir", tmp_path / "dist", cwd=clone)
        [package] = (tmp_path / "dist").glob("*.whl")
    # The locked versions, so that a new release of something else can't fail this.
    pins = tmp_path / "pins.txt"
    pins.write_text(run(uv, "export", "--frozen", "--no-hashes", "--no-emit-project", cwd=clone))
    run(uv, "venv", "--python", sys.executable, venv, cwd=tmp_path)
    run(uv, "pip", "install", "--python", venv, "--constraint", pins, package, cwd=tmp_path)
    shutil.rmtree(clone)
    before = files_in(venv, elsewhere)
    [site] = venv.glob("lib/*/site-packages")
    assert (site / f"railway_rivals-{__version__}.dist-info").is_dir()
    assert {site / package / "py.typed" for package in PACKAGES} <= before

    server = Server(tmp_path / "data", HOME=elsewhere, **REAL_SETTINGS)
    server.command = [venv / "bin" / "railway-rivals", "--port", str(server.port)]
    server.cwd = elsewhere
    with server:
        assert_serves_everything(server, connect)
    assert files_in(venv, elsewhere) == before


def test_make_run_sets_up_a_clone_and_serves_with_debug_off(tmp_path, clone, connect):
    server = Server(tmp_path / "data", **REAL_SETTINGS)
    make = program("make", install="sudo apt install make")
    server.command = [make, "run", f"PORT={server.port}", f"PYTHON={sys.executable}"]
    server.cwd = clone
    # This start downloads and installs everything first, at whatever pace the network allows.
    server.patience *= 5
    with server:
        assert server.printed_url == f"{server.url}/"
        assert_serves_everything(server, connect)
        assert "URLconf" not in server.http.get("/nothing-here").text
    assert run("git", "status", "--porcelain", cwd=clone) == ""


def test_every_package_that_is_imported_is_declared():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
    extras = [each for extra in project["optional-dependencies"].values() for each in extra]
    needed, optional = (
        {canonicalize_name(Requirement(each).name) for each in listed}
        for listed in (project["dependencies"], extras)
    )
    providers = packages_distributions()
    for file in (file for package in PACKAGES for file in (REPOSITORY / package).rglob("*.py")):
        declared = needed | optional if OPTIONAL_PARTS & set(file.parts) else needed
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                name = (getattr(node, "module", None) or node.names[0].name).partition(".")[0]
                if name not in (*sys.stdlib_module_names, *PACKAGES):
                    assert declared & set(map(canonicalize_name, providers[name])), (file, name)
