"""The catalogs that the site ships are complete, and say what their English says."""

import io

import pytest
from babel.messages.pofile import read_po

from accounts.languages import translated
from accounts.words import Message, all_of, one_of, say_count
from railway_rivals.config.catalogs import DOMAINS, forms_of
from scripts.messages.checking import faults
from scripts.messages.finding import Found
from scripts.messages.gathering import catalog_of
from tests.harness.pseudo import extracted
from tests.words.shipped import LOCALE, SHIPPED, placeholders_in, shipped


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("language", SHIPPED)
def test_a_shipped_catalog_has_no_fault(language, domain):
    found = list(faults(shipped(language, domain), catalog_of(extracted()[domain])))
    advice = f"Run `make messages`, then mend {language}/LC_MESSAGES/{domain}.po:"
    assert not found, "\n".join([advice, *found])


@pytest.mark.parametrize("language", SHIPPED)
def test_our_words_win_over_those_of_djangos_own_catalogs(language):
    """Django and allauth translate "Save" too, and some of their files count plurals otherwise."""
    for each in list(shipped(language, "django"))[1:]:
        text, *plural = forms_of(each.id)
        if each.context or not plural:
            message = Message(each.context or "", text, {"count": 2} if plural else {}, *plural)
            expected = each.string[1].replace("{count}", "2") if plural else each.string
            assert translated(message, language) == expected


@pytest.mark.parametrize(
    ("words", "spanish"),
    [
        (all_of(["Ada", "Bo", "Inés"]), "Ada, Bo e Inés"),
        (all_of(["Ada y Bo", "hilda"]), "Ada y Bo e hilda"),
        (all_of(["Ada", "Íñigo"]), "Ada e Íñigo"),
        (all_of(["Inés", "Hierro"]), "Inés y Hierro"),
        (all_of(["Ada", "Olga"]), "Ada y Olga"),
        (one_of(["Ada", "Óscar"]), "Ada u Óscar"),
        (one_of(["Ada", "Homero"]), "Ada u Homero"),
        (one_of(["Olga", "Inés"]), "Olga o Inés"),
        (one_of(["7", say_count("sample", "{count}", "{count}", 8)]), "7 u 8"),
        (one_of(["10", "11"]), "10 u 11"),
        (one_of(["10", "110"]), "10 o 110"),
    ],
)
def test_a_spanish_list_changes_its_last_joint_before_the_same_sound(words, spanish):
    assert translated(words, "es") == spanish


@pytest.mark.parametrize("domain", DOMAINS)
@pytest.mark.parametrize("language", SHIPPED)
def test_a_shipped_header_has_no_placeholder(language, domain):
    assert placeholders_in(LOCALE / language / "LC_MESSAGES" / f"{domain}.po") == []


SOURCE = [
    Found("a.html", 1, "<b>%(name)s</b> won"),
    Found("a.js", 1, "{name} has a card", "{name} has {count} cards"),
]
GERMAN = r"""
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "<b>%(name)s</b> won"
msgstr "Sieg: <b>%(name)s</b>"

msgid "{name} has a card"
msgid_plural "{name} has {count} cards"
msgstr[0] "{name} hat eine Karte"
msgstr[1] "{name} hat {count} Karten"
"""
WON, CARDS = "“<b>%(name)s</b> won”", "“{name} has a card”"
TAGS = f"{WON} has other tags or straight quotes than its English"
GONE = "is no longer in the source"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("", "", []),
        ("eine", "{count}", []),
        ("{count} cards", "{count} more", [f"{CARDS} is missing", f"{CARDS} {GONE}"]),
        ('msgid "<b>', 'msgctxt "x"\nmsgid "<b>', [f"{WON} is missing", f"{WON} (x) {GONE}"]),
        ('Karten"', 'Karten"\n\n#~ msgid "Old"\n#~ msgstr "Alt"', [f"“Old” {GONE}"]),
        ('msgid "<b>', '#, fuzzy\nmsgid "<b>', [f"{WON} is fuzzy"]),
        ("Sieg: <b>%(name)s</b>", "", [f"{WON} is not translated"]),
        ("{name} hat {count} Karten", "", [f"{CARDS} is not translated"]),
        ("nplurals=2", "nplurals=3", [f"{CARDS} is not translated"]),
        ("{name} hat eine", "Eine", [f"{CARDS} lacks {{name}}"]),
        ("{count} Karten", "Karten", [f"{CARDS} lacks {{count}}"]),
        ("n != 1", "n > 1", [f"{CARDS} lacks {{count}}"]),
        ("Karten", "{karten}", [f"{CARDS} adds {{karten}}"]),
        ("Sieg: <b>%(name)s", "Sieg: <b>Ada", [f"{WON} lacks %(name)s"]),
        ("Sieg: <b>%(name)s</b>", "Sieg: %(name)s", [TAGS]),
        ("Sieg: <b>%(name)s</b>", "Sieg: </b>%(name)s<b>", [TAGS]),
        ("Sieg", r"\"Sieg\"", [TAGS]),
        ("Sieg", "100 %", [f"{WON} has a % that is not written %%"]),
    ],
)
def test_each_kind_of_fault_is_found(old, new, expected):
    catalog = read_po(io.StringIO(GERMAN.replace(old, new)), abort_invalid=True)
    assert list(faults(catalog, catalog_of(SOURCE))) == expected
