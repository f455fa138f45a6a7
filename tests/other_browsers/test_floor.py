"""The check in `make lint` that holds the client to the oldest browsers."""

import pytest

from tests.harness.node.eslint import complaints

LATE_CSS = [
    "a { color: light-dark(red, blue) }",
    "a { --ink: light-dark(red, blue) }",
    "a { b { color: red } }",
    "a { & i, dialog & { color: red } }",
    "a { user-select: none }",
    "a { mask: url(a.svg) }",
    "a { mask-composite: intersect }",
    "a { field-sizing: content }",
    "a { grid-template-columns: subgrid }",
    "a { color: rgb(from red r g b) }",
    "a { width: round(1em, 2px) }",
    "a { height: 1cap }",
    "a { text-decoration: underline 2px }",
    'a::before { content: "a" / "" }',
    "a:popover-open { color: red }",
    "@starting-style { a { color: red } }",
    "@media (scripting: none) { a { color: red } }",
]
GOOD_CSS = [
    "a { & b, :is(dialog) &, .c { color: color-mix(in srgb, red, blue) } }",
    "a { -webkit-user-select: none; user-select: none }",
    "a:has(b) { background: conic-gradient(from 0deg, red, blue); height: 1dvh }",
]
LATE_JS = [
    "Object.groupBy([], String);",
    "Promise.withResolvers();",
    "Array.fromAsync([]);",
    "AbortSignal.any([]);",
    "node.showPopover();",
    "node.checkVisibility?.();",
    "seats.union(others);",
    "document.startViewTransition();",
    "requestIdleCallback(draw);",
    "new Intl.Segmenter();",
    'node.addEventListener("click", (event) => event.pointerType);',
]
GOOD_JS = [
    "view.hand.toSorted().at(-1) ?? CSS.escape(key);",
    'node.addEventListener("pointerdown", (event) => event.pointerType);',
]


@pytest.mark.parametrize(
    ("name", "late", "good"),
    [("css/sample.css", LATE_CSS, GOOD_CSS), ("js/sample.js", LATE_JS, GOOD_JS)],
    ids=["css", "javascript"],
)
def test_what_an_old_browser_lacks_is_refused_and_nothing_else(name, late, good):
    lines = late + good
    assert {lines[each["line"] - 1] for each in complaints(lines, name)} == set(late)


def test_late_syntax_is_refused():
    [complaint] = complaints(["/[a--b]/v.test(name);"], "js/sample.js")
    assert "Invalid regular expression flag" in complaint["message"]
