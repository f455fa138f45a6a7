import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.names import clean_name, told_apart
from accounts.refusals import Refusal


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
    ],
)
def test_what_is_kept_of_a_name(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize("typed", ["", "   ", "<>", "\u202e", "\u200d \u200d", "\u3164", "\ufe0f"])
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
