"""Every message in the source can be translated, and no sentence goes round the catalogs."""

import ast
import re
from collections import defaultdict

import pytest

from scripts.messages import finding
from scripts.messages.finding import ROOT, NotLiteral
from tests.harness.pseudo import extracted
from tests.words.reading import bare_words

PARAMETER = re.compile(r"\{([a-zA-Z]\w*)\}|%\(([a-z]\w*)\)s")
SENTENCE = re.compile(r"[A-Z“{].* .*[.?]")
REFUSALS = {"Refusal": 1, "IllegalAction": 0, "Malformed": 0}
"""Where each takes its words."""
NOT_FOR_PLAYERS = re.compile(
    r"/(admin|arena|balance|conformance|management|map|migrations|training)/|/(tune|metrics)\.py"
)


def messages():
    return [each for domain in extracted().values() for each in domain]


def keyed():
    return [each for each in extracted()["django"] if each.file.endswith(".py") and each.context]


def parameters(text):
    return {brace or percent for brace, percent in PARAMETER.findall(text)}


def faults_of(message):
    forms = [message.text, message.plural or ""]
    if any(re.search(r"[{}]|%[sd(]", PARAMETER.sub("", form)) for form in forms):
        yield "a parameter has no name"
    if message.text != message.text.strip():
        yield "it is a piece of something longer"
    if message.context and message.given is not None:
        named = parameters(" ".join(forms)) - ({"count"} if message.plural else set())
        if named != message.given:
            yield "it is not given the parameters that it names"


def test_every_message_is_whole_and_names_its_parameters():
    assert {each.file.rpartition(".")[2] for each in messages()} == {"py", "html", "js"}
    assert [(each, fault) for each in messages() for fault in faults_of(each)] == []


@pytest.mark.parametrize(
    "call",
    [
        'say("k", "Take {}.")',
        'say("k", "Take {0}.")',
        'gettext("Take %s.")',
        'say("k", "Take {cards}.", card=1)',
        'say("k", "Take ")',
    ],
)
def test_a_faulty_message_is_caught(call):
    [message] = finding.in_python("a.py", call)
    assert list(faults_of(message))


@pytest.mark.parametrize(
    ("find", "source"),
    [
        (finding.in_python, 'say("k", f"Take {cards}.")'),
        (finding.in_python, 'say(key, "Take one.")'),
        (finding.in_python, 'say_count("k", "A card", "A card" + "s", n)'),
        (finding.in_javascript, "gettext(`Take ${cards}.`)"),
        (finding.in_javascript, 'gettext("Take " + cards)'),
        (finding.in_javascript, 'gettext(mine ? "Yours" : "Theirs")'),
        (finding.in_template, "{% translate title %}"),
    ],
)
def test_a_message_that_is_not_a_literal_stops_the_extraction(find, source):
    with pytest.raises(NotLiteral, match="a:1"):
        list(find("a", source))


def test_messages_are_found_inside_others_and_with_their_notes():
    source = """
        // Translators: A verb.
        show(`${ngettext("A go", "{count}\\u00a0" + "goes", n, { a: pgettext("c", "It") })}`);
    """
    found = [each[2:6] for each in finding.in_javascript("a", source)]
    assert found == [("A go", "{count}\xa0goes", None, "A verb."), ("It", None, "c", "A verb.")]


def test_a_key_names_one_sentence_and_a_sentence_has_one_key():
    texts, keys = defaultdict(set), defaultdict(set)
    for each in keyed():
        texts[each.context].add((each.text, each.plural))
        if SENTENCE.fullmatch(each.text):
            keys[each.text].add(each.context)
    assert texts["game_over"] == {("The game is over.", None)}
    assert [key for key in texts if not re.fullmatch(r"[a-z_]+(\.[a-z_]+)*", key)] == []
    assert {key: found for key, found in texts.items() if len(found) > 1} == {}
    assert {text: found for text, found in keys.items() if len(found) > 1} == {}


def name_of(call):
    return ast.unparse(call.func) if isinstance(call, ast.Call) else ""


def is_for_programmers(node):
    match node:
        case ast.Expr(ast.Constant()) | ast.keyword("help_text" | "hint"):
            return True
        case ast.Raise(raised):
            return name_of(raised).partition(".")[0] not in REFUSALS
    return name_of(node).startswith(("logger.", "checks."))


def keyless(node):
    """Sentences that are no message, and refusals whose words have no key."""
    if name_of(node) in finding.PYTHON or is_for_programmers(node):
        return
    if name_of(node) in REFUSALS:
        words = node.args[REFUSALS[name_of(node)]]
        if name_of(words) in ("str", "gettext", "translatable") or ast.unparse(words).endswith(
            ".message"
        ):
            yield node
    if isinstance(node, ast.Constant | ast.JoinedStr):
        if SENTENCE.fullmatch(ast.unparse(node).removeprefix("f")[1:-1]):
            yield node
        return
    for child in ast.iter_child_nodes(node):
        yield from keyless(child)


def test_no_refusal_lacks_a_key_and_no_sentence_is_bare():
    files = [file for each in ("accounts", "games", "bots") for file in (ROOT / each).rglob("*.py")]
    found = [
        f"{file.relative_to(ROOT)}:{node.lineno}: {ast.unparse(node)}"
        for file in files
        if not NOT_FOR_PLAYERS.search(f"/{file.relative_to(ROOT).as_posix()}")
        for node in keyless(ast.parse(file.read_text()))
    ]
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        'raise IllegalAction("Not so fast.")',
        'raise Refusal("illegal", f"{name} is away.")',
        'raise Refusal("illegal", str(error))',
        'raise Refusal("malformed", error.message)',
        'why = "Build a road."',
    ],
)
def test_a_sentence_without_a_key_is_caught(source):
    assert list(keyless(ast.parse(source)))


def test_no_template_has_words_outside_its_messages():
    """Pages are tested as they are drawn too, but that reaches only some of their branches."""
    tags = re.compile(r"(?s)\{% blocktranslate.*?endblocktranslate %\}|\{[%{#].*?[%}#]\}")
    files = [file for file in (ROOT / "templates").rglob("*.html") if file.parent.name != "admin"]
    bare = {file: bare_words(tags.sub(" ", file.read_text())) - {"UTC"} for file in files}
    assert ROOT / "templates/home/home.html" in bare
    assert {name: words for name, words in bare.items() if words} == {}
