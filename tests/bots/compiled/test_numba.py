"""Finding out whether numba works, and keeping what it compiles."""

import subprocess
import sys

import pytest

from bots.compiled import cache, support


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    cache.folder.cache_clear()
    yield
    cache.folder.cache_clear()


def test_a_package_that_is_absent_is_named(monkeypatch):
    monkeypatch.setattr(support, "PACKAGES", ("numpy", "no_such_package"))
    assert support.obstacle.__wrapped__() == "no_such_package is not installed"


def test_a_failed_import_is_tried_again_and_a_good_one_is_remembered(tmp_path, monkeypatch):
    monkeypatch.setattr(support, "PACKAGES", ("numpy",))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    broken = "raise ImportError('Numba needs another NumPy')"
    found = []
    for source in (broken, "", broken):
        (tmp_path / "numba.py").write_text(source)
        found.append(support.obstacle.__wrapped__())
    why = "numba can't be imported (ImportError: Numba needs another NumPy)"
    assert found == [why, None, None]


def test_a_folder_that_cannot_be_written_is_passed_over(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    monkeypatch.setenv("DATA_DIR", str(tmp_path / "data"))
    assert cache.folder() == tmp_path / "data/compiled"


@pytest.mark.slow
def test_code_is_kept_away_from_its_source_and_a_change_in_another_file_is_noticed(tmp_path):
    pytest.importorskip("numba")
    (package := tmp_path / "kernels").mkdir()
    (package / "__init__.py").write_text(
        "from bots.compiled import keep_compiled\nkeep_compiled(__name__)\n"
    )
    (package / "score.py").write_text(
        "import numba\nfrom kernels.rules import TARGET\n"
        "@numba.njit(cache=True)\ndef target(): return TARGET\n"
    )
    script = "from kernels.score import target; print(target())"
    for target in ("10", "120"):
        (package / "rules.py").write_text(f"TARGET = {target}")
        said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
        assert said.strip() == target
    assert not list(package.rglob("*.nbi"))
    assert len(list((tmp_path / "cache").rglob("*.nbi"))) == 2
