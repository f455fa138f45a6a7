"""Which of the shipped languages a request is answered in."""

import re

import pytest
from django.test import Client

from accounts.languages import language_asked_for
from games.models import Recipient
from tests.games.records.played import browser_of, members, room_of

pytestmark = pytest.mark.django_db


def language_of(page):
    return re.search(r'<html lang="(.*?)"', page.text)[1]


def preview(page):
    return dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page.text))


@pytest.mark.parametrize(
    ("accepted", "expected"),
    [("de-AT", "de"), ("es-419,es;q=0.9", "es"), ("fr-CA, en;q=0.5", "fr"), ("it, *;q=0.1", "en")],
)
def test_a_regions_tag_gets_its_language(accepted, expected):
    assert language_of(Client().get("/", headers={"Accept-Language": accepted})) == expected
    assert language_asked_for({}, accepted) == expected


@pytest.mark.parametrize(
    "path", ["/", "/nowhere", "/api/catalog", "/manifest.webmanifest", "/service-worker.js"]
)
def test_an_answer_follows_the_choice_and_tells_caches_so(path):
    client = Client()
    client.post("/language", {"language": "fr"})
    answer = client.get(path, headers={"Accept-Language": "de"})
    assert answer["Content-Language"] == "fr"
    assert {"Accept-Language", "Cookie"} <= set(answer["Vary"].split(", "))


def test_the_manifest_is_fetched_with_the_cookie_that_holds_the_choice():
    assert re.search(r'<link rel="manifest"[^>]*"use-credentials"', Client().get("/").text)


def test_a_shared_link_previews_in_the_sharers_language_and_opens_in_the_readers():
    path = f"/r/{room_of(*members('Ada')).code}"
    german = preview(Client().get(path, headers={"Accept-Language": "de"}))
    assert preview(Client().get(f"{path}?lang=de")) == german != preview(Client().get(path))
    assert german["locale"] == "de_DE"
    assert language_of(Client().get(f"{path}?lang=it")) == "en"
    assert language_of(Client().get(f"{path}?lang=de", headers={"Accept-Language": "en"})) == "en"
    chooser = Client()
    chooser.post("/language", {"language": "es"})
    assert language_of(chooser.get(f"{path}?lang=de")) == "es"


def test_a_choice_changes_the_pushes_of_that_browser_alone():
    [ada] = members("Ada")
    phone, laptop = browser_of(ada), browser_of(ada)
    for name, browser in (("phone", phone), ("laptop", laptop)):
        session = browser.session.session_key
        Recipient.objects.create(player=ada, digest=name, language="en", session_id=session)
    for language in ("de", "it"):
        phone.post("/language", {"language": language})
    assert dict(Recipient.objects.values_list("digest", "language")) == {
        "phone": "de",
        "laptop": "en",
    }
