"""Pages and JSON routes, read in the pseudo-language."""

import re

import pytest
from django.template.loader import render_to_string
from django.test import Client
from django.utils import translation

from accounts import membership
from games.engines.catalog import engines
from games.records.keeping.recording import record_of
from games.rooms.state.entries import Seat
from tests.games.records.played import browser_of, finish, members, room_of
from tests.harness.pseudo import LANGUAGE, disguised
from tests.words.reading import bare_words, english_in

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("offering_pseudo")]

# Names, the initials on their pictures, and the way back to English.
NOT_WORDS = {"Ada", "A", "Bob", "B", "Bot", "UTC", "English"}
NOT_WORDS |= {name for engine in engines().values() for name in engine.bot_names}


def read(client, path):
    return client.get(path, headers={"Accept-Language": LANGUAGE})


def language_of(page):
    return re.search(r'<html lang="(.*?)"', page.text)[1]


def test_no_page_has_a_word_of_english():
    ada, bob, gone = members("Ada", "Bob", "Cyd")
    games = [finish(ada, bob, gone), finish(ada, Seat(bot="expert", number=1), game="island")]
    for game in games:
        record_of(game.pk)
    membership.erase(gone)
    code = room_of(ada, bob, bots=["expert"]).code
    paths = [
        *("/", f"/r/{code}", "/how-to-play/railway/", "/how-to-play/island/"),
        *("/me/", f"/players/{bob.pk}/", "/games/", f"/games/{games[0].pk}/"),
        *("/leaderboard/", "/leaderboard/?game=island", "/accounts/discord/login/"),
        *("/transfer/spent", "/r/0000", "/nowhere", "/games/?page=x"),
    ]
    for client in (Client(), browser_of(ada)):
        pages = {path: read(client, path) for path in paths}
        assert {language_of(page) for page in pages.values()} == {LANGUAGE}
        bare = {path: bare_words(page.text) - NOT_WORDS - {code} for path, page in pages.items()}
        assert {path: words for path, words in bare.items() if words} == {}


def test_the_page_for_a_fault_follows_the_language_with_no_request_to_go_by():
    with translation.override(LANGUAGE):
        assert bare_words(render_to_string("500.html")) == set()


@pytest.mark.parametrize(
    ("chosen", "accepted", "expected"),
    [
        (None, "", "en"),
        (None, "de, fr;q=0.5", "en"),
        (None, "de, ru-RU;q=0.8, en;q=0.5", LANGUAGE),
        ("en", LANGUAGE, "en"),
        (LANGUAGE, "en", LANGUAGE),
        ("de", LANGUAGE, LANGUAGE),
    ],
)
def test_a_visitors_choice_comes_first_then_their_browsers_then_english(chosen, accepted, expected):
    client = Client()
    if chosen:
        answer = client.post("/language", {"language": chosen, "next": "/games/"})
        assert answer.url == "/games/"
    assert language_of(client.get("/", headers={"Accept-Language": accepted})) == expected


def test_a_site_with_only_english_offers_no_choice(settings):
    assert 'action="/language"' in Client().get("/").text
    settings.LANGUAGES, settings.LOCALE_PATHS = [("en", "English")], []
    page = read(Client(), "/")
    assert (language_of(page), 'action="/language"' in page.text) == ("en", False)


def test_the_admin_stays_in_english():
    assert language_of(read(Client(), "/admin/login/")) == "en"


def test_each_language_has_its_own_catalog_of_games():
    def labels(catalog):
        options = [*catalog["room_options"], *(o for g in catalog["games"] for o in g["options"])]
        return [
            *(game["title"] for game in catalog["games"]),
            *(option[part] for option in options for part in ("label", "help")),
            *(choice["label"] for option in options for choice in option["choices"]),
        ]

    assert english_in(" ".join(labels(read(Client(), "/api/catalog").json()))) == set()
    assert "Turn timer" in labels(Client().get("/api/catalog").json())


def test_a_record_says_in_the_readers_language_why_it_does_not_count():
    [ada] = members("Ada")
    game = finish(ada, Seat(bot="expert", number=1))
    record = read(Client(), f"/api/games/{game.pk}/record").json()
    assert (record["exclusion"], record["why_not"]) == ("bots", disguised("Bots played in it"))
    assert record["why_unrated"] == record["seats"][0]["why_unrated"]
    assert record["why_unrated"] == disguised("Bots played in it.")


def test_a_replay_that_was_read_in_english_is_not_reused_for_another_language():
    route = f"/api/games/{finish(*members('Ada', 'Bob')).pk}"
    english, other = Client().get(route), read(Client(), route)
    assert other.json()["title"] == disguised(english.json()["title"])
    assert other["ETag"] != english["ETag"]


def test_a_refusal_has_the_same_key_in_every_language():
    sentence = "There is no room with that code. It may have closed."
    same = {"code": "not_found", "key": "room.no_such_code"}
    assert Client().get("/api/rooms/0000").json() == same | {"message": sentence}
    assert read(Client(), "/api/rooms/0000").json() == same | {"message": disguised(sentence)}
