"""Messages as values, and the catalogs that they are worded from."""

import pickle

import msgspec
import pytest
from django.core.exceptions import ImproperlyConfigured

from accounts.languages import translated
from accounts.refusals import Refusal
from accounts.words import all_of, one_by_one, say, say_count
from games.engines.contract import Action, IllegalAction, Malformed
from games.engines.sight import Decision
from railway_rivals.config import catalogs

HEADER = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Language: pl\n"
"Plural-Forms: nplurals=3; "
"plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;\n"
"""
CARDS = """
msgctxt "cards"
msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"
"""
GIFT = """
msgctxt "gift"
msgid "{name} gets {cards}."
msgstr "{cards}: {name}."
"""


def cards(count):
    return say_count("cards", "{count} card", "{count} cards", count)


def gift(name, count):
    return say("gift", "{name} gets {cards}.", name=name, cards=cards(count))


@pytest.fixture
def offer(tmp_path, settings):
    def offer_polish(entries):
        file = tmp_path / "locale" / "pl" / "LC_MESSAGES" / "django.po"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(HEADER + entries, encoding="utf-8")
        found = catalogs.find(tmp_path / "locale")
        settings.LANGUAGES = catalogs.languages(found)
        settings.LOCALE_PATHS = catalogs.compiled(found, tmp_path)

    return offer_polish


def test_a_language_brings_its_own_plurals_and_order_of_words(offer, settings):
    offer(CARDS + GIFT)
    assert settings.LANGUAGES == [("en", "English"), ("pl", "polski")]
    worded = [translated(cards(count), "pl") for count in (1, 2, 5, 22)]
    assert worded == ["1 karta", "2 karty", "5 kart", "22 karty"]
    assert translated(gift("Ada", 5), "pl") == "5 kart: Ada."
    assert translated(gift("Ada", 1), "en") == str(gift("Ada", 1)) == "Ada gets 1 card."


def test_what_a_player_typed_stays_text(offer):
    offer(CARDS + GIFT)
    assert translated(gift("{cards} %s", 1), "pl") == "1 karta: {cards} %s."


def test_an_unfinished_translation_is_shown_in_english(offer):
    offer(CARDS.replace('"{count} kart"', '""') + "\n#, fuzzy" + GIFT)
    assert translated(gift("Ada", 5), "pl") == "Ada gets 5 cards."


def test_a_changed_catalog_is_compiled_again(offer):
    offer(CARDS)
    assert translated(gift("Ada", 5), "pl") == "Ada gets 5 kart."
    offer(CARDS + GIFT)
    assert translated(gift("Ada", 5), "pl") == "5 kart: Ada."


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        (GIFT.replace("{cards}: ", "{karty}: "), "the English has no {karty}"),
        (GIFT.replace("{cards}: ", "<b>{cards}: "), "the English has no <b>"),
        (GIFT.replace("{cards}: ", r"\"{cards}: "), 'the English has no "'),
        ("nonsense", "can't be read"),
    ],
)
def test_a_faulty_catalog_is_refused_by_name(offer, entries, fault):
    with pytest.raises(ImproperlyConfigured, match=rf"django\.po.*{fault}"):
        offer(entries)


def test_lists_have_no_comma_before_the_last():
    assert [str(all_of([*"abc"][:n])) for n in (1, 2, 3)] == ["a", "a and b", "a, b and c"]
    assert [str(one_by_one([*"abc"][:n])) for n in (0, 1, 3)] == ["", "a", "a, b, c"]


def test_errors_are_english_as_strings():
    words = gift("Ada", 2)
    errors = [IllegalAction(words), Malformed(words), Refusal("illegal", words)]
    assert {str(error) for error in errors} == {"Ada gets 2 cards."}
    assert [error.words for error in errors] == [words] * 3


def test_a_plain_sentence_still_refuses_and_goes_by_its_code():
    error = IllegalAction("No {way}.")
    expected = {"code": "illegal", "key": "illegal", "message": "No {way}."}
    assert Refusal("illegal", error.words).public() == expected
    assert Refusal("illegal", "No {way}.").public() == expected


def test_a_hint_is_a_plain_string_that_keeps_its_message_between_processes(offer):
    offer(CARDS + GIFT)
    decision = pickle.loads(pickle.dumps(Decision.because(Action(), gift("Ada", 2))))
    assert msgspec.json.decode(msgspec.json.encode(decision))["reason"] == "Ada gets 2 cards."
    assert translated(decision.words, "pl") == "2 karty: Ada."
    assert translated(msgspec.structs.replace(decision, reason="Why not.").words) == "Why not."
