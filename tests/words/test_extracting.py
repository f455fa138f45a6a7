"""`make messages`."""

import sys

from babel.messages.pofile import read_po

from scripts.messages import __main__ as command
from scripts.messages.gathering import save
from tests.harness.pseudo import extracted
from tests.words.shipped import placeholders_in


def test_it_starts_a_language_and_later_keeps_what_was_translated(tmp_path, monkeypatch):
    def run(*locales):
        monkeypatch.setattr(sys, "argv", ["messages", "--folder", str(tmp_path), *locales])
        command.main()
        with german.open("rb") as file:
            return read_po(file)

    # Reading the source takes seconds, and other tests have done it.
    monkeypatch.setattr(command, "everything", extracted)
    german = tmp_path / "de" / "LC_MESSAGES" / "django.po"
    catalog = run("de")
    catalog.get("The game is over.", "game_over").string = "Das Spiel ist aus."
    catalog.delete("Create a room")
    save(catalog, german)

    catalog = run()
    assert catalog.get("The game is over.", "game_over").string == "Das Spiel ist aus."
    assert "Create a room" in catalog
    made = {file.name for file in tmp_path.rglob("*.po*")}
    assert made == {"django.pot", "djangojs.pot", "django.po", "djangojs.po"}
    assert not any(placeholders_in(file) for file in tmp_path.rglob("*.po*"))
    assert '"Project-Id-Version: Railway Rivals\\n"' in german.read_text(encoding="utf-8")
