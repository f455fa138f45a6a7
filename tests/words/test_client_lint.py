"""The check in `make lint` that keeps the client's words in messages."""

from tests.harness.node.eslint import complaints

BARE = [
    'const title = "Results";',
    'el("p", {}, done ? "done" : count);',
    'el("a", { "aria-label": `next ${name}` });',
    "const status = `${name} is away`;",
    'line.textContent = "waiting";',
    'toast(name + " left");',
    "gettext(`${name} left.`);",
    "spoken(`${colour}: `);",
    'const all = ways.join("; ");',
    'import { plural } from "../shell/words.js";',
]
FINE = [
    'el("p", { class: "soft is-mine" }, gettext("{name} left.", { name }));',
    'button(pgettext("verb", "Answer"), act, { kind: "primary small", "data-key": "Answer" });',
    'svg("path", { d: "M4 12h16", transform: `translate(${x} ${y})` });',
    'if (key === "Escape") throw new Error("The page has no form.");',
    'el("span", {}, "2:1", names.join(", "));',
    'matchMedia("(max-width: 860px) and (orientation: portrait)");',
]


def test_words_outside_a_message_are_refused_and_nothing_else():
    lines = BARE + FINE
    found = complaints(lines, "js/pages/sample.js")
    assert {lines[each["line"] - 1] for each in found} == set(BARE)
