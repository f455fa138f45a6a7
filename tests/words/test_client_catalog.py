"""The parts in which the browser is sent its catalog."""

import json
import re
from pathlib import Path

import pytest
from django.test import Client

from railway_rivals.web import client_words
from railway_rivals.web.client_words import parts_by_file, tag
from scripts.messages.finding import ROOT
from tests.games.records.played import members, room_of
from tests.harness.pseudo import LANGUAGE, disguised, extracted

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("offering_pseudo")]


def scripts_of(path):
    page = Client().get(path, headers={"Accept-Language": LANGUAGE})
    return re.findall(r'<script[^>]* src="(.*?)"', page.text)


def messages_in(part):
    script = Client().get(scripts_of("/")[0].replace("table.js", f"{part}.js")).text
    return json.JSONDecoder().raw_decode(script, re.search(r"messages\W (\{)", script).start(1))[0]


def test_a_page_loads_only_the_parts_that_it_needs_of_only_its_language():
    def parts(path):
        return [each.split("/", 3)[3] for each in scripts_of(path) if each.startswith("/words/")]

    table, pages = f"{LANGUAGE}/table.js", f"{LANGUAGE}/pages.js"
    assert "/words/" not in Client().get("/").text
    assert scripts_of("/")[0].endswith(table)
    assert parts("/") == [table, pages]
    assert parts(f"/r/{room_of(*members('Ada')).code}") == [table]
    assert parts("/how-to-play/island/") == [table, pages, f"{LANGUAGE}/island.js"]


def test_a_part_is_kept_for_good_whoever_asks():
    first = scripts_of("/")[0]
    script = Client().get(first, headers={"Accept-Language": "en"})
    assert "immutable" in script["Cache-Control"]
    assert (script["Content-Language"], script["Vary"]) == (LANGUAGE, "Accept-Encoding")
    assert Client().get(f"/words/older/{LANGUAGE}/table.js")["Cache-Control"] == "no-store"
    for wrong in ("it/table.js", f"{LANGUAGE}/chess.js"):
        assert Client().get(f"/words/older/{wrong}").status_code == 404


def test_every_message_is_in_a_part_that_comes_with_its_file():
    files = parts_by_file()
    parts = {part: messages_in(part) for part in set(files.values())}
    assert set(parts) == {"table", "pages", "railway", "island"}
    missing = []
    for each in extracted()["djangojs"]:
        key = f"{each.context}\x04{each.text}" if each.context else each.text
        held = parts["table"].keys() | parts[files[ROOT / each.file]].keys()
        if not held & {key, tag(key)}:
            missing.append(each)
    assert missing == []
    assert [part for part in parts if tag("Roll the dice") in parts[part]] == ["island"]
    assert [part for part in parts if tag("Create the event") in parts[part]] == ["pages"]


def test_messages_that_share_a_tag_are_sent_under_their_english(monkeypatch, settings):
    settings.STATIC_URL = f"/static/not-{Path(settings.STATIC_URL).name}/"
    monkeypatch.setattr(client_words, "tag", lambda key: tag(key.replace("Zoom out", "Zoom in")))
    messages = messages_in("table")
    assert tag("Zoom in") not in messages
    for each in ("Zoom in", "Zoom out"):
        assert messages[each] == disguised(each)
