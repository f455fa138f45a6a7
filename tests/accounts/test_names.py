from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.appearance import graphemes
from accounts.names import MAX_CODE_POINTS, MAX_NAME, clean_name, told_apart
from accounts.refusals import Refusal

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada   Byron ", "Ada Byron"),
        ("<b>Ada</b>", "bAda/b"),
        ("A\x00d\x1ba\x85", "Ada"),
        ("\u202eAda\u2066\u200b", "Ada"),
        ("x" * 30, "x" * 20),
        ("x" * 19 + " y", "x" * 19),
        ("Zoe\u0308", "Zoë"),
        ('O\'Neil & "Co"', 'O\'Neil & "Co"'),
        ("李雷 Дима محمد", "李雷 Дима محمد"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("A\u034fd\u3164a \u200d \u2800", "Ada"),
        ("x" * 19 + "🇬🇧🇫🇷", "x" * 19 + "🇬🇧"),
        (SCOTLAND * 21, SCOTLAND * 20),
        ("می\u200cخواهم ❤\ufe0f", "می\u200cخواهم ❤\ufe0f"),
        ("x" + "\u0301" * 500, "x" + "\u0301" * 11),
        (("x" + "\u0301" * 11) * 20, ("x" + "\u0301" * 11) * 16),
    ],
)
def test_what_is_kept_of_a_name(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "   ",
        "<>",
        "\u202e",
        "\u200d \u200d",
        "\u3164",
        "\ufe0f",
        "\u034f" * 3,
        "\u0301",
        "\u17b4",
    ],
)
def test_a_name_that_would_show_as_nothing_is_refused(typed):
    with pytest.raises(Refusal, match="Type a name"):
        clean_name(typed)


def test_alike_names_are_numbered_in_order():
    names = ["Ada", "ada", "Ada (2)", "Ａda", "A\u200dda"]
    assert told_apart(names) == ["Ada", "ada (2)", "Ada (2) (2)", "Ａda (3)", "A\u200dda (4)"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["Ada", "Ada (2)", "x" * 20, "x" * 16 + " (2)"]), max_size=15))
def test_names_told_apart_are_distinct_and_still_short(names):
    shown = told_apart(names)
    assert len(set(shown)) == len(names)
    assert all(len(name) <= 20 for name in shown)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ada", "\u0410da"),
        ("Ada", "\u0430d\u0430"),
        ("Ada", "A\u034fda"),
        ("Ada", "𝐀𝐝𝐚"),
        ("Ian", "lan"),
        ("Ian", "ian"),
        ("BOB", "\u0412\u041e\u0412"),
        ("Tom", "T0rn"),
        ("Дима", "дима"),
        ("力", "カ"),
    ],
)
def test_a_lookalike_gets_a_number(first, second):
    assert told_apart([first, second]) == [first, f"{second} (2)"]


def test_names_that_a_reader_can_tell_apart_get_none():
    names = ["Ada", "Ida", "Zoe", "Zoë", "Lin", "Lil", "李雷", "李明", "🇬🇧", "🇫🇷", "محمد", "أحمد"]
    assert told_apart(names) == names


def test_a_number_does_not_cut_a_flag():
    assert told_apart(["🇬🇧" * 20] * 2)[1] == "🇬🇧" * 16 + " (2)"


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=300))
def test_any_name_that_is_kept_fits_its_column_and_its_plate(typed):
    with suppress(Refusal):
        name = clean_name(typed)
        assert 0 < len(graphemes(name)) <= MAX_NAME
        assert len(name) <= MAX_CODE_POINTS
