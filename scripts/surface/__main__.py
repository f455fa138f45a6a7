"""Keeps a release's surface, example client and client contract beside its other fixtures."""

import argparse
import io
import json
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from scripts.surface.survey import survey

HERE = Path(__file__).resolve().parent
REPOSITORY = HERE.parents[1]
COPIED = ("examples/outside_bot.py", "static/js/shell/contract.js")


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.surface", description=__doc__)
    parser.add_argument("version", help="the name of its folder in tests/fixtures/")
    parser.add_argument("commit", help="the commit or tag that was released")
    options = parser.parse_args()
    folder = Path("tests", "fixtures", options.version)
    if (REPOSITORY / folder / "surface.json").exists():
        parser.error(f"{folder} has a snapshot. Delete it first, if it has not been released.")

    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch)
        _unpack(options.commit, tree)
        if not (tree / folder).is_dir():
            parser.error(f"{options.commit} has no {folder}. Run tests.fixtures.make and commit.")
        shutil.copytree(HERE, tree / HERE.relative_to(REPOSITORY), dirs_exist_ok=True)
        surface = survey(tree, tree / folder)
        for name in COPIED:
            shutil.copy(tree / name, REPOSITORY / folder)
    (REPOSITORY / folder / "surface.json").write_text(_one_name_to_a_line(surface))


def _unpack(commit: str, tree: Path) -> None:
    # Not a tar: tarfile's safe way to extract needs Python 3.11.4, and Debian 12 has 3.11.2.
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=REPOSITORY)
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(tree)


def _one_name_to_a_line(surface: dict[str, dict[str, object]]) -> str:
    def lines(part: dict[str, object]) -> str:
        return ",\n".join(f"  {json.dumps(name)}: {json.dumps(part[name])}" for name in part)

    parts = (f' "{name}": {{\n{lines(part)}\n }}' for name, part in surface.items())
    return "{\n" + ",\n".join(parts) + "\n}\n"


if __name__ == "__main__":
    main()
